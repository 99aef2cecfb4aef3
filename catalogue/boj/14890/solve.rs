//! Each level stretch of a road must have room for a ramp towards each higher neighbour.

use crate::solving::*;

bind!(solve(L, map));

fn solve(ramp: usize, map: Vec<Vec<u8>>) -> usize {
    map.iter().chain(&transposed(&map)).filter(|road| is_passable(road, ramp)).count()
}

fn is_passable(road: &[u8], ramp: usize) -> bool {
    let (mut room, heights): (Vec<usize>, Vec<u8>) =
        road.iter().copied().dedup_with_count().unzip();
    heights.iter().tuple_windows().enumerate().all(|(i, (&here, &next))| {
        let lower = if here < next { i } else { i + 1 };
        here.abs_diff(next) == 1
            && room[lower].checked_sub(ramp).map(|left| room[lower] = left).is_some()
    })
}
