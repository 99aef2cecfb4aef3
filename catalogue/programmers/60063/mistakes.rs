//! The known mistakes, each as a branch in one run of the rules.

use crate::models::*;

flaws! {
    "diagonal-unchecked" => DiagonalUnchecked,
        example: Text(r#"{"board":[[0,0,0,0,0],[0,0,1,0,0],[0,1,0,0,0],[0,0,0,0,1],[0,0,0,0,0]]}"#);
    "one-pivot" => OnePivot,
        example: Text(r#"{"board":[[0,0,0,0,0],[0,0,0,0,0],[0,0,0,0,0],[0,0,0,0,0],[0,0,0,1,0]]}"#);
    "orientation-not-in-state" => OrientationNotInState(Order, bool, bool, bool),
        example: Text(r#"{"board":[[0,0,0,0,0],[0,0,0,1,0],[0,1,0,0,0],[0,0,0,0,0],[0,0,0,0,0]]}"#);
    "goal-flat-only" => GoalFlatOnly,
        example: Text(r#"{"board":[[0,0,0,0,0],[0,0,0,0,0],[0,0,0,0,0],[0,0,0,0,0],[0,0,0,1,0]]}"#);
    "no-sideways" => NoSideways,
        example: Text(r#"{"board":[[0,0,0,0,0],[0,0,0,0,0],[0,0,0,0,0],[0,0,1,0,1],[0,0,0,0,0]]}"#);
}

pub const MISTAKES: Models = Models { legend: &[WALL_1], slow: &["visited-list"], ..FLAWS };

const FLAT: usize = 0;
/// From its first cell to its second, when it is flat and when it is upright.
const ALONG: [Step; 2] = [RIGHT, DOWN];

fn run(input: &Instance, flaw: Flaw, trace: &mut Trace) -> Prediction {
    seconds(&Grid::read(input, "board"), flaw, trace).map_or(lost(0), answer)
}

fn seconds(board: &Grid, flaw: Flaw, trace: &mut Trace) -> Option<usize> {
    let (order, [turns_first, turns_back, by_side], marks) = match flaw {
        OrientationNotInState(order, a, b, c) => (order, [a, b, c], 1),
        _ => (Order::default(), [false; 3], 2),
    };
    let open = |at, step| board.step(at, step).filter(|&to| board[to] == b'0');
    let moves = |(first, lie): (usize, usize)| {
        let (second, (down, right)) = (first + [1, board.columns][lie], ALONG[1 - lie]);
        let is_sideways = move |step: Step| (step.0 == 0) != (lie == FLAT);
        let steps = order
            .of(FOUR)
            .into_iter()
            .filter(move |&step| !(flaw == NoSideways && is_sideways(step)));
        let slides = steps
            .filter_map(move |step| open(second, step).and(open(first, step)))
            .map(move |to| (to, lie));

        let sides = if turns_back {
            [(down, right), (-down, -right)]
        } else {
            [(-down, -right), (down, right)]
        };
        let swings = if by_side {
            [(0, 0), (1, 0), (0, 1), (1, 1)]
        } else {
            [(0, 0), (0, 1), (1, 0), (1, 1)]
        };
        let turns = swings.into_iter().filter_map(move |(end, side)| {
            let (pivot, other) = ([first, second][end], [second, first][end]);
            let is_clear = open(other, sides[side]).is_some() || flaw == DiagonalUnchecked;
            let landing =
                open(pivot, sides[side]).filter(|_| is_clear && (flaw != OnePivot || end == 0))?;
            Some((pivot.min(landing), 1 - lie))
        });
        let (early, late) = if turns_first { (Some(turns), None) } else { (None, Some(turns)) };
        early.into_iter().flatten().chain(slides).chain(late.into_iter().flatten())
    };
    let is_goal = |(first, lie)| {
        board.step(first, ALONG[lie]) == Some(board.last()) && (flaw != GoalFlatOnly || lie == FLAT)
    };
    let title = |lie| message!(["p60063-flat", "p60063-upright"][lie]);
    Searcher::on_boards(trace, board, title)
        .remembering(marks)
        .shortest([(0, FLAT)], moves, is_goal)
        .cost()
}
