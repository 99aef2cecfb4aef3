//! Sort once, and each question is a binary search.

bind!(solve(A, X));

fn solve(mut numbers: Vec<i32>, asked: Vec<i32>) -> Vec<u8> {
    numbers.sort_unstable();
    asked.iter().map(|number| numbers.binary_search(number).is_ok().into()).collect()
}
