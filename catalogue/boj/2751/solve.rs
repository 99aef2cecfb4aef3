//! Any sort that takes O(N log N) at worst will do.

bind!(solve(A));

fn solve(mut numbers: Vec<i32>) -> Vec<i32> {
    numbers.sort_unstable();
    numbers
}
