//! Families of inputs that the shape does not draw.

use crate::generators::*;

pub const EXTRAS: Extras = Extras {
    families: &[("furnished", furnished), ("cluttered", cluttered), ("empty", empty)],
    ..Extras::NONE
};

fn write((rows, columns): (usize, usize), most_walls: usize, rng: &mut Rng) -> String {
    let mut room = Grid::filled((rows, columns), b'1');
    let walls = rng.within(most_walls / 4..=most_walls);
    for (r, c) in (1..rows - 1).cartesian_product(1..columns - 1) {
        room[r * columns + c] = if rng.percent(walls) { b'1' } else { b'0' };
    }
    let (r, c) = (rng.within(1..=rows - 2), rng.within(1..=columns - 2));
    room[r * columns + c] = b'0';
    format!("{rows} {columns}\n{r} {c} {}\n{}", rng.below(4), room.spaced())
}

fn furnished(size: usize, rng: &mut Rng) -> String {
    write(sides(size, 3, rng), 15, rng)
}

fn cluttered(size: usize, rng: &mut Rng) -> String {
    write(sides(size, 3, rng), 40, rng)
}

/// The longest run, which is too deep for Python's recursion.
fn empty(size: usize, rng: &mut Rng) -> String {
    write((size, size), 0, rng)
}
