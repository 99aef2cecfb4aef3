//! Families of inputs that the shape does not draw.

use crate::generators::*;

pub const EXTRAS: Extras =
    Extras { families: &[("small-parties", small_parties), ("chain", chain)], ..Extras::NONE };

fn write(size: usize, knowers: Vec<usize>, parties: Vec<Vec<usize>>) -> String {
    let count = parties.len();
    let counted = |people: Vec<usize>| [vec![people.len()], people].concat();
    format!("{size} {count}\n{}", lines([knowers].into_iter().chain(parties).map(counted)))
}

fn small_parties(size: usize, rng: &mut Rng) -> String {
    let count = rng.within(size.div_ceil(2)..=size);
    let mut few = |most: usize| shuffled(1..=size, rng)[..rng.within(1..=most.min(size))].to_vec();
    write(size, few(2), (0..count).map(|_| few(3)).collect())
}

/// The truth passes along a line of people, one party at a time.
fn chain(size: usize, rng: &mut Rng) -> String {
    let people = shuffled(1..=size, rng);
    let mut parties = people.windows(2).map(|pair| shuffled(pair.to_vec(), rng)).collect_vec();
    parties.push(vec![people[size - 1]]);
    if rng.percent(50) {
        parties.reverse()
    } else {
        rng.shuffle(&mut parties)
    }
    write(size, vec![people[0]], parties)
}
