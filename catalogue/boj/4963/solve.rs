//! Sink each island as it is found, spreading in all eight directions.

use crate::solving::*;

bind!(solve(map));

fn solve(mut map: Vec<Vec<u8>>) -> usize {
    let (size, mut islands) = (size_of_grid(&map), 0);
    for start in cells(size) {
        islands += usize::from(map[start[0]][start[1]]);
        let mut waiting = vec![start];
        while let Some([r, c]) = waiting.pop() {
            if std::mem::take(&mut map[r][c]) == 1 {
                waiting.extend(EIGHT.into_iter().filter_map(|by| step(size, [r, c], by)));
            }
        }
    }
    islands
}
