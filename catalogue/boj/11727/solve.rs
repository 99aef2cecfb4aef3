//! A tiling ends in one upright tile, or in a square that is filled in either of two ways.

bind!(solve(n));

fn solve(width: usize) -> u32 {
    (0..width).fold((0, 1), |(before, last), _| (last, (last + 2 * before) % 10_007)).1
}
