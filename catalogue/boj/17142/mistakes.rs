//! The known mistakes, each as a branch in one run of the rules.

use crate::models::*;

flaws! {
    "virus-cell-timed" => VirusCellTimed(bool),
        example: Text("4 1  0 0 0 2  0 0 0 0  0 0 0 0  2 0 0 0");
    "inactive-is-wall" => InactiveIsWall,
        example: Text("4 1  0 0 0 0  0 1 2 0  0 0 2 0  0 0 0 0");
    "inactive-is-free" => InactiveIsFree(Option<Order>),
        example: Text("4 1  0 0 0 0  0 0 2 0  0 0 0 0  0 0 2 0");
    "virus-must-be-reached" => VirusMustBeReached,
        example: Text("4 1  0 0 1 2  0 0 0 1  0 0 0 0  0 2 0 0");
    "no-empty-cell" => NoEmptyCell,
        example: Text("4 1  1 1 1 1  1 1 1 1  1 1 1 2  1 1 1 1");
}

pub const MISTAKES: Models = Models {
    legend: &[WALL_1, ("@", Tone::Player, "p17142-active"), ("2", Tone::Threat, "p17142-inactive")],
    slow: &["every-order", "rescans-grid"],
    ..FLAWS
};

fn run(input: &Instance, flaw: Flaw, trace: &mut Trace) -> Prediction {
    let lab = &Grid::read(input, "lab");
    let choices = lab.all(b'2').combinations(input.integer("M") as usize);
    let best = choices
        .min_by_key(|active| seconds(lab, active, flaw, &mut Trace::off()).unwrap_or(usize::MAX));
    let active = best.expect("there are at least M viruses");
    trace.show(None, &lab.with(active.clone(), b'@'));
    count_or(seconds(lab, &active, flaw, trace), -1)
}

fn seconds(lab: &Grid, active: &[usize], flaw: Flaw, trace: &mut Trace) -> Option<usize> {
    let is_open = |&at: &usize| lab[at] == b'0' || lab[at] == b'2' && flaw != InactiveIsWall;
    let (searcher, starts) = (Searcher::on(trace, lab), active.iter().copied());
    let result = if let InactiveIsFree(order) = flaw {
        let steps = order.unwrap_or_default().of(FOUR);
        let moves = |time, at| {
            lab.around(at, steps)
                .filter(is_open)
                .map(move |to| (time + usize::from(lab[to] == b'0'), to))
        };
        match order {
            None => searcher.cheapest(starts, moves, |_| false),
            Some(_) => searcher.with_queue(
                (Takes::Oldest, Marks::WhenQueued),
                false,
                starts,
                moves,
                |_| false,
            ),
        }
    } else {
        searcher.spread(starts, |at| lab.around(at, FOUR).filter(is_open))
    };
    let times = |symbol| {
        result.reached.iter().filter(move |&&(_, at)| lab[at] == symbol).map(|&(time, _)| time)
    };
    let is_filled = |symbol| times(symbol).count() == lab.all(symbol).count();
    let last = times(b'0').max();
    match flaw {
        _ if !is_filled(b'0') => None,
        VirusMustBeReached if !is_filled(b'2') => None,
        VirusCellTimed(minds_no_empty_cell) if last.is_some() || !minds_no_empty_cell => {
            Some(result.farthest())
        }
        NoEmptyCell => last,
        _ => last.or(Some(0)),
    }
}
