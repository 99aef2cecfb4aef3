//! A sum ends in 1, 2 or 3, so each count is the sum of the three before it.

bind!(solve(n));

fn solve(cases: Vec<usize>) -> Vec<u32> {
    let ways = |n| (0..n).fold([0, 0, 1], |[a, b, c], _| [b, c, a + b + c])[2];
    cases.into_iter().map(ways).collect()
}
