//! Families of inputs that the shape does not draw.

use crate::generators::*;

pub const EXTRAS: Extras = Extras {
    families: &[("few-edges", few_edges), ("one-path", one_path), ("complete", complete)],
    ..Extras::NONE
};

fn write(size: usize, mut edges: Vec<[usize; 2]>, rng: &mut Rng) -> String {
    edges.iter_mut().for_each(|edge| rng.shuffle(edge));
    format!("{size} {}\n{}", edges.len(), lines(shuffled(edges, rng)))
}

/// Components of many sizes, some with cycles.
fn few_edges(size: usize, rng: &mut Rng) -> String {
    let mut edges = connected_edges(size, 2 * size, rng);
    edges.truncate(rng.within(size / 3..=size + size / 3));
    write(size, edges, rng)
}

/// A search from node 1 goes as deep as can be.
fn one_path(size: usize, rng: &mut Rng) -> String {
    write(size, (1..size).map(|node| [node, node + 1]).collect(), rng)
}

fn complete(size: usize, rng: &mut Rng) -> String {
    write(size, (1..=size).array_combinations().collect(), rng)
}
