//! Families of inputs that the shape does not draw.

use crate::generators::*;

pub const EXTRAS: Extras =
    Extras { families: &[("islands", islands), ("land", land)], ..Extras::NONE };

fn write(maps: &[Grid]) -> String {
    let text = |map: &Grid| format!("{} {}\n{}", map.columns, map.rows, map.spaced());
    format!("{}\n0 0", lines(maps.iter().map(text)))
}

/// Maps of different sizes, so that one which is not cleared shows through the next.
fn islands(size: usize, rng: &mut Rng) -> String {
    let count = rng.pick(&[1, 2, 2, 3, 5]);
    let map = |_| Grid::filled(sides(size, 1, rng), b'0').scattered(b'1', 60, rng);
    write(&(0..count).map(map).collect_vec())
}

fn land(size: usize, _: &mut Rng) -> String {
    write(&[Grid::filled((size, size), b'1')])
}
