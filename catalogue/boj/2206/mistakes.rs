//! The known mistakes, each as a branch in one run of the rules.

use crate::models::*;

flaws! {
    "shared-visited" => SharedVisited(Order),
        example: Text("3 3  001  101  010");
    "one-cell" => OneCell,
        example: Text("1 1  0");
    "break-forgotten" => BreakForgotten,
        example: Text("3 3  010  101  010");
    "must-break" => MustBreak,
        example: Text("1 1  0");
}

pub const MISTAKES: Models =
    Models { legend: &[WALL_1], slow: &["search-per-wall", "marks-on-pop"], ..FLAWS };

fn run(input: &Instance, flaw: Flaw, trace: &mut Trace) -> Prediction {
    let map = &Grid::read(input, "map");
    let (order, marks) =
        if let SharedVisited(order) = flaw { (order, 1) } else { (Order::default(), 2) };
    let steps = order.of([DOWN, RIGHT, UP, LEFT]);
    let moves = |(at, broken)| {
        map.around(at, steps).filter_map(move |to| match map[to] {
            b'0' => Some((to, if flaw == BreakForgotten { 0 } else { broken })),
            _ => (broken == 0).then_some((to, 1)),
        })
    };
    let is_goal = |(at, broken)| match flaw {
        OneCell if at == 0 => false,
        MustBreak if broken == 0 => false,
        _ => at == map.last(),
    };
    let title = |broken| message!(["p2206-whole", "p2206-broken"][broken]);
    let result = Searcher::on_boards(trace, map, title).remembering(marks).shortest(
        [(0, 0)],
        moves,
        is_goal,
    );
    count_or(result.cost().map(|steps| steps + 1), -1)
}
