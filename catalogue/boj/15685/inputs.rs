//! Families of inputs that the shape does not draw.

use crate::generators::*;

pub const EXTRAS: Extras = Extras { families: &[("huddled", huddled)], ..Extras::NONE };

/// Short curves close together make squares between them, often at an edge of the grid.
fn huddled(size: usize, rng: &mut Rng) -> String {
    let [x, y] = [(); 2].map(|()| rng.pick(&[0, 50, 97]));
    let oldest = rng.between(1..=5);
    let curve = |_| [x..=x + 3, y..=y + 3, 0..=3, 0..=oldest].map(|range| rng.between(range));
    format!("{size}\n{}", lines((0..size).map(curve)))
}
