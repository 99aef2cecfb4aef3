//! A rung swaps two results, so the search stops where more are wrong than the rungs left can mend.

use crate::solving::*;

bind!(solve(N, H, [a, b]), mend = mend);

/// Bit `b` of a row is a rung between the lines `b` and `b + 1`.
fn solve(width: usize, height: usize, rungs: Vec<Cell>) -> i64 {
    let mut rows = vec![0; height];
    rungs.into_iter().for_each(|[a, b]| rows[a - 1] |= 1 << b);
    let places = Vec::from_iter(cells([height, width]).filter(|&[_, b]| b > 0));
    or_minus_one((0..=3).find(|&spare| can_rig(&mut rows, width, &places, spare)))
}

fn can_rig(rows: &mut [u32], width: usize, places: &[Cell], spare: usize) -> bool {
    let wrong = (1..=width).filter(|&start| end(rows, start) != start).count();
    if wrong == 0 || wrong > 2 * spare {
        return wrong == 0;
    }
    places.iter().enumerate().any(|(i, &[a, b])| {
        has_room(rows[a], b) && {
            rows[a] ^= 1 << b;
            let is_rigged = can_rig(rows, width, &places[i + 1..], spare - 1);
            rows[a] ^= 1 << b;
            is_rigged
        }
    })
}

fn end(rows: &[u32], start: usize) -> usize {
    rows.iter()
        .fold(start, |at, row| at + (row >> at & 1) as usize - (row >> (at - 1) & 1) as usize)
}

pub fn has_room(row: u32, b: usize) -> bool {
    row >> (b - 1) & 0b111 == 0
}

fn mend(width: usize, height: usize, mut rungs: Vec<Cell>) -> String {
    let mut rows = vec![0; height];
    rungs.retain(|&[a, b]| {
        let fits = has_room(rows[a - 1], b);
        rows[a - 1] |= u32::from(fits) << b;
        fits
    });
    format!("{width} {} {height}\n{}", rungs.len(), lines(rungs))
}
