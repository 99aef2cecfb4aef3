//! Of a power of two the last card stays, and each card beyond that moves the answer on by two.

bind!(solve(N));

fn solve(cards: u32) -> u32 {
    2 * cards - cards.next_power_of_two()
}
