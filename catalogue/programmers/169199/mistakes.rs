//! The known mistakes, each as a branch in one run of the rules.

use crate::models::*;

flaws! {
    "stops-on-goal" => StopsOnGoal,
        example: Text(r#"{"board":["R..","G..","..."]}"#);
    "start-is-obstacle" => StartIsObstacle,
        example: Text(r#"{"board":["R..","G..","..."]}"#);
    "visited-stops-slide" => VisitedStopsSlide(Order),
        example: Text(r#"{"board":["R..","G..","..."]}"#);
    "marks-passed-cells" => MarksPassedCells(Order),
        example: Text(r#"{"board":["R..","G..","..D"]}"#);
    "depth-first" => DepthFirst(Order, Dfs),
        example: Text(r#"{"board":[".R.","...","..G"]}"#);
}

pub const MISTAKES: Models = Models {
    legend: &[
        ("D", Tone::Wall, "search-wall"),
        ("R", Tone::Player, "search-origin"),
        ("G", Tone::Prize, "search-goal"),
    ],
    slow: &["no-visited", "tries-every-path"],
    ..FLAWS
};

fn run(input: &Instance, flaw: Flaw, trace: &mut Trace) -> Prediction {
    let board = Grid::read(input, "board");
    count_or(slides(&board, flaw, trace).cost(), -1)
}

pub fn slides(board: &Grid, flaw: Flaw, trace: &mut Trace) -> SearchResult<usize> {
    let steps = match flaw {
        VisitedStopsSlide(order) | MarksPassedCells(order) | DepthFirst(order, _) => order.of(FOUR),
        _ => FOUR,
    };
    let (start, mut marked) =
        (board.find(b'R'), Vec::from_iter(board.cells.iter().map(|&cell| cell == b'R')));
    let mut slide = |from: usize, step: Step| {
        let is_free = |&at: &usize| match flaw {
            _ if board[at] == b'D' => false,
            StartIsObstacle => at != start,
            VisitedStopsSlide(_) => !marked[at],
            _ => true,
        };
        let way = board.ray(from, step).take_while(is_free);
        let stop =
            way.take_while_inclusive(|&at| flaw != StopsOnGoal || board[at] != b'G').last()?;
        let was_marked = std::mem::replace(&mut marked[stop], true);
        let MarksPassedCells(_) = flaw else { return Some(stop) };
        board.ray(from, step).take_while(|&at| at != stop).for_each(|at| marked[at] = true);
        (!was_marked).then_some(stop)
    };
    let moves = |at| steps.map(|step| slide(at, step)).into_iter().flatten();
    let (searcher, is_goal) = (Searcher::on(trace, board), |at| board[at] == b'G');
    match flaw {
        DepthFirst(_, dfs) => searcher.dfs(dfs, start, moves, is_goal),
        _ => searcher.shortest([start], moves, is_goal),
    }
}
