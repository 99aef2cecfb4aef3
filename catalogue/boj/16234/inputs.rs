//! Families of inputs that the shape does not draw.

use crate::generators::*;
use crate::solving::distances;

pub const EXTRAS: Extras =
    Extras { families: &[("narrow", narrow), ("close", close), ("fuse", fuse)], ..Extras::NONE };

/// Only some borders open, so the unions change from day to day.
fn narrow(size: usize, rng: &mut Rng) -> String {
    let least = rng.within(1..=25);
    let people = lines(drawn_grid((size, size), 0..=100, rng));
    format!("{size} {least} {}\n{people}", least + rng.within(5..=35))
}

/// Many gaps are just L or R, and the rounding decides the next day.
fn close(size: usize, rng: &mut Rng) -> String {
    let least = rng.within(1..=3);
    let people = lines(drawn_grid((size, size), 0..=rng.between(4..=12), rng));
    format!("{size} {least} {}\n{people}", least + rng.below(3))
}

/// Along a winding corridor, each day's average opens the next border: over 1,200 days at most.
fn fuse(size: usize, rng: &mut Rng) -> String {
    let (land, unit) = (Grid::filled((size, size), b'.').winding(b'#'), rng.within(1..=19));
    let along = distances([size; 2], &[[0, 0]], |[r, c]| land[r * size + c] == b'.');
    let people = |steps| match steps {
        None => 100,
        Some(1) => 2 * unit,
        Some(steps) if steps == 0 || steps % 2 == 1 => 0,
        Some(_) => 3 * unit,
    };
    let rows = along.into_iter().map(|row| Vec::from_iter(row.into_iter().map(people)));
    format!("{size} {0} {0}\n{1}", 2 * unit, lines(rows))
}
