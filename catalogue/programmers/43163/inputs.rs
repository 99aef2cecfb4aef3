//! Families of inputs that the shape does not draw.

use crate::generators::*;

pub const EXTRAS: Extras =
    Extras { families: &[("ladder", ladder), ("chain", chain), ("crowd", crowd)], ..Extras::NONE };

/// Each word is `made` from those before it. The first begins, and one of the last is the target.
fn write(size: usize, rng: &mut Rng, made: impl Fn(&[Vec<u8>], &mut Rng) -> Vec<u8>) -> String {
    let mut words =
        vec![Vec::from_iter((0..rng.within(3..=size.min(10))).map(|_| b'a' + rng.below(3) as u8))];
    let wanted = size + 1 + usize::from(rng.percent(20));
    while words.len() < wanted {
        let word = made(&words, rng);
        words.extend((!words.contains(&word)).then_some(word));
    }
    let words = Vec::from_iter(words.iter().map(|word| String::from_utf8_lossy(word)));
    let mut listed = words[1..=size].to_vec();
    rng.shuffle(&mut listed);
    json!({ "begin": words[0], "target": words[wanted - 1 - rng.below(2)], "words": listed })
        .to_string()
}

fn changed(word: &[u8], at: usize, letters: usize, rng: &mut Rng) -> Vec<u8> {
    [&word[..at], &[b'a' + rng.below(letters) as u8], &word[at + 1..]].concat()
}

/// Words near one another, and now and then one that is two changes away.
fn ladder(size: usize, rng: &mut Rng) -> String {
    write(size, rng, |words, rng| {
        let (word, changes) = (words[rng.below(words.len())].clone(), rng.pick(&[1, 1, 1, 2]));
        (0..changes).fold(word, |word, _| changed(&word, rng.below(word.len()), 3 + size / 3, rng))
    })
}

/// One long chain, for the greatest answers.
fn chain(size: usize, rng: &mut Rng) -> String {
    write(size, rng, |words, rng| {
        changed(&words[words.len() - 1], words.len() % words[0].len(), 26, rng)
    })
}

/// Words that differ at one place only, among which there are very many chains.
fn crowd(size: usize, rng: &mut Rng) -> String {
    write(size, rng, |words, rng| changed(&words[0], words.len() / 20, 26, rng))
}
