//! All the ripe tomatoes start in one queue, so a tomato's distance is the day on which it ripens.

use crate::solving::*;

bind!(solve(N, boxes));

/// The boxes lie one after another in `rows`, each `depth` rows long.
fn solve(depth: usize, mut rows: Vec<Vec<i8>>) -> i64 {
    let (size, layers) = (size_of_grid(&rows), [(depth as isize, 0), (-(depth as isize), 0)]);
    let mut queue = VecDeque::from_iter(cells_with(&rows, 1).into_iter().map(|cell| (cell, 0)));
    let mut last_day = 0;
    while let Some((from, day)) = queue.pop_front() {
        last_day = day;
        let beside = neighbours(size, from).filter(|to| to[0] / depth == from[0] / depth);
        for [r, c] in beside.chain(layers.into_iter().filter_map(|by| step(size, from, by))) {
            if rows[r][c] == 0 {
                rows[r][c] = 1;
                queue.push_back(([r, c], day + 1));
            }
        }
    }
    if rows.iter().any(|row| row.contains(&0)) { -1 } else { last_day }
}
