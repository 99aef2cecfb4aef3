//! Families of inputs that the shape does not draw.

use super::solve::{spiral, written};
use crate::generators::*;
use crate::solving::ray;

pub const EXTRAS: Extras = Extras {
    families: &[("runs", runs), ("chains", chains), ("longest", longest)],
    ..Extras::NONE
};

/// Most marbles that the first spell hits stand between two runs of one kind, which then join.
fn write(size: usize, spells: usize, kinds: usize, lengths: &[usize], rng: &mut Rng) -> String {
    let side = (size - 1) | 1;
    let spell = |_| [rng.within(1..=4), rng.within(1..=side).min(side / 2)];
    let spells = Vec::from_iter((0..spells).map(spell));
    let hit = Vec::from_iter(ray([side; 2], [side / 2; 2], FOUR[spells[0][0] - 1]));
    let count = if rng.percent(60) { side * side } else { rng.below(side * side) };
    let (numbers, mut kind, mut left) = (shuffled(1..=3, rng), 0, 0);
    let marbles = spiral(side).take(count).map(|cell| {
        if hit.contains(&cell) && rng.percent(85) {
            left = rng.within(2..=3);
            return numbers[(kind + 1) % 3];
        }
        if left == 0 {
            (kind, left) = ((kind + rng.within(1..=kinds - 1)) % kinds, rng.pick(lengths));
        }
        left -= 1;
        numbers[kind]
    });
    written(side, marbles, spells)
}

fn runs(size: usize, rng: &mut Rng) -> String {
    write(size, rng.within(2..=20), 3, &[1, 2, 3], rng)
}

/// Two kinds in turn: one explosion sets off the next, and two chains of them meet.
fn chains(size: usize, rng: &mut Rng) -> String {
    write(size, rng.within(1..=3), 2, &[1, 2, 2, 3, 3], rng)
}

fn longest(size: usize, rng: &mut Rng) -> String {
    write(size, 2 * size + 2, 3, &[1, 2, 3], rng)
}
