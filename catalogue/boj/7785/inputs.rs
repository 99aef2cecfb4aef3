//! Families of inputs that the shape does not draw.

use crate::generators::*;

pub const EXTRAS: Extras =
    Extras { families: &[("regulars", regulars), ("crowd", crowd)], ..Extras::NONE };

const LETTERS: &str = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

/// Every record says `enter`, and mending makes each second one of a name a `leave`.
fn write(size: usize, names: &[String], rng: &mut Rng) -> String {
    format!("{size}\n{}", lines((0..size).map(|_| [&names[rng.below(names.len())], "enter"])))
}

/// People come and go often, and their names differ in case or begin one another.
fn regulars(size: usize, rng: &mut Rng) -> String {
    let (letters, longest) = (rng.pick(&["aA", "abzABZ", LETTERS]), rng.pick(&[2, 5]));
    let names = (0..size / 2 + 2).map(|_| word(rng.within(1..=longest), letters, rng));
    write(size, &names.collect_vec(), rng)
}

fn crowd(size: usize, rng: &mut Rng) -> String {
    write(size, &(0..size / 4 + 2).map(|_| word(5, LETTERS, rng)).collect_vec(), rng)
}
