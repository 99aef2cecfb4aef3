//! Families of inputs that the shape does not draw.

use crate::generators::*;

pub const EXTRAS: Extras = Extras {
    families: &[("many-edges", many_edges), ("long-path", long_path), ("shortcuts", shortcuts)],
    ..Extras::NONE
};

fn write(size: usize, start: usize, edges: Vec<[usize; 3]>) -> String {
    format!("{size} {}\n{start}\n{}", edges.len(), lines(edges))
}

fn many_edges(size: usize, rng: &mut Rng) -> String {
    let edge = |_| {
        let from = rng.below(size);
        [from + 1, (from + rng.within(1..=size - 1)) % size + 1, rng.within(1..=10)]
    };
    let edges = (0..size * size.min(15)).map(edge).collect();
    write(size, rng.within(1..=size), edges)
}

/// The last node is as far away as can be.
fn long_path(size: usize, rng: &mut Rng) -> String {
    let nodes = shuffled(1..=size, rng);
    write(size, nodes[0], shuffled(nodes.windows(2).map(|leg| [leg[0], leg[1], 10]), rng))
}

/// Skipping nodes takes fewer edges and costs more, so a search in any order but that of cost
/// improves each node again and again.
fn shortcuts(size: usize, rng: &mut Rng) -> String {
    let nodes = shuffled(1..=size, rng);
    let legs = (0..size).cartesian_product(1..=5).filter(|(i, skip)| i + skip < size);
    let edges = legs.map(|(i, skip)| [nodes[i], nodes[i + skip], 2 * skip - 1]);
    write(size, nodes[0], shuffled(edges, rng))
}
