//! The known mistakes, each as a branch in one run of the rules.

use crate::models::*;

flaws! {
    "zero-as-no-parent" => ZeroAsNoParent(Order<3>, bool),
        example: Text("0 1");
    "route-reversed" => RouteReversed(Order<3>),
        example: Text("0 1");
    "same-point-twice" => SamePointTwice(Order<3>),
        example: Text("0 0");
    "recursive-trace" => RecursiveTrace(Stack),
        example: Text("1010 0");
}

pub const MISTAKES: Models = Models { slow: &["copies-routes"], ..FLAWS };

fn run(input: &Instance, flaw: Flaw, trace: &mut Trace) -> Prediction {
    let (start, goal) = number_line::ends(input);
    let order = match flaw {
        ZeroAsNoParent(order, _) | RouteReversed(order) | SamePointTwice(order) => order,
        _ => Order::default(),
    };
    let moves = |at| number_line::moves(at, order, &number_line::POINTS).map(|(to, _)| to);
    let mut route =
        number_line::searcher(trace).routed().shortest([start], moves, |at| at == goal).route;
    let seconds = route.len() - 1;
    match flaw {
        ZeroAsNoParent(_, true) if goal == 0 => route.clear(),
        ZeroAsNoParent(..) if start == 0 && goal > 0 => route = route.split_off(1),
        RouteReversed(_) => route.reverse(),
        SamePointTwice(_) if start == goal => route.push(goal),
        _ => {}
    }
    let told = answer(format!("{seconds}\n{}", route.iter().join(" ")).trim_end());
    if let RecursiveTrace(stack) = flaw { stack.ending(seconds, seconds, told) } else { told }
}
