//! A tiling ends in one upright tile or in two flat ones, which gives the Fibonacci numbers.

bind!(solve(n));

fn solve(width: usize) -> u32 {
    (0..width).fold((0, 1), |(before, last), _| (last, (last + before) % 10_007)).1
}
