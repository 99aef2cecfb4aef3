//! The known mistakes, each as a branch in one run of the rules.

use crate::models::*;

flaws! {
    "counts-moves" => CountsMoves,
        example: Text("2 2  11  11");
    "counts-pops" => CountsPops(Order, bool),
        example: Text("2 2  11  11");
    "dfs-first-path" => DfsFirstPath(Order, Dfs),
        example: Text("4 2  11  11  10  11");
}

pub const MISTAKES: Models =
    Models { legend: &[WALL_0], slow: &["marks-on-pop", "tries-every-path"], ..FLAWS };

fn run(input: &Instance, flaw: Flaw, trace: &mut Trace) -> Prediction {
    let maze = &Grid::read(input, "maze");
    let steps = match flaw {
        CountsPops(order, _) | DfsFirstPath(order, _) => order.of([RIGHT, DOWN, LEFT, UP]),
        _ => FOUR,
    };
    let (searcher, moves, is_goal) =
        (Searcher::on(trace, maze), |at| maze.onto(b'1', at, steps), |at| at == maze.last());
    let result = match flaw {
        DfsFirstPath(_, dfs) => searcher.dfs(dfs, 0, moves, is_goal),
        _ => searcher.shortest([0], moves, is_goal),
    };
    match flaw {
        CountsMoves => count_or(result.cost(), -1),
        CountsPops(_, skips_goal) => {
            answer(result.before_goal().count() + usize::from(!skips_goal))
        }
        _ => count_or(result.cost().map(|steps| steps + 1), -1),
    }
}
