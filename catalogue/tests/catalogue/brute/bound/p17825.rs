//! A piece is the list of scores still on its way, and every position after each roll is kept.

use std::collections::HashMap;

bind!(solve(dice));

pub const LARGEST: usize = 5;

const RING: &[u32] =
    &[0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32, 34, 36, 38, 40];
const SHORTCUTS: [&[u32]; 3] = [
    &[10, 13, 16, 19, 25, 30, 35, 40],
    &[20, 22, 24, 25, 30, 35, 40],
    &[30, 28, 27, 26, 25, 30, 35, 40],
];

fn solve(dice: Vec<usize>) -> u32 {
    let mut games = HashMap::from([([RING; 4], 0)]);
    for roll in dice {
        let mut next = HashMap::new();
        for (pieces, score) in games {
            for i in (0..4).filter(|&i| !pieces[i].is_empty()) {
                let mut way = pieces[i].get(roll..).unwrap_or_default();
                if let Some(blue) = (0..3).find(|blue| way == &RING[5 * blue + 5..]) {
                    way = SHORTCUTS[blue];
                }
                if way.is_empty() || !pieces.contains(&way) {
                    let mut moved = pieces;
                    moved[i] = way;
                    moved.sort();
                    let best = next.entry(moved).or_insert(0);
                    *best = u32::max(*best, score + way.first().unwrap_or(&0));
                }
            }
        }
        games = next;
    }
    games.into_values().max().unwrap()
}
