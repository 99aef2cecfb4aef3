//! Families of inputs that the shape does not draw.

use crate::generators::*;

pub const EXTRAS: Extras = Extras {
    families: &[("dusty", dusty), ("specks", specks), ("longest", longest)],
    ..Extras::NONE
};

fn write(seconds: usize, mut room: Vec<Vec<i64>>, rng: &mut Rng) -> String {
    let top = rng.within(2..=room.len() - 4);
    (room[top][0], room[top + 1][0]) = (-1, -1);
    format!("{} {} {seconds}\n{}", room.len(), room[0].len(), lines(room))
}

/// The answer shows a fault only once its dust has been blown round to the purifier.
fn dusty(size: usize, rng: &mut Rng) -> String {
    let room = drawn_grid(sides(size, 6, rng), 0..=rng.pick(&[4, 12, 1000]), rng);
    write(rng.within(1..=100.min(4 * size)), room, rng)
}

fn specks(size: usize, rng: &mut Rng) -> String {
    let mut room = drawn_grid(sides(size, 6, rng), 1..=rng.pick(&[10, 100]), rng);
    room.iter_mut().flatten().filter(|_| rng.percent(80)).for_each(|dust| *dust = 0);
    write(rng.within(1..=3 * size), room, rng)
}

fn longest(size: usize, rng: &mut Rng) -> String {
    write(size * size * 2 / 5, drawn_grid((size, size), 0..=1000, rng), rng)
}
