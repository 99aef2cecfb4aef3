//! Families of inputs that the shape does not draw.

use crate::generators::*;

pub const EXTRAS: Extras = Extras {
    families: &[("few-ripe", few_ripe), ("corner", corner), ("ripe", ripe), ("winding", winding)],
    ..Extras::NONE
};

fn write(depth: usize, boxes: &Grid) -> String {
    format!("{} {depth} {}\n{}", boxes.columns, boxes.rows / depth, boxes.spaced())
}

fn few_ripe(size: usize, rng: &mut Rng) -> String {
    let ((depth, width), height) = (sides(size, 2, rng), rng.within(1..=size));
    let boxes = Grid::filled((depth * height, width), b'0').scattered(b'-', 30, rng);
    write(depth, &boxes.dropped(&vec![b'1'; rng.within(1..=3)], rng))
}

fn corner(size: usize, _: &mut Rng) -> String {
    write(size, &Grid::filled((size * size, size), b'0').with([0], b'1'))
}

fn ripe(size: usize, rng: &mut Rng) -> String {
    write(size, &Grid::filled((size * size, size), b'1').dropped(b"0", rng))
}

/// One corridor winds through every other box, so there are very many days.
fn winding(size: usize, _: &mut Rng) -> String {
    let floor = Grid::filled((size, size), b'0').winding(b'-');
    let gaps = [0, floor.last()].map(|gap| Grid::filled((size, size), b'-').with([gap], b'0'));
    let stack = [&floor, &gaps[1], &floor, &gaps[0]].into_iter().cycle().take(size);
    let cells = stack.flat_map(|layer| layer.cells.clone()).collect();
    write(size, &Grid { rows: size * size, columns: size, cells }.with([0], b'1'))
}
