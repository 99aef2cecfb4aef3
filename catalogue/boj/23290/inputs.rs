//! Families of inputs that the shape does not draw. The fish soon pass the limit, so S is fitted to them.

use super::solve::{MOST_FISH, populations};
use crate::generators::*;

pub const EXTRAS: Extras = Extras {
    families: &[("short", short), ("longest", longest), ("teeming", teeming)],
    ..Extras::NONE
};

/// Of so many games, the one that stays longest within `most` fish, played to that end.
fn write(size: usize, games: usize, most: usize, rng: &mut Rng) -> String {
    let game = |_| {
        let fish = Vec::from_iter((0..size).map(|_| [4, 4, 8].map(|last| rng.within(1..=last))));
        let shark = [4, 4].map(|last| rng.within(1..=last));
        let rounds = populations(&fish, shark).take_while(|&count| count <= most).count();
        (rounds.max(1), fish, shark)
    };
    let (rounds, fish, shark) = (0..games).map(game).max().expect("there is a game");
    format!("{size} {rounds}\n{}\n{}", lines(fish), line(shark))
}

fn short(size: usize, rng: &mut Rng) -> String {
    write(size, 1, rng.within(2 * size..=200), rng)
}

/// Fish that are eaten often, or shut in by smells, last for many rounds.
fn longest(size: usize, rng: &mut Rng) -> String {
    write(size, 20, 3000, rng)
}

fn teeming(size: usize, rng: &mut Rng) -> String {
    write(size, 1, if size == 10 { MOST_FISH } else { 1000 * size }, rng)
}
