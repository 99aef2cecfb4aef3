//! The number line of the three Hide and Seek problems.

use std::ops::RangeInclusive;

use super::{Instance, Order, Searcher, Trace};

/// No fastest route leaves these points.
pub const POINTS: RangeInclusive<usize> = 0..=100_000;

/// Where the seeker starts, and where the hider is.
pub fn ends(input: &Instance) -> (usize, usize) {
    (input.integer("N") as usize, input.integer("K") as usize)
}

pub fn searcher(trace: &mut Trace) -> Searcher<'_> {
    trace.show_numbers();
    Searcher::among(trace, POINTS.end() + 1)
}

/// The points that a step back, a step on and a jump lead to, each with whether it is the jump.
pub fn moves(
    from: usize,
    order: Order<3>,
    points: &RangeInclusive<usize>,
) -> impl Iterator<Item = (usize, bool)> + use<> {
    let (moves, points) =
        ([(from.wrapping_sub(1), false), (from + 1, false), (2 * from, true)], points.clone());
    order.of(moves).into_iter().filter(move |(to, _)| points.contains(to))
}
