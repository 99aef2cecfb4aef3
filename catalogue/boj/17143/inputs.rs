//! Families of inputs that the shape does not draw.

use crate::generators::*;

pub const EXTRAS: Extras =
    Extras { families: &[("slow", slow), ("fast", fast), ("full", full)], ..Extras::NONE };

fn write(
    sea: (usize, usize),
    count: usize,
    speed: impl Fn(&mut Rng) -> usize,
    rng: &mut Rng,
) -> String {
    let (cells, sizes) = (places(sea, count, rng), shuffled(1..=10_000.min(3 * count), rng));
    let count = cells.len();
    let shark = |([r, c], z): ([usize; 2], usize)| [r, c, speed(rng), rng.within(1..=4), z];
    format!("{} {} {count}\n{}", sea.0, sea.1, lines(cells.into_iter().zip(sizes).map(shark)))
}

/// Sharks stand still, stop at a wall, or bounce once or twice, and many meet.
fn slow(size: usize, rng: &mut Rng) -> String {
    write(sides(size, 2, rng), rng.within(1..=size * size), |rng| rng.within(0..=2 * size), rng)
}

fn fast(size: usize, rng: &mut Rng) -> String {
    write(sides(size, 2, rng), rng.within(1..=size * size), |rng| rng.within(0..=1000), rng)
}

/// Most sharks swim whole laps, so few are eaten: the worst case for moving a cell at a time.
fn full(size: usize, rng: &mut Rng) -> String {
    let laps = 1000 - 1000 % (2 * size - 2);
    write((size, size), size * size, |rng| laps - usize::from(rng.percent(2)), rng)
}
