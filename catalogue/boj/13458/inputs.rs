//! Families of inputs that the shape does not draw.

use crate::generators::*;

pub const EXTRAS: Extras = Extras { families: &[("crowded", crowded)], ..Extras::NONE };

/// From some thousands of rooms on, the answer passes 32 bits.
fn crowded(size: usize, rng: &mut Rng) -> String {
    let rooms = line(drawn(size, 900_000..=1_000_000, rng));
    format!("{size}\n{rooms}\n{}", line(drawn(2, 1..=3, rng)))
}
