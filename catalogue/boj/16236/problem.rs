//! The parts of the problem. It has no shape, since its boards go far past the contest's sizes.

use std::sync::Arc;

use banrye_core::{Message, Problem, Value, message};

use super::board::{Board, SHARK};
use super::solver::Hunter;
use super::{facts, generate, mistakes, parse, scene, shrink, solve};
use crate::unshaped::{self, Unshaped};

const CONTEST_SIDES: std::ops::RangeInclusive<usize> = 2..=20;
pub(super) const LARGEST_SIDE: usize = 10_000;

pub fn problem() -> Problem {
    let parts = Unshaped {
        sizes: unshaped::sizes(CONTEST_SIDES, LARGEST_SIDE, share),
        parse: |text| Ok((parse::board(text)?, Vec::new())),
        families: &generate::FAMILIES,
        simpler: shrink::simpler,
        nudged: |board, rng| Some(shrink::nudged(board, rng)),
        enumerate: |side| Box::new(shrink::all_boards(side)),
        facts: facts::measure,
        answer,
        mistakes: mistakes::list,
        examples: include_str!("examples.txt"),
        predict: mistakes::predict,
        replay: |board, model| scene::replay(board, model.map(mistakes::rules)),
        one_line: |board| board.write(' '),
    };
    parts.problem(None, Arc::new(Hunter))
}

/// A learner's time grows as the fourth power of the side, and ties show on small boards.
fn share(side: usize) -> usize {
    match side {
        3..=7 => 36,
        2 | 8..=10 => 10,
        11..=13 | 20 => 4,
        _ => 1,
    }
}

fn answer(board: &Board) -> usize {
    let mut sea = Vec::from_iter(board.cells.chunks(board.side).map(<[u8]>::to_vec));
    sea[board.start / board.side][board.start % board.side] = SHARK;
    solve::solve(sea)
}

impl Value for Board {
    fn text(&self) -> String {
        self.write('\n') + "\n"
    }

    fn arguments(&self) -> Option<String> {
        None
    }

    fn size(&self) -> usize {
        self.side
    }

    fn weight(&self) -> [usize; 2] {
        [self.fish().count(), self.cells.iter().map(|&size| usize::from(size)).sum()]
    }

    fn violations(&self) -> Vec<Message> {
        let (least, most) = CONTEST_SIDES.into_inner();
        let violation = message!("shark-illegal-side", side = self.side, least, most);
        Vec::from_iter((!CONTEST_SIDES.contains(&self.side)).then_some(violation))
    }
}
