//! After sorting by length and then by letters, equal words are neighbours.

use crate::solving::*;

bind!(solve(word));

fn solve(words: Vec<String>) -> Vec<String> {
    words.into_iter().sorted_by(|a, b| (a.len(), a).cmp(&(b.len(), b))).dedup().collect()
}
