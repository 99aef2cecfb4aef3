//! The known mistakes, each as a branch in one run of the rules.

use crate::models::*;

flaws! {
    "counts-steps" => CountsSteps,
        example: Text(r#"{"maps":[[1,1]]}"#);
    "assumes-square" => AssumesSquare,
        example: Text(r#"{"maps":[[1,1]]}"#);
    "right-and-down-only" => RightAndDownOnly,
        example: Text(r#"{"maps":[[1,0,1,1,1],[1,1,1,0,1]]}"#);
    "depth-first" => DepthFirst(Order, Dfs),
        example: Text(r#"{"maps":[[1,1,1,1],[1,1,0,1]]}"#);
}

pub const MISTAKES: Models =
    Models { legend: &[WALL_0], slow: &["marked-late", "tries-every-path"], ..FLAWS };

fn run(input: &Instance, flaw: Flaw, trace: &mut Trace) -> Prediction {
    let map = &Grid::read(input, "maps");
    let (rows, columns) = (map.rows, if flaw == AssumesSquare { map.rows } else { map.columns });
    let order = if let DepthFirst(order, _) = flaw { order } else { Order::default() };
    let steps = &order.of([DOWN, RIGHT, UP, LEFT])[..if flaw == RightAndDownOnly { 2 } else { 4 }];
    let moves =
        |at| map.onto(b'1', at, steps.iter().copied()).filter(|&to| map.place(to).1 < columns);
    let (searcher, is_goal) =
        (Searcher::on(trace, map), |at| map.place(at) == (rows - 1, columns - 1));
    let result = match flaw {
        DepthFirst(_, dfs) => searcher.dfs(dfs, 0, moves, is_goal),
        _ => searcher.shortest([0], moves, is_goal),
    };
    let told = count_or(result.cost().map(|steps| steps + usize::from(flaw != CountsSteps)), -1);
    match flaw {
        AssumesSquare => told.or(rows == 1, -1).or_crash(columns > map.columns, Mishap::Index),
        DepthFirst(..) => Stack::Unknown.ending(0, result.farthest(), told),
        _ => told,
    }
}
