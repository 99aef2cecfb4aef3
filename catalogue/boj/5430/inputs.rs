//! Families of inputs that the shape does not draw.

use crate::generators::*;

pub const EXTRAS: Extras = Extras {
    families: &[("nearly-empty", nearly_empty), ("reversals", reversals), ("drops", drops)],
    ..Extras::NONE
};

fn case(program: &str, length: usize, rng: &mut Rng) -> String {
    format!("{program}\n{length}\n[{}]", drawn(length, 1..=100, rng).iter().join(","))
}

/// The program drops one item too many, every item, or nearly all.
fn nearly_empty(size: usize, rng: &mut Rng) -> String {
    let count = rng.within(1..=4);
    let one = |_| {
        let program = word(size, rng.pick(&["RD", "RRD", "RDD"]), rng);
        let length = (program.matches('D').count() + rng.below(6)).saturating_sub(1);
        case(&program, length.min(100_000), rng)
    };
    format!("{count}\n{}", lines((0..count).map(one)))
}

fn longest(size: usize, functions: &str, rng: &mut Rng) -> String {
    let count = size.div_ceil(15_000);
    format!("{count}\n{}", lines((0..count).map(|_| case(&word(size, functions, rng), size, rng))))
}

fn reversals(size: usize, rng: &mut Rng) -> String {
    longest(size, "RRD", rng)
}

fn drops(size: usize, rng: &mut Rng) -> String {
    longest(size, "D", rng)
}
