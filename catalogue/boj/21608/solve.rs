//! The three rules are one key: most friends, then most empty seats, then the first cell.

use crate::solving::*;

bind!(solve(N, student, liked));

const EMPTY: usize = 0;

fn solve(side: usize, students: Vec<usize>, liked: Vec<Vec<usize>>) -> u32 {
    let (mut room, mut seats) = (vec![vec![EMPTY; side]; side], Vec::new());
    for (student, friends) in students.into_iter().zip(&liked) {
        let rank =
            |&seat: &Cell| Reverse((beside(&room, seat, friends), beside(&room, seat, &[EMPTY])));
        let [r, c] = cells_with(&room, EMPTY).into_iter().min_by_key(rank).expect("a seat is left");
        room[r][c] = student;
        seats.push([r, c]);
    }
    let joy =
        |(seat, friends): (Cell, Vec<usize>)| [0, 1, 10, 100, 1000][beside(&room, seat, &friends)];
    seats.into_iter().zip(liked).map(joy).sum()
}

fn beside(room: &[Vec<usize>], seat: Cell, wanted: &[usize]) -> usize {
    neighbours(size_of_grid(room), seat).filter(|&[r, c]| wanted.contains(&room[r][c])).count()
}
