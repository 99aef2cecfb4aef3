//! Families of inputs that the shape does not draw.

use crate::generators::*;

pub const EXTRAS: Extras = Extras { families: &[("tree", tree)], ..Extras::NONE };

/// From a path to a bush, with any node as its root.
fn tree(size: usize, rng: &mut Rng) -> String {
    let (nodes, reach) = (shuffled(0..size, rng), rng.pick(&[1, 2, 4, size, size]));
    let mut parents = vec![-1; size];
    for i in 1..size {
        parents[nodes[i]] = nodes[i - 1 - rng.below(i.min(reach))] as i64;
    }
    format!("{size}\n{}\n{}", line(parents), rng.below(size))
}
