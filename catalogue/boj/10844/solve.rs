//! Count the numbers by their last digit, which follows the digit below it or the one above.

bind!(solve(N));

const MODULUS: u64 = 1_000_000_000;

fn solve(length: usize) -> u64 {
    let mut ending_in = [0, 1, 1, 1, 1, 1, 1, 1, 1, 1];
    for _ in 1..length {
        let count = |digit: usize| ending_in.get(digit).copied().unwrap_or(0);
        ending_in = std::array::from_fn(|i| (count(i.wrapping_sub(1)) + count(i + 1)) % MODULUS);
    }
    ending_in.iter().sum::<u64>() % MODULUS
}
