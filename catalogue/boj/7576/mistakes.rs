//! The known mistakes, each as a branch in one run of the rules.

use crate::models::*;

flaws! {
    "one-source-at-a-time" => OneSourceAtATime,
        example: Text("2 2  0 0  1 1");
    "leftovers-unchecked" => LeftoversUnchecked,
        example: Text("2 2  0 0  0 0");
    "no-spread-means-zero" => NoSpreadMeansZero,
        example: Text("2 2  0 0  0 0");
    "sides-swapped" => SidesSwapped,
        example: Text("2 3  0 0  0 1  0 0");
}

pub const MISTAKES: Models = Models {
    legend: &[("1", Tone::Prize, "p7576-ripe"), ("-", Tone::Wall, "p7576-empty")],
    slow: &["rescans-daily", "slow-queue"],
    ..FLAWS
};

fn run(input: &Instance, flaw: Flaw, trace: &mut Trace) -> Prediction {
    let tray = Grid::read(input, "box");
    let tray = &if flaw == SidesSwapped { tray.with_sides_swapped() } else { tray };
    let (searcher, ripe) = (Searcher::on(trace, tray), tray.all(b'1').map(|at| (at, 0)));
    let moves = |(at, day)| tray.onto(b'0', at, FOUR).map(move |to| (to, day + 1));
    let days: Vec<usize> = match flaw {
        OneSourceAtATime => {
            searcher.regions(ripe, moves).concat().into_iter().map(|(_, day)| day).collect()
        }
        _ => searcher.spread(ripe, moves).reached.into_iter().map(|(day, _)| day).collect(),
    };
    let last = days.iter().max().copied().unwrap_or(0);
    let is_all_ripe = days.len() + tray.all(b'-').count() == tray.cells.len();
    let is_believed =
        is_all_ripe || flaw == LeftoversUnchecked || flaw == NoSpreadMeansZero && last == 0;
    count_or(is_believed.then_some(last), -1)
        .or_crash(flaw == SidesSwapped && tray.rows != tray.columns, Mishap::Any)
}
