//! Every move takes an odd number, so the parity of N settles who moves last.

bind!(solve(N));

fn solve(stones: u32) -> &'static str {
    if stones.is_multiple_of(2) { "CY" } else { "SK" }
}
