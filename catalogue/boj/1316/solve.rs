//! Once each run is cut to one letter, a group word repeats none.

use crate::solving::*;

bind!(solve(word));

fn solve(words: Vec<String>) -> usize {
    words.iter().filter(|word| word.bytes().dedup().all_unique()).count()
}
