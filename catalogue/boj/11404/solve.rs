//! Dijkstra's algorithm from each city, over the cheapest bus between each two.

use crate::solving::*;

bind!(solve(n, [a, b, c]));

fn solve(cities: usize, mut buses: Vec<[usize; 3]>) -> Vec<Vec<usize>> {
    buses.sort_unstable();
    buses.dedup_by_key(|&mut [from, to, _]| [from, to]);
    let row = |start| {
        let costs = directed_costs_from(start, cities + 1, buses.iter().copied());
        costs[1..].iter().map(|cost| cost.unwrap_or(0)).collect()
    };
    (1..=cities).map(row).collect()
}
