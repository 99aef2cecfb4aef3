//! Families of inputs that the shape does not draw.

use crate::generators::*;

pub const EXTRAS: Extras = Extras { families: &[("planted", planted)], ..Extras::NONE };

/// S is the sum of some of the numbers.
fn planted(size: usize, rng: &mut Rng) -> String {
    let most = rng.pick(&[1, 3, 9, 100_000]);
    let (numbers, share) = (drawn(size, -most..=most, rng), rng.pick(&[0, 50, 50, 100]));
    let sum: i64 = numbers.iter().filter(|_| rng.percent(share)).sum();
    format!("{size} {}\n{}", sum.clamp(-1_000_000, 1_000_000), line(numbers))
}
