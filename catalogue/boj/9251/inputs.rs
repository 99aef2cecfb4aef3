//! Families of inputs that the shape does not draw.

use crate::generators::*;

pub const EXTRAS: Extras = Extras { families: &[("few-letters", few_letters)], ..Extras::NONE };

fn few_letters(size: usize, rng: &mut Rng) -> String {
    let ((first, second), letters) =
        (sides(size, size / 2 + 1, rng), rng.pick(&["AB", "ABC", "ABCDZ"]));
    format!("{}\n{}", word(first, letters, rng), word(second, letters, rng))
}
