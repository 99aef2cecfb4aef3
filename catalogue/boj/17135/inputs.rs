//! Families of inputs that the shape does not draw.

use crate::generators::*;

pub const EXTRAS: Extras = Extras { families: &[("short-range", short_range)], ..Extras::NONE };

/// With a short range and many enemies, each arrow counts.
fn short_range(size: usize, rng: &mut Rng) -> String {
    let field = Grid::filled(sides(size, 3, rng), b'1').scattered(b'0', 70, rng);
    format!("{} {} {}\n{}", field.rows, field.columns, rng.within(1..=4), field.spaced())
}
