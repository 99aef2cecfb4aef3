//! A roll passes four faces round: the top, the side ahead, the bottom and the side behind.

use crate::solving::*;

bind!(solve([x, y], map, command));

fn solve(mut at: Cell, mut map: Vec<Vec<u8>>, commands: Vec<usize>) -> Vec<u8> {
    let (mut top, mut bottom, mut sides, mut shown) = (0, 0, [0; 4], Vec::new());
    for ahead in commands.into_iter().map(|command| command - 1) {
        let Some([r, c]) = step(size_of_grid(&map), at, [RIGHT, LEFT, UP, DOWN][ahead]) else {
            continue;
        };
        let behind = ahead ^ 1;
        (top, sides[ahead], bottom, sides[behind]) = (sides[behind], top, sides[ahead], bottom);
        (bottom, map[r][c]) = if map[r][c] == 0 { (bottom, bottom) } else { (map[r][c], 0) };
        at = [r, c];
        shown.push(top);
    }
    shown
}
