//! The numbers differ, so each has at most one partner; count a pair at its smaller number.

bind!(solve(a, x));

fn solve(mut numbers: Vec<i32>, sum: i32) -> usize {
    numbers.sort_unstable();
    let smaller = numbers.iter().filter(|&number| 2 * number < sum);
    smaller.filter(|&number| numbers.binary_search(&(sum - number)).is_ok()).count()
}
