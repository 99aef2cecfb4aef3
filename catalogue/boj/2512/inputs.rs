//! Families of inputs that the shape does not draw.

use crate::generators::*;

pub const EXTRAS: Extras = Extras { families: &[("tight", tight)], ..Extras::NONE };

/// The budget is what some cap spends, or next to that.
fn tight(size: usize, rng: &mut Rng) -> String {
    let most = rng.pick(&[5, 30, 100_000, 100_000]);
    let requests = drawn(size, 1..=most, rng);
    let caps = [rng.between(1..=most), rng.pick(&requests), most];
    let cap = rng.pick(&caps);
    let spent: i64 = requests.iter().map(|&request| request.min(cap)).sum();
    format!("{size}\n{}\n{}", line(requests), (spent + rng.between(-1..=1)).max(size as i64))
}
