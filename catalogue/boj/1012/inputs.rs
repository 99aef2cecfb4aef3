//! Families of inputs that the shape does not draw.

use crate::generators::*;

pub const EXTRAS: Extras =
    Extras { families: &[("random", random), ("sparse", sparse), ("full", full)], ..Extras::NONE };

fn write(fields: &[Grid], rng: &mut Rng) -> String {
    let mut field = |field: &Grid| {
        let mut cabbages = Vec::from_iter(field.all(b'1').map(|at| field.place(at)));
        rng.shuffle(&mut cabbages);
        let lines = cabbages.iter().map(|(row, column)| format!("{column} {row}")).join("\n");
        format!("{} {} {}\n{lines}", field.columns, field.rows, cabbages.len())
    };
    format!("{}\n{}", fields.len(), fields.iter().map(&mut field).join("\n"))
}

fn fields(size: usize, most: usize, rng: &mut Rng) -> String {
    let count = rng.pick(&[1, 1, 2, 2, 3, 5]);
    let mut field =
        |_| Grid::filled(sides(size, 1, rng), b'0').scattered(b'1', most, rng).dropped(b"1", rng);
    write(&Vec::from_iter((0..count).map(&mut field)), rng)
}

fn random(size: usize, rng: &mut Rng) -> String {
    fields(size, 80, rng)
}

fn sparse(size: usize, rng: &mut Rng) -> String {
    fields(size, 25, rng)
}

fn full(size: usize, rng: &mut Rng) -> String {
    write(&[Grid::filled((size, size), b'1')], rng)
}
