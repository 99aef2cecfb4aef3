//! Families of inputs that the shape does not draw.

use super::mistakes::{Flaw::Right, slides};
use crate::generators::*;
use crate::models::Trace;

pub const EXTRAS: Extras = Extras { families: &[("far-goal", far_goal)], ..Extras::NONE };

/// A goal dropped by chance can seldom be reached, so this one is on a cell where the robot can stop.
fn far_goal(size: usize, rng: &mut Rng) -> String {
    let board = Grid::filled(sides(size, 3, rng), b'.').scattered(b'D', 30, rng).dropped(b"R", rng);
    let stops = slides(&board, Right, &mut Trace::off()).reached;
    let goal = stops[rng.within(stops.len() / 2..=stops.len() - 1)].1;
    json!({ "board": board.with([goal], b'G').words() }).to_string()
}
