//! Families of inputs that the shape does not draw.

use super::mistakes::{Flaw::Right, SIDE, is_in_order};
use crate::generators::*;
use crate::models::Trace;

pub const EXTRAS: Extras = Extras {
    families: &[("nearly-in-order", nearly_in_order), ("two-people", two_people)],
    ..Extras::NONE
};

fn write(rng: &mut Rng, room: fn(Grid, &mut Rng) -> Grid) -> String {
    let mut made = |_| room(Grid::filled((SIDE, SIDE), b'O').scattered(b'X', 60, rng), rng).words();
    json!({ "places": Vec::from_iter((0..SIDE).map(&mut made)) }).to_string()
}

/// A room breaks the rule in one way at most, so no other pair hides a missed one.
fn nearly_in_order(_: usize, rng: &mut Rng) -> String {
    write(rng, |mut room, rng| {
        for _ in 0..rng.within(1..=12) {
            let fuller = room.clone().dropped(b"P", rng);
            room = if is_in_order(&fuller, Right, &mut Trace::off()) { fuller } else { room };
        }
        if rng.percent(50) { room.dropped(b"P", rng) } else { room }
    })
}

fn two_people(_: usize, rng: &mut Rng) -> String {
    write(rng, |room, rng| room.dropped(b"PP", rng))
}
