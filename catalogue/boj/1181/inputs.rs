//! Families of inputs that the shape does not draw.

use crate::generators::*;

pub const EXTRAS: Extras =
    Extras { families: &[("repeated", repeated), ("long-prefix", long_prefix)], ..Extras::NONE };

fn repeated(size: usize, rng: &mut Rng) -> String {
    let longest = rng.pick(&[2, 3, 12, 50]);
    let words = (0..=size / 2).map(|_| word(rng.within(1..=longest), "abz", rng)).collect_vec();
    format!("{size}\n{}", (0..size).map(|_| &words[rng.below(words.len())]).join("\n"))
}

/// The longest words, which differ only at the end.
fn long_prefix(size: usize, rng: &mut Rng) -> String {
    let prefix = word(44, "abyz", rng);
    format!("{size}\n{}", lines((0..size).map(|_| prefix.clone() + &word(6, "abcdwxyz", rng))))
}
