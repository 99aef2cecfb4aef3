//! The known mistakes, each as a branch in one run of the rules.

use super::solve::JUMPS;
use crate::models::*;

flaws! {
    "shared-visited" => SharedVisited(bool),
        example: Text("1  3 4  0 0 0  0 0 0  0 0 1  0 1 0");
    "jumped-flag" => JumpedFlag(bool),
        example: Text("2  2 7  0 0  0 0  1 0  0 0  0 0  0 1  1 0");
    "sides-swapped" => SidesSwapped(bool),
        example: Text("0  2 3  0 0  1 0  1 0");
    "one-cell" => OneCell,
        example: Text("0  1 1  0");
    "extra-jump" => ExtraJump,
        example: Text("0  2 3  0 0  0 0  0 0");
}

pub const MISTAKES: Models = Models { legend: &[WALL_1], slow: &["marks-on-pop"], ..FLAWS };

/// With too few marks the order of the twelve moves decides ties. These many stand for all.
const ORDERS_TRIED: u64 = 12;

fn run(input: &Instance, flaw: Flaw, trace: &mut Trace) -> Prediction {
    let board = Grid::read(input, "board");
    let (is_square, allowed) = (board.rows == board.columns, input.integer("K") as usize);
    let board = &if flaw == SidesSwapped(false) { board.with_sides_swapped() } else { board };
    let allowed = allowed + usize::from(flaw == ExtraJump);
    let (marks, jumps_first) = match flaw {
        SharedVisited(steps_first) => (1, !steps_first),
        JumpedFlag(jumps_first) => (2, jumps_first),
        _ => (allowed + 1, false),
    };
    let search = |steps: [Step; 4], jumps: [Step; 8], trace: &mut Trace| {
        let mut all =
            [steps.map(|step| (step, 0)).as_slice(), &jumps.map(|jump| (jump, 1))].concat();
        all.rotate_left(if jumps_first { steps.len() } else { 0 });
        let moves = |(at, used): (usize, usize)| {
            let landings = all
                .iter()
                .filter_map(move |&(step, cost)| Some((board.step(at, step)?, used + cost)));
            landings.filter(|&(to, used)| board[to] == b'0' && used <= allowed)
        };
        let is_seen =
            |at| !(flaw == OneCell && at == 0 || flaw == SidesSwapped(true) && !is_square);
        let searcher = Searcher::on_boards(trace, board, |used| message!("p1600-jumps", used))
            .remembering(marks);
        searcher.shortest([(0, 0)], moves, |(at, _)| at == board.last() && is_seen(at))
    };
    let result = search(FOUR, JUMPS, trace);
    let told = count_or(result.cost(), -1);
    match flaw {
        SharedVisited(_) | JumpedFlag(_) => (0..ORDERS_TRIED).fold(told, |told, seed| {
            let (mut steps, mut jumps, mut rng) = (FOUR, JUMPS, Rng::new(seed, 0));
            rng.shuffle(&mut steps);
            rng.shuffle(&mut jumps);
            told.or(
                true,
                search(steps, jumps, &mut Trace::off()).cost().map_or(-1, |moves| moves as i64),
            )
        }),
        SidesSwapped(_) => told.or_crash(!is_square, Mishap::Any),
        ExtraJump => told
            .or_crash(result.reached.iter().any(|&(_, (_, used))| used == allowed), Mishap::Index),
        _ => told,
    }
}
