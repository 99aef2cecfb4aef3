//! Families of inputs that the shape does not draw.

use crate::generators::*;

pub const EXTRAS: Extras = Extras {
    families: &[
        ("sparse", sparse),
        ("dense", dense),
        ("chain-up", chain_up),
        ("chain-down", chain_down),
    ],
    ..Extras::NONE
};

fn write(size: usize, edges: Vec<[i64; 3]>) -> String {
    format!("{size} {}\n{}", edges.len(), lines(edges))
}

/// A tree and more edges, which may be loops or repeats. Any tree's weight fits 32 bits.
fn graph(size: usize, count: usize, rng: &mut Rng) -> String {
    let mut edges = connected_edges(size, 0, rng);
    edges.resize_with(count.max(1), || [rng.within(1..=size), rng.within(1..=size)]);
    let most = rng.pick(&[3, 20, 1_000_000]).min(i64::from(i32::MAX) / size as i64);
    let least = rng.pick(&[-most, -most, 0, most - most / 3]);
    let weighted = shuffled(edges, rng).into_iter().map(|mut edge| {
        rng.shuffle(&mut edge);
        [edge[0] as i64, edge[1] as i64, rng.between(least..=most)]
    });
    write(size, weighted.collect())
}

fn sparse(size: usize, rng: &mut Rng) -> String {
    graph(size, rng.within(size - 1..=2 * size), rng)
}

fn dense(size: usize, rng: &mut Rng) -> String {
    graph(size, size * size.min(10), rng)
}

/// A path whose edges are joined in order, which makes a plain union-find one long chain. The
/// edges after it ask about its first nodes, and the last node needs the heaviest edge.
fn chain(size: usize, label: impl Fn(i64) -> i64, rng: &mut Rng) -> String {
    let last = size as i64;
    let mut edges = (2..last).map(|node| [label(node - 1), label(node), node]).collect_vec();
    let mut early = || label(rng.between(1..=last / 10 + 1));
    edges.resize_with(size * size.min(10) - 1, || [early(), early(), last]);
    edges.push([label(1), label(last), last + 1]);
    write(size, edges)
}

fn chain_up(size: usize, rng: &mut Rng) -> String {
    chain(size, |node| node, rng)
}

fn chain_down(size: usize, rng: &mut Rng) -> String {
    chain(size, |node| size as i64 + 1 - node, rng)
}
