//! Keep the best score for each choice in the latest column: the top, the bottom or neither.

bind!(solve(top, bottom));

fn solve(top: Vec<u32>, bottom: Vec<u32>) -> u32 {
    let (mut neither, mut upper, mut lower) = (0_u32, 0, 0);
    for (top, bottom) in top.into_iter().zip(bottom) {
        (neither, upper, lower) =
            (u32::max(upper, lower), neither.max(lower) + top, neither.max(upper) + bottom);
    }
    upper.max(lower)
}
