//! Families of inputs that the shape does not draw.

use crate::generators::*;

pub const EXTRAS: Extras = Extras { families: &[("short", short)], ..Extras::NONE };

/// Short meetings, so that many are held, and many touch or take no time.
fn short(size: usize, rng: &mut Rng) -> String {
    let (longest, span) = (rng.pick(&[1, 3, 8]), rng.within(size / 2..=2 * size));
    let unit = rng.pick(&[1, 1, i32::MAX as usize / (span + longest)]);
    let meeting = |_| {
        let start = rng.within(0..=span);
        [start * unit, (start + rng.within(0..=longest)) * unit]
    };
    format!("{size}\n{}", lines((0..size).map(meeting)))
}
