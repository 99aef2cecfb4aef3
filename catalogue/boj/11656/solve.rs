//! There are few enough suffixes to sort them as they are.

use crate::solving::*;

bind!(solve(S));

fn solve(word: String) -> String {
    lines((0..word.len()).map(|start| &word[start..]).sorted())
}
