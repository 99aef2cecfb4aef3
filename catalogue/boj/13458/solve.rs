//! Each room has its chief, and assistants for whoever is left, rounded up.

bind!(solve(A, B, C));

fn solve(rooms: Vec<u64>, per_chief: u64, per_assistant: u64) -> u64 {
    rooms.iter().map(|room| 1 + room.saturating_sub(per_chief).div_ceil(per_assistant)).sum()
}
