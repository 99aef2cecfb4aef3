//! Subtracting only pays as the way to the next multiple of 2 or of 3.

bind!(solve(N));

fn solve(number: u32) -> u32 {
    if number <= 1 {
        return 0;
    }
    let by = |divisor| number % divisor + 1 + solve(number / divisor);
    by(2).min(by(3))
}
