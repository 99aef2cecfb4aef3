//! Families of inputs that the shape does not draw.

use crate::generators::*;

pub const EXTRAS: Extras = Extras { families: &[("near", near)], ..Extras::NONE };

/// Each question is one of the cards, or next to one.
fn near(size: usize, rng: &mut Rng) -> String {
    let most = rng.pick(&[2 * size as i64, 9_999_999]);
    let cards = drawn(2 * size, -most..=most, rng).into_iter().unique().take(size).collect_vec();
    let asked = line((0..size).map(|_| rng.pick(&cards) + rng.pick(&[-1, 0, 0, 1])));
    format!("{}\n{}\n{size}\n{asked}", cards.len(), line(cards))
}
