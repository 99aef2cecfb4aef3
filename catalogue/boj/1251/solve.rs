//! There are few enough pairs of cuts to try them all.

use crate::solving::*;

bind!(solve(word));

fn solve(word: String) -> String {
    let turned = |[i, j]: [usize; 2]| {
        let parts = [&word[..i], &word[i..j], &word[j..]];
        String::from_iter(parts.iter().flat_map(|part| part.chars().rev()))
    };
    (1..word.len()).array_combinations().map(turned).min().expect("there are three letters")
}
