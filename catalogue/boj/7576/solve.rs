//! All the ripe tomatoes start in one queue, so a tomato's distance is the day on which it ripens.

use crate::solving::*;

bind!(solve(box));

fn solve(tray: Vec<Vec<i8>>) -> i64 {
    let is_unripe = |[r, c]: Cell| tray[r][c] == 0;
    let size = size_of_grid(&tray);
    let days = distances(size, &cells_with(&tray, 1), is_unripe);
    let mut unripe = cells(size).filter(|&cell| is_unripe(cell));
    or_minus_one(unripe.try_fold(0, |last, [r, c]| Some(days[r][c]?.max(last))))
}
