//! The known mistakes, each as a branch in one run of the rules.

use crate::models::*;

flaws! {
    "exit-leg-unchecked" => ExitLegUnchecked(bool),
        example: Text(r#"{"maps":["SLOOO","OOOOO","OOOOO","OOOOX","OOOXE"]}"#);
    "visited-not-reset" => VisitedNotReset(Order, bool),
        example: Text(r#"{"maps":["OOOOO","LEOOO","OOOOO","OOOOS","OOOOO"]}"#);
    "exit-is-wall" => ExitIsWall,
        example: Text(r#"{"maps":["LOOOO","OOOOO","EOOOO","SOOOO","OOOOO"]}"#);
    "start-is-wall" => StartIsWall,
        example: Text(r#"{"maps":["OOOOL","OOOOS","OOOOE","OOOOO","OOOOO"]}"#);
}

pub const MISTAKES: Models = Models {
    legend: &[
        ("X", Tone::Wall, "search-wall"),
        ("S", Tone::Player, "search-origin"),
        ("L", Tone::Neutral, "p159993-lever"),
        ("E", Tone::Prize, "p159993-exit"),
    ],
    slow: &["marked-late"],
    ..FLAWS
};

fn run(input: &Instance, flaw: Flaw, trace: &mut Trace) -> Prediction {
    let maze = &Grid::read(input, "maps");
    let [start, lever, exit] = b"SLE".map(|symbol| maze.find(symbol));
    let steps = if let VisitedNotReset(order, _) = flaw { order.of(FOUR) } else { FOUR };
    let mut leg = |title, from, to, shut: Vec<usize>| {
        let ground = &maze.with(shut, b'X');
        trace.show(Some(message!(title)), maze);
        let moves = |at| maze.around(at, steps).filter(|&next| ground[next] != b'X');
        Searcher::on(trace, maze).shortest([from], moves, |at| at == to)
    };
    let first =
        leg("p159993-before", start, lever, Vec::from_iter((flaw == ExitIsWall).then_some(exit)));
    let Some(there) = first.cost() else { return answer(-1) };
    let shut = match flaw {
        StartIsWall => vec![start],
        VisitedNotReset(_, true) => first.before_goal().collect(),
        // A search that stops when the lever leaves the queue has marked one more ring.
        VisitedNotReset(_, false) => {
            first.before_goal().flat_map(|at| maze.around(at, steps).chain([at])).collect()
        }
        _ => Vec::new(),
    };
    match (leg("p159993-after", lever, exit, shut).cost(), flaw) {
        (None, ExitLegUnchecked(adds_zero)) => answer(there - usize::from(!adds_zero)),
        (back, _) => count_or(back.map(|back| there + back), -1),
    }
}
