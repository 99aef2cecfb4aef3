//! Families of inputs that the shape does not draw.

use crate::generators::*;

pub const EXTRAS: Extras =
    Extras { families: &[("planted", planted), ("whole", whole)], ..Extras::NONE };

/// M is the sum of some run, often a short one.
fn planted(size: usize, rng: &mut Rng) -> String {
    let numbers = drawn(size, 1..=rng.pick(&[2, 3, 9, 30_000]), rng);
    let longest = rng.pick(&[size.min(3), size]);
    let length = rng.within(1..=longest);
    let sum: i64 = numbers[rng.within(0..=size - length)..][..length].iter().sum();
    format!("{size} {sum}\n{}", line(numbers))
}

fn whole(size: usize, _: &mut Rng) -> String {
    format!("{size} {}\n{}", size * 30_000, line(vec![30_000; size]))
}
