//! Families of inputs that the shape does not draw.

use crate::generators::*;

pub const EXTRAS: Extras =
    Extras { families: &[("planted", planted), ("whole", whole), ("half", half)], ..Extras::NONE };

fn write(wanted: i64, numbers: Vec<i64>) -> String {
    format!("{} {}\n{}", numbers.len(), wanted.clamp(1, 100_000_000), line(numbers))
}

/// S is the sum of some run, or next to it.
fn planted(size: usize, rng: &mut Rng) -> String {
    let numbers = drawn(size, 1..=rng.pick(&[3, 9, 10_000]), rng);
    let longest = rng.pick(&[3, size]);
    let length = rng.within(1..=longest);
    let sum: i64 = numbers[rng.within(0..=size - length)..][..length].iter().sum();
    write(sum + rng.between(-1..=1), numbers)
}

fn whole(size: usize, rng: &mut Rng) -> String {
    let numbers = drawn(size, 1..=1000, rng);
    write(numbers.iter().sum(), numbers)
}

/// Half of the starts each need half of the numbers.
fn half(size: usize, rng: &mut Rng) -> String {
    write(500 * size as i64, drawn(size, 1..=2000, rng))
}
