//! The two counts are neighbouring Fibonacci numbers.

bind!(solve(N));

fn solve(cases: Vec<usize>) -> Vec<[u32; 2]> {
    let counts = |n| (0..n).fold([1, 0], |[zeros, ones], _| [ones, zeros + ones]);
    cases.into_iter().map(counts).collect()
}
