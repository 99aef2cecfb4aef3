//! Families of inputs that the shape does not draw.

use crate::generators::*;

pub const EXTRAS: Extras =
    Extras { families: &[("wandering", wandering), ("longest", longest)], ..Extras::NONE };

fn write(size: usize, commands: usize, rng: &mut Rng) -> String {
    let (rows, columns) = sides(size, 1, rng);
    let (x, y) = (rng.below(rows), rng.below(columns));
    let mut map = drawn_grid((rows, columns), 0..=9, rng);
    map[x][y] = 0;
    format!(
        "{rows} {columns} {x} {y} {commands}\n{}\n{}",
        lines(map),
        line(drawn(commands, 1..=4, rng))
    )
}

/// The die comes back to cells that it has changed.
fn wandering(size: usize, rng: &mut Rng) -> String {
    write(size, rng.within(5..=40), rng)
}

fn longest(size: usize, rng: &mut Rng) -> String {
    write(size, 50 * size, rng)
}
