//! The state is the cells of both marbles; if a tilt takes them to one cell, the one that rolled
//! farther was behind, and stops a cell short.

use crate::solving::*;

bind!(solve(board));

pub const MOST_TILTS: usize = 10;

fn solve(board: Vec<Vec<u8>>) -> i64 {
    let size @ [rows, columns] = size_of_grid(&board);
    let [red, blue, hole] = b"RBO".map(|symbol| cells_with(&board, symbol)[0]);
    // Where a marble would stop if it were alone, and after how many cells.
    let roll = |mut at: Cell, by: Step| {
        let mut rolled = 0;
        while at != hole
            && let Some(next) = step(size, at, by).filter(|&[r, c]| board[r][c] != b'#')
        {
            (at, rolled) = (next, rolled + 1);
        }
        (at, rolled)
    };
    let tilt = |[a, b, c, d]: [usize; 4], by: Step| {
        let ((mut red, red_rolled), (mut blue, blue_rolled)) = (roll([a, b], by), roll([c, d], by));
        if blue == hole {
            return None;
        }
        if red == blue {
            let behind = if red_rolled > blue_rolled { &mut red } else { &mut blue };
            *behind = step(size, *behind, (-by.0, -by.1))?;
        }
        Some([red[0], red[1], blue[0], blue[1]])
    };
    let tilts = fewest_moves(
        [rows, columns, rows, columns],
        [red[0], red[1], blue[0], blue[1]],
        |marbles| FOUR.into_iter().filter_map(move |by| tilt(marbles, by)),
        |[r, c, ..]| [r, c] == hole,
    );
    or_minus_one(tilts.filter(|&tilts| tilts <= MOST_TILTS))
}
