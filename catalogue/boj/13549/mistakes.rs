//! The known mistakes, each as a branch in one run of the rules.

use crate::models::*;

flaws! {
    "first-visit-final" => FirstVisitFinal(Order<3>, bool),
        example: Text("0 2");
    "jump-costs-one" => JumpCostsOne,
        example: Text("0 2");
    "no-overshoot" => NoOvershoot,
        example: Text("3 5");
    "zero-excluded" => ZeroExcluded,
        example: Text("1 0");
    "doubles-zero-forever" => DoublesZeroForever,
        example: Text("0 1");
}

pub const MISTAKES: Models = FLAWS;

fn run(input: &Instance, flaw: Flaw, trace: &mut Trace) -> Prediction {
    let (start, goal) = number_line::ends(input);
    let points = match flaw {
        NoOvershoot => 0..=start.max(goal),
        ZeroExcluded => 1..=*number_line::POINTS.end(),
        _ => number_line::POINTS,
    };
    let order = if let FirstVisitFinal(order, _) = flaw { order } else { Order::default() };
    let moves = |seconds, at| {
        number_line::moves(at, order, &points)
            .map(move |(to, jumps)| (seconds + usize::from(!jumps || flaw == JumpCostsOne), to))
    };
    let result = match flaw {
        FirstVisitFinal(_, has_deque) => {
            let takes = if has_deque { Takes::FreeFirst } else { Takes::Oldest };
            number_line::searcher(trace).with_queue(
                (takes, Marks::WhenQueued),
                false,
                [start],
                moves,
                |at| at == goal,
            )
        }
        _ => number_line::searcher(trace).cheapest([start], moves, |at| at == goal),
    };
    match result.cost() {
        None => lost(-1),
        // Walking down is the only way to 0, and takes as many seconds as the start is large.
        Some(seconds) if flaw == DoublesZeroForever && start < seconds => Prediction::endless(),
        Some(seconds) => answer(seconds).or_stall(flaw == DoublesZeroForever && start == seconds),
    }
}
