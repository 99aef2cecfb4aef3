//! Families of inputs that the shape does not draw.

use crate::generators::*;

pub const EXTRAS: Extras = Extras {
    families: &[("thin", thin), ("patchy", patchy), ("thick", thick), ("longest", longest)],
    ..Extras::NONE
};

fn write(size: usize, storms: usize, most: i64, holes: usize, rng: &mut Rng) -> String {
    let mut ice = drawn_grid((1 << size, 1 << size), 1..=most, rng);
    ice.iter_mut().flatten().filter(|_| rng.percent(holes)).for_each(|cell| *cell = 0);
    format!("{size} {storms}\n{}\n{}", lines(ice), line(drawn(storms, 0..=size as i64, rng)))
}

/// Cells melt away in every storm, and expose others only in the next.
fn thin(size: usize, rng: &mut Rng) -> String {
    write(size, rng.within(1..=6), rng.between(2..=5), rng.pick(&[0, 10, 25]), rng)
}

/// The ice lies in several lumps, which may be single cells.
fn patchy(size: usize, rng: &mut Rng) -> String {
    write(size, rng.within(1..=10), rng.pick(&[10, 100]), rng.within(30..=85), rng)
}

/// One lump covers the grid, which is too deep for Python's recursion.
fn thick(size: usize, rng: &mut Rng) -> String {
    write(size, rng.within(1..=20), 100, 0, rng)
}

fn longest(size: usize, rng: &mut Rng) -> String {
    write(size, if size == 6 { rng.pick(&[200, 1000]) } else { rng.within(20..=150) }, 100, 0, rng)
}
