//! Families of inputs that the shape does not draw.

use crate::generators::*;

pub const EXTRAS: Extras = Extras {
    families: &[("few-ripe", few_ripe), ("corner", corner), ("winding", winding)],
    ..Extras::NONE
};

fn write(tray: &Grid) -> String {
    format!("{} {}\n{}", tray.columns, tray.rows, tray.spaced())
}

fn few_ripe(size: usize, rng: &mut Rng) -> String {
    let (tray, ripe) =
        (Grid::filled(sides(size, 2, rng), b'0').scattered(b'-', 15, rng), rng.within(1..=3));
    write(&tray.dropped(&vec![b'1'; ripe], rng))
}

fn corner(size: usize, _: &mut Rng) -> String {
    write(&Grid::filled((size, size), b'0').with([0], b'1'))
}

fn winding(size: usize, _: &mut Rng) -> String {
    write(&Grid::filled((size, size), b'0').winding(b'-').with([0], b'1'))
}
