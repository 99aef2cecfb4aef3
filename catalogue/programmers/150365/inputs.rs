//! Families of inputs that the shape does not draw.

use crate::generators::*;

pub const EXTRAS: Extras =
    Extras { families: &[("possible", possible), ("odd-one-out", odd_one_out)], ..Extras::NONE };

/// k is the size or one less, whichever leaves `spare` when the distance is taken from it in twos.
fn write(size: usize, spare: usize, rng: &mut Rng) -> String {
    let [n, m] = [(); 2].map(|()| rng.within(2..=size.min(50)));
    let [x, y, r, c] = [n, m, n, m].map(|side| rng.within(1..=side));
    let k = size - (size + spare + x.abs_diff(r) + y.abs_diff(c)) % 2;
    json!({ "n": n, "m": m, "x": x, "y": y, "r": r, "c": c, "k": k }).to_string()
}

fn possible(size: usize, rng: &mut Rng) -> String {
    write(size, 0, rng)
}

fn odd_one_out(size: usize, rng: &mut Rng) -> String {
    write(size, 1, rng)
}
