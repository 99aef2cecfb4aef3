//! Families of inputs that the shape does not draw.

use crate::generators::*;

pub const EXTRAS: Extras = Extras {
    families: &[("scattered", scattered), ("crowded", crowded), ("open", open)],
    ..Extras::NONE
};

fn write(size: usize, most_walls: usize, viruses: usize, active: usize, rng: &mut Rng) -> String {
    let lab = Grid::filled((size, size), b'0').scattered(b'1', most_walls, rng);
    format!("{size} {active}\n{}", lab.dropped(&vec![b'2'; viruses], rng).spaced())
}

fn scattered(size: usize, rng: &mut Rng) -> String {
    let viruses = rng.within(1..=10);
    write(size, 25, viruses, rng.within(1..=viruses), rng)
}

/// Walls nearly everywhere or everywhere, so that cells are cut off or none is empty.
fn crowded(size: usize, rng: &mut Rng) -> String {
    let viruses = rng.within(1..=10);
    write(size, 200, viruses, rng.within(1..=viruses), rng)
}

/// The most choices, each with the most cells.
fn open(size: usize, rng: &mut Rng) -> String {
    write(size, 0, 10, 5, rng)
}
