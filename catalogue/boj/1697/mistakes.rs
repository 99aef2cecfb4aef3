//! The known mistakes, each as a branch in one run of the rules.

use crate::models::*;

flaws! {
    "same-point" => SamePoint(bool),
        example: Text("0 0");
    "no-overshoot" => NoOvershoot,
        example: Text("4 7");
    "end-point-excluded" => EndPointExcluded(Option<bool>),
        example: Text("1 0");
    "index-before-bounds" => IndexBeforeBounds(bool, bool),
        example: Text("13 0");
}

pub const MISTAKES: Models = Models { slow: &["no-visited"], ..FLAWS };

fn run(input: &Instance, flaw: Flaw, trace: &mut Trace) -> Prediction {
    let ((start, goal), last) = (number_line::ends(input), *number_line::POINTS.end());
    let points = match flaw {
        NoOvershoot => 0..=start.max(goal),
        EndPointExcluded(None) => 1..=last,
        EndPointExcluded(Some(both)) => usize::from(both)..=last - 1,
        _ => number_line::POINTS,
    };
    // The rest is 1 for a start that is not tested. If it is not marked either, it can be entered again.
    let (untested, marks) = match flaw {
        SamePoint(is_marked) if start == goal => (1, 2 - usize::from(is_marked)),
        _ => (0, 1),
    };
    let moves = |(at, _)| number_line::moves(at, Order::default(), &points).map(|(to, _)| (to, 0));
    let result = number_line::searcher(trace).remembering(marks).shortest(
        [(start, untested)],
        moves,
        |it| it == (goal, 0),
    );
    let Some(seconds) = result.cost() else {
        return lost(-1).or_crash(goal == last, Mishap::Index);
    };
    match flaw {
        IndexBeforeBounds(tests_on_push, minds_negatives) => {
            let is_risky = |&&(_, (at, _)): &&(usize, (usize, usize))| {
                2 * at > last || minds_negatives && at == 0
            };
            let risk = result
                .reached
                .iter()
                .find(is_risky)
                .map_or(usize::MAX, |it| it.0 + usize::from(tests_on_push));
            crashing(Mishap::Index, risk <= seconds, risk < seconds, answer(seconds))
        }
        _ => answer(seconds)
            .or_crash(matches!(flaw, EndPointExcluded(Some(_))) && start == last, Mishap::Index),
    }
}
