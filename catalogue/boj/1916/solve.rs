//! Dijkstra's algorithm, which must leave each city only once however many buses reach it.

use crate::solving::*;

bind!(solve(N, [u, v, cost], A, B)?);

fn solve(cities: usize, buses: Vec<[usize; 3]>, start: usize, goal: usize) -> Option<usize> {
    directed_costs_from(start, cities + 1, buses)[goal]
}
