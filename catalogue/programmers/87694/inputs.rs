//! Families of inputs that the shape does not draw, and simpler inputs that it does not reach.

use super::solve::{LAST, shore};
use crate::binding::from_json;
use crate::generators::*;

pub const EXTRAS: Extras = Extras {
    families: &[("small", small), ("wide", wide), ("far-corner", far_corner)],
    simpler,
    ..Extras::NONE
};

fn write(rectangles: &[[usize; 4]], [x, y, item_x, item_y]: [usize; 4]) -> String {
    json!({ "rectangle": rectangles, "characterX": x, "characterY": y, "itemX": item_x, "itemY": item_y }).to_string()
}

/// Takes out a stretch of one axis, and moves all that lies beyond it closer.
fn simpler(input: &Instance) -> Vec<String> {
    let (rectangles, x, y, item_x, item_y): (Vec<[usize; 4]>, _, _, _, _) = from_json(input);
    let points = [x, y, item_x, item_y];
    let all = || rectangles.iter().chain([&points]);
    let cuts = (0..2).flat_map(|axis| {
        let used = all().flat_map(|it| [it[axis], it[axis + 2]]).chain([0]).sorted().dedup();
        used.tuple_windows()
            .flat_map(move |(low, high)| [high - low - 1, 1].map(|length| (axis, high, length)))
    });
    let without = |(axis, from, length): (usize, usize, usize)| {
        let moved = |it: &[usize; 4]| {
            std::array::from_fn(|at| {
                it[at] - if at % 2 == axis && it[at] >= from { length } else { 0 }
            })
        };
        write(&Vec::from_iter(rectangles.iter().map(moved)), moved(&points))
    };
    cuts.map(without).collect()
}

fn drawn(count: usize, least: usize, most: usize, rng: &mut Rng) -> String {
    loop {
        let [xs, ys] = [(); 2].map(|()| {
            let mut all = Vec::from_iter(least..=most);
            rng.shuffle(&mut all);
            all.chunks_mut(2).for_each(<[_]>::sort_unstable);
            all
        });
        let rectangles = Vec::from_iter(
            (0..count).map(|it| [xs[2 * it], ys[2 * it], xs[2 * it + 1], ys[2 * it + 1]]),
        );
        if let Ok(shore) = shore(&rectangles) {
            let ([x, y], [item_x, item_y]) = (rng.pick(&shore), rng.pick(&shore));
            return write(&rectangles, [x, y, item_x, item_y]);
        }
    }
}

fn small(size: usize, rng: &mut Rng) -> String {
    drawn(size, 1, 2 * size + rng.below(4), rng)
}

fn wide(size: usize, rng: &mut Rng) -> String {
    drawn(size, 1, LAST, rng)
}

fn far_corner(size: usize, rng: &mut Rng) -> String {
    drawn(size, LAST - 2 * size - rng.below(3), LAST, rng)
}
