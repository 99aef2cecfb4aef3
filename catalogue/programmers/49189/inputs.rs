//! Families of inputs that the shape does not draw.

use crate::generators::*;

pub const EXTRAS: Extras = Extras { families: &[("most-edges", most_edges)], ..Extras::NONE };

fn most_edges(size: usize, rng: &mut Rng) -> String {
    let nodes = (size * 2 / 5).max(2);
    json!({ "n": nodes, "edge": connected_edges(nodes, size, rng) }).to_string()
}
