//! The words are the nodes of a graph, joined where they differ in one letter.

use banrye_core::{Message, message};

use crate::solving::*;

bind!(solution, rule = violation);

fn solution(begin: String, target: String, mut words: Vec<String>) -> usize {
    words.insert(0, begin);
    let is_step = |from: usize, to: usize| {
        words[from].bytes().zip(words[to].bytes()).filter(|(a, b)| a != b).count() == 1
    };
    let moves =
        |[from]: [usize; 1]| (1..words.len()).filter(move |&to| is_step(from, to)).map(|to| [to]);
    fewest_moves([words.len()], [0], moves, |[at]| words[at] == target).unwrap_or(0)
}

fn violation(begin: String, target: String, _words: Vec<String>) -> Option<Message> {
    (begin == target).then(|| message!("p43163-same-words"))
}
