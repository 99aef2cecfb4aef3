//! Families of inputs that the shape does not draw.

use crate::generators::*;

pub const EXTRAS: Extras =
    Extras { families: &[("close", close), ("exact", exact)], ..Extras::NONE };

fn write(size: usize, allowed: usize, most: i64, rng: &mut Rng) -> String {
    let bowls = size / 4 * 4;
    format!("{bowls} {allowed}\n{}", line(drawn(bowls, 1..=most, rng)))
}

/// Several bowls have the fewest fish, and the gap may be small enough at the start.
fn close(size: usize, rng: &mut Rng) -> String {
    write(size, rng.below(8), rng.between(5..=40), rng)
}

/// The last rounds close the gap a fish at a time, so a misplaced bowl shows in their number.
fn exact(size: usize, rng: &mut Rng) -> String {
    write(size, rng.below(3), rng.pick(&[100, 10_000]), rng)
}
