//! Families of inputs that the shape does not draw.

use crate::generators::*;

pub const EXTRAS: Extras =
    Extras { families: &[("worn", worn), ("sturdy", sturdy)], ..Extras::NONE };

/// Cells wear out early, and robots queue behind them.
fn worn(size: usize, rng: &mut Rng) -> String {
    let belt = line(drawn(2 * size, 1..=rng.pick(&[3, 10, 30]), rng));
    format!("{size} {}\n{belt}", rng.within(1..=2 * size))
}

fn sturdy(size: usize, rng: &mut Rng) -> String {
    format!("{size} {}\n{}", 2 * size, line(drawn(2 * size, 1..=1000, rng)))
}
