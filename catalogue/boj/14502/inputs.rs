//! Families of inputs that the shape does not draw.

use crate::generators::*;

pub const EXTRAS: Extras =
    Extras { families: &[("scattered", scattered), ("open", open)], ..Extras::NONE };

fn write(lab: Grid, viruses: usize, rng: &mut Rng) -> String {
    let (rows, columns) = (lab.rows, lab.columns);
    format!("{rows} {columns}\n{}", lab.dropped(&vec![b'2'; viruses], rng).spaced())
}

fn scattered(size: usize, rng: &mut Rng) -> String {
    write(Grid::filled(sides(size, 3, rng), b'0').scattered(b'1', 50, rng), rng.within(2..=4), rng)
}

fn open(size: usize, rng: &mut Rng) -> String {
    write(Grid::filled((size, size), b'0'), 2, rng)
}
