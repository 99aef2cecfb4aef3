//! Each square has one number, however many routes pass it, and the 4^10 games are all tried.

bind!(solve(dice));

const GOAL: usize = 21;
/// The start, the outer ring and the goal, then the three shortcuts, then the way that they share.
const SCORES: [u32; 33] = [
    0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32, 34, 36, 38, 40, 0, 13, 16, 19,
    22, 24, 28, 27, 26, 25, 30, 35,
];

fn solve(dice: Vec<u8>) -> u32 {
    best(&dice, [0; 4])
}

fn best(dice: &[u8], pieces: [usize; 4]) -> u32 {
    let [roll, later @ ..] = dice else { return 0 };
    // Pieces that wait at the start are alike, so only the first of them is tried.
    let movable = (0..4).filter(|&i| pieces[i] != GOAL && !pieces[..i].contains(&pieces[i]));
    let scores = movable.filter_map(|i| {
        let to = (1..*roll).fold(first_step(pieces[i]), |at, _| red_arrow(at));
        if to != GOAL && pieces.contains(&to) {
            return None;
        }
        let mut moved = pieces;
        moved[i] = to;
        Some(SCORES[to] + best(later, moved))
    });
    scores.max().expect("the foremost piece can move, and ten rolls cannot finish all four")
}

fn first_step(from: usize) -> usize {
    match from {
        5 => 22,
        10 => 25,
        15 => 27,
        _ => red_arrow(from),
    }
}

fn red_arrow(from: usize) -> usize {
    match from {
        GOAL => GOAL,
        24 | 26 => 30,
        32 => 20,
        _ => from + 1,
    }
}
