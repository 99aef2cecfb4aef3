//! Families of inputs that the shape does not draw.

use crate::generators::*;

pub const EXTRAS: Extras =
    Extras { families: &[("few-links", few_links), ("complete", complete)], ..Extras::NONE };

/// With about one link for each computer, the virus must go far and may not reach all.
fn few_links(size: usize, rng: &mut Rng) -> String {
    let mut links = connected_edges(size, rng.within(size - 1..=size + size / 3), rng);
    links.truncate(rng.within(size / 2..=2 * size));
    links.iter_mut().for_each(|link| rng.shuffle(link));
    format!("{size}\n{}\n{}", links.len(), lines(links))
}

fn complete(size: usize, rng: &mut Rng) -> String {
    let links = shuffled((1..=size).combinations(2), rng);
    format!("{size}\n{}\n{}", links.len(), lines(links))
}
