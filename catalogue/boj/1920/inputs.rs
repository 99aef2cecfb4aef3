//! Families of inputs that the shape does not draw.

use crate::generators::*;

pub const EXTRAS: Extras = Extras { families: &[("near", near)], ..Extras::NONE };

/// Each question is one of the numbers, or next to one.
fn near(size: usize, rng: &mut Rng) -> String {
    let most = rng.pick(&[2 * size as i64, 2_147_483_646]);
    let numbers = drawn(size, -most..=most, rng);
    let asked = line((0..size).map(|_| rng.pick(&numbers) + rng.pick(&[-1, 0, 0, 1])));
    format!("{size}\n{}\n{size}\n{asked}", line(numbers))
}
