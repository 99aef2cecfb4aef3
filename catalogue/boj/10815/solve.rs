//! Sort the cards once, and each question is a binary search.

use crate::solving::*;

bind!(solve(card, X));

fn solve(mut cards: Vec<i32>, asked: Vec<i32>) -> String {
    cards.sort_unstable();
    line(asked.iter().map(|number| u8::from(cards.binary_search(number).is_ok())))
}
