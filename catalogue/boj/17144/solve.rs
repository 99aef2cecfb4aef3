//! The dust spreads from a copy of the room, and then shifts one cell along each of two fixed loops.

use crate::solving::*;

bind!(solve(T, A), mend = mend);

const PURIFIER: i64 = -1;

fn solve(seconds: usize, mut room: Vec<Vec<i64>>) -> i64 {
    let (size, halves) = (size_of_grid(&room), cells_with(&room, PURIFIER));
    let loops = [wind(size, halves[0], UP, DOWN), wind(size, halves[1], DOWN, UP)];
    for _ in 0..seconds {
        let before = room.clone();
        for [r, c] in cells(size).filter(|&[r, c]| before[r][c] >= 5) {
            for [x, y] in neighbours(size, [r, c]).filter(|&[x, y]| before[x][y] != PURIFIER) {
                room[x][y] += before[r][c] / 5;
                room[r][c] -= before[r][c] / 5;
            }
        }
        for path in &loops {
            path.iter().fold(0, |blown, &[r, c]| std::mem::replace(&mut room[r][c], blown));
        }
    }
    room.iter().flatten().filter(|&&dust| dust > 0).sum()
}

/// The cells that the wind passes, from one half of the purifier back to it.
fn wind(size: Size, source: Cell, away: Step, back: Step) -> Vec<Cell> {
    let mut path = Vec::new();
    for by in [RIGHT, away, LEFT, back] {
        path.extend(ray(size, *path.last().unwrap_or(&source), by).take_while(|&at| at != source));
    }
    path
}

fn mend(seconds: usize, mut room: Vec<Vec<i64>>) -> String {
    let [rows, columns] = size_of_grid(&room);
    let top = room.iter().position(|row| row[0] == PURIFIER).unwrap_or(0).clamp(2, rows - 4);
    room.iter_mut().flatten().for_each(|dust| *dust = (*dust).max(0));
    (room[top][0], room[top + 1][0]) = (PURIFIER, PURIFIER);
    format!("{rows} {columns} {seconds}\n{}", lines(room))
}
