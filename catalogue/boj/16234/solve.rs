//! Each day's unions are flooded on the numbers of the morning, until a day changes nothing.

use std::ops::RangeInclusive;

use crate::solving::*;

bind!(solve(L, R, A)?);

fn solve(least: usize, most: usize, mut people: Vec<Vec<usize>>) -> Option<usize> {
    (0..=2000).find(|_| !migrate(&mut people, least..=most))
}

/// Whether any border opened.
fn migrate(people: &mut [Vec<usize>], gaps: RangeInclusive<usize>) -> bool {
    let size = size_of_grid(people);
    let (mut seen, mut union, mut has_moved) =
        (vec![vec![false; size[1]]; size[0]], Vec::new(), false);
    for [r, c] in cells(size) {
        if std::mem::replace(&mut seen[r][c], true) {
            continue;
        }
        union.push([r, c]);
        let (mut members, mut total) = (0, 0);
        while let Some(&[r, c]) = union.get(members) {
            (members, total) = (members + 1, total + people[r][c]);
            for [x, y] in neighbours(size, [r, c]) {
                if !seen[x][y] && gaps.contains(&people[r][c].abs_diff(people[x][y])) {
                    seen[x][y] = true;
                    union.push([x, y]);
                }
            }
        }
        has_moved |= members > 1;
        union.drain(..).for_each(|[r, c]| people[r][c] = total / members);
    }
    has_moved
}
