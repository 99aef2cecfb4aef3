//! Families of inputs that the shape does not draw.

use crate::generators::*;

pub const EXTRAS: Extras = Extras { families: &[("top-down", top_down)], ..Extras::NONE };

/// Each node's line follows its parent's, as in the judge's tests.
fn top_down(size: usize, rng: &mut Rng) -> String {
    let mut rows = ('A'..='Z').take(size).map(|name| [name, '.', '.']).collect_vec();
    if rng.percent(70) {
        rng.shuffle(&mut rows[1..]);
    }
    let (mut free, reach) = (vec![(0, 1), (0, 2)], rng.pick(&[1, 2, size, size]));
    for child in 1..size {
        let (parent, side) = free.remove(free.len() - 1 - rng.below(reach.min(free.len())));
        rows[parent][side] = rows[child][0];
        free.extend([(child, 1), (child, 2)]);
    }
    format!("{size}\n{}", lines(rows))
}
