//! Families of inputs that the shape does not draw.

use crate::generators::*;

pub const EXTRAS: Extras = Extras { families: &[("busy", busy)], ..Extras::NONE };

/// The queue grows, and its front and its back differ.
fn busy(size: usize, rng: &mut Rng) -> String {
    let filling = rng.pick(&[0, size / 2, size - size / 20 - 1]);
    let command = |i| {
        if i < filling || rng.percent(40) {
            format!("push {}", rng.within(1..=100_000))
        } else {
            rng.pick(&["pop", "pop", "size", "empty", "front", "back"]).into()
        }
    };
    format!("{size}\n{}", lines((0..size).map(command)))
}
