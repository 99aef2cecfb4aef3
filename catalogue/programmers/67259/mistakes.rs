//! The known mistakes, each as a branch in one run of the rules.

use super::solve::{STEP, TURN};
use crate::models::*;

flaws! {
    "one-cost-per-cell" => OneCostPerCell(Order, bool, Option<bool>),
        example: Text(r#"{"board":[[0,0,0,0,0],[0,1,0,1,0],[0,0,1,0,0],[1,0,0,0,1],[0,0,1,0,0]]}"#);
    "first-visit-final" => FirstVisitFinal(Order, bool, bool),
        example: Text(r#"{"board":[[0,0,0],[0,0,0],[0,1,0]]}"#);
    "fixed-first-heading" => FixedFirstHeading(bool),
        example: Text(r#"{"board":[[0,0,0],[0,0,1],[0,0,0]]}"#);
    "corner-replaces" => CornerReplaces,
        example: Text(r#"{"board":[[0,0,0],[0,0,0],[0,0,0]]}"#);
}

pub const MISTAKES: Models = Models { legend: &[WALL_1], slow: &["tries-every-path"], ..FLAWS };

/// A heading is an index into `FOUR`, or this before the first step.
const UNDECIDED: usize = 4;

fn run(input: &Instance, flaw: Flaw, trace: &mut Trace) -> Prediction {
    let result = track(&Grid::read(input, "board"), flaw, trace);
    if result.is_cut() { lost(0).or_stall(true) } else { count_or(result.cost(), 0) }
}

pub fn track(board: &Grid, flaw: Flaw, trace: &mut Trace) -> SearchResult<(usize, usize)> {
    let (order, marks) = match flaw {
        OneCostPerCell(order, ..) | FirstVisitFinal(order, true, _) => (order, 1),
        FirstVisitFinal(order, ..) => (order, UNDECIDED + 1),
        _ => (Order::default(), UNDECIDED + 1),
    };
    let turn = if flaw == CornerReplaces { TURN } else { STEP + TURN };
    let moves = |cost: usize, (at, heading): (usize, usize)| {
        order.of([0, 1, 2, 3]).into_iter().filter_map(move |next| {
            let to = board.step(at, FOUR[next]).filter(|&to| board[to] == b'0')?;
            Some((
                cost + if [next, UNDECIDED].contains(&heading) { STEP } else { turn },
                (to, next),
            ))
        })
    };
    let heading = if let FixedFirstHeading(is_down) = flaw {
        [3, 1][usize::from(is_down)]
    } else {
        UNDECIDED
    };
    let title = |heading| {
        message!(
            ["p67259-up", "p67259-down", "p67259-left", "p67259-right", "p67259-start"][heading]
        )
    };
    let (searcher, starts) =
        (Searcher::on_boards(trace, board, title).remembering(marks), [(0, heading)]);
    let is_goal = |(at, _)| at == board.last();
    match flaw {
        OneCostPerCell(_, drops_ties, other_queue) => {
            let takes = other_queue.map_or(Takes::Oldest, |is_heap| {
                if is_heap { Takes::Cheapest } else { Takes::Newest }
            });
            let marks = if drops_ties { Marks::UnlessCheaper } else { Marks::UnlessAsCheap };
            searcher.with_queue((takes, marks), true, starts, moves, is_goal)
        }
        FirstVisitFinal(_, _, stops) => {
            searcher.with_queue((Takes::Oldest, Marks::WhenQueued), !stops, starts, moves, is_goal)
        }
        _ => searcher.cheapest(starts, moves, is_goal),
    }
}
