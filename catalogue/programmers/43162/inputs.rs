//! Families of inputs that the shape does not draw.

use crate::generators::*;

pub const EXTRAS: Extras = Extras { families: &[("few-links", few_links)], ..Extras::NONE };

/// About as many links as computers, which makes long chains and several networks.
fn few_links(size: usize, rng: &mut Rng) -> String {
    let links = Vec::from_iter(
        (0..rng.within(size / 2..=size + 1)).map(|_| (rng.below(size), rng.below(size))),
    );
    let cells =
        links.into_iter().chain((0..size).zip(0..)).flat_map(|(a, b)| [a * size + b, b * size + a]);
    json!({ "n": size, "computers": Grid::filled((size, size), b'0').with(cells, b'1').numbers() })
        .to_string()
}
