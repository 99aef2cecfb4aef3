//! A stair is reached by a jump, or by a step from a stair that was reached by a jump.

bind!(solve(score));

fn solve(scores: Vec<u32>) -> u32 {
    // The best scores on the last two stairs, and on the last if a jump led to it.
    let (mut before, mut last, mut jumped) = (0, 0, 0);
    for score in scores {
        (before, last, jumped) = (last, before.max(jumped) + score, before + score);
    }
    last
}
