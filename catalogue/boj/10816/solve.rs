//! Among the sorted cards, those with one number lie between two binary searches.

use crate::solving::*;

bind!(solve(card, X));

fn solve(mut cards: Vec<i32>, asked: Vec<i32>) -> String {
    cards.sort_unstable();
    let below = |number| cards.partition_point(|&card| card < number);
    line(asked.into_iter().map(|number| below(number + 1) - below(number)))
}
