//! Families of inputs that the shape does not draw.

use crate::generators::*;

pub const EXTRAS: Extras = Extras { families: &[("deep", deep)], ..Extras::NONE };

/// A path with the root at one end.
fn deep(size: usize, rng: &mut Rng) -> String {
    let nodes = [vec![1], shuffled(2..=size, rng)].concat();
    let edges = nodes.windows(2).map(|edge| shuffled(edge.to_vec(), rng)).collect_vec();
    format!("{size}\n{}", lines(shuffled(edges, rng)))
}
