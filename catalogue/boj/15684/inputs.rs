//! Families of inputs that the shape does not draw.

use super::solve::has_room;
use crate::generators::*;

pub const EXTRAS: Extras = Extras {
    families: &[("nearly-rigged", nearly_rigged), ("random", random), ("few", few)],
    ..Extras::NONE
};

fn write(width: usize, height: usize, rungs: Vec<[usize; 2]>) -> String {
    format!("{width} {} {height}\n{}", rungs.len(), lines(rungs))
}

/// Random rows, then rows that sort the lines again, less up to four rungs.
fn nearly_rigged(size: usize, rng: &mut Rng) -> String {
    let (mut order, mut rungs, mut height) = (Vec::from_iter(0..size), Vec::new(), 0);
    let mixing = rng.within(1..=size + 2);
    while height < mixing || !order.is_sorted() {
        let mut row = 0;
        height += 1;
        for b in shuffled(1..size, rng) {
            if has_room(row, b) && (height <= mixing || order[b - 1] > order[b]) && rng.percent(75)
            {
                row |= 1 << b;
                order.swap(b - 1, b);
                rungs.push([height, b]);
            }
        }
    }
    write(size, height, shuffled(rungs, rng).into_iter().skip(rng.within(0..=4)).collect())
}

fn random(size: usize, rng: &mut Rng) -> String {
    let height = rng.within(1..=3 * size);
    write(size, height, places((height, size - 1), rng.within(0..=height * size), rng))
}

/// In a low ladder, the rung that is needed may have no room.
fn few(size: usize, rng: &mut Rng) -> String {
    let height = rng.within(1..=size + 1);
    write(size, height, places((height, size - 1), rng.within(1..=5), rng))
}
