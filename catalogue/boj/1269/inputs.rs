//! Families of inputs that the shape does not draw.

use crate::generators::*;

pub const EXTRAS: Extras = Extras { families: &[("overlapping", overlapping)], ..Extras::NONE };

/// Both sets are drawn from one that is not much larger.
fn overlapping(size: usize, rng: &mut Rng) -> String {
    let (stride, pool) = (rng.pick(&[1, 250]), rng.within(size..=2 * size));
    let numbers = (1..=pool).map(|i| i * stride - rng.below(stride)).collect_vec();
    let (n, m) = sides(size, size / 2 + 1, rng);
    let [a, b] = [n, m].map(|count| shuffled(&numbers, rng)[..count].iter().join(" "));
    format!("{n} {m}\n{a}\n{b}")
}
