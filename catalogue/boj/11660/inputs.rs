//! Families of inputs that the shape does not draw.

use crate::generators::*;

pub const EXTRAS: Extras = Extras { families: &[("wide", wide)], ..Extras::NONE };

/// Many rectangles that each cover most of a table of large numbers.
fn wide(size: usize, rng: &mut Rng) -> String {
    let table = lines((0..size).map(|_| drawn(size, 900..=1000, rng)));
    let count = (size * size).min(100_000);
    let query = |_| {
        let [top, left, bottom, right] = [(); 4].map(|()| rng.below(size / 16 + 1));
        [1 + top, 1 + left, size - bottom, size - right]
    };
    format!("{size} {count}\n{table}\n{}", lines((0..count).map(query)))
}
