//! Families of inputs that the shape does not draw.

use crate::generators::*;

pub const EXTRAS: Extras =
    Extras { families: &[("mixed", mixed), ("fill-and-drain", fill_and_drain)], ..Extras::NONE };

/// Values of both signs, whose absolute values often tie.
fn values(count: usize, rng: &mut Rng) -> Vec<i64> {
    let most = rng.pick(&[2 * count as i64 + 2, i32::MAX.into()]);
    let sizes = drawn(count / 2 + 2, 1..=most, rng);
    (0..count).map(|_| rng.pick(&sizes) * rng.pick(&[-1, 1])).collect()
}

fn mixed(size: usize, rng: &mut Rng) -> String {
    let (values, share) = (values(size - 1, rng), rng.within(25..=55));
    let operations = values.into_iter().map(|value| if rng.percent(share) { 0 } else { value });
    format!("{size}\n{}", lines(operations.chain([0])))
}

fn fill_and_drain(size: usize, rng: &mut Rng) -> String {
    let mut operations = values(size / 2, rng);
    operations.resize(size, 0);
    format!("{size}\n{}", lines(operations))
}
