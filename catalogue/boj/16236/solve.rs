//! Each meal is one search, which must see all the fish at the least distance before it takes the top
//! left one.

use banrye_search::Search;

use crate::solving::*;

pub fn solve(mut sea: Vec<Vec<u8>>) -> usize {
    let (bounds, mut shark) = (size_of_grid(&sea), cells_with(&sea, 9)[0]);
    let (mut size, mut eaten, mut seconds) = (2, 0, 0);
    loop {
        sea[shark[0]][shark[1]] = 0;
        let nearest = Search::dense(bounds, |&cell: &Cell| cell).nearest(
            shark,
            |&from, next| {
                for [r, c] in neighbours(bounds, from) {
                    next.push_if(sea[r][c] <= size, (), [r, c]);
                }
            },
            |&[r, c]| (1..size).contains(&sea[r][c]).then_some([r, c]),
        );
        let Some(fish) = nearest.found else { return seconds };
        (shark, eaten, seconds) = (fish.state, eaten + 1, seconds + fish.depth);
        if eaten == size {
            (size, eaten) = (size + 1, 0);
        }
    }
}
