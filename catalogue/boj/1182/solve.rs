//! There are only about a million subsets, and the empty one does not count.

bind!(solve(S, A));

fn solve(wanted: i32, numbers: Vec<i32>) -> usize {
    ways(wanted, &numbers) - usize::from(wanted == 0)
}

fn ways(wanted: i32, numbers: &[i32]) -> usize {
    match numbers {
        [] => usize::from(wanted == 0),
        [first, rest @ ..] => ways(wanted, rest) + ways(wanted - first, rest),
    }
}
