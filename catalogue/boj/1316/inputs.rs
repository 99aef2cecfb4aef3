//! Families of inputs that the shape does not draw.

use crate::generators::*;

pub const EXTRAS: Extras = Extras { families: &[("runs", runs)], ..Extras::NONE };

/// Runs of different letters, where in half of the words some letters come back.
fn runs(size: usize, rng: &mut Rng) -> String {
    let word = |_| {
        let mut letters = shuffled('a'..='z', rng);
        letters.truncate(rng.within(1..=(size + 2).min(26)));
        for _ in 0..rng.pick(&[0, 0, 1, 2]) {
            letters.insert(rng.below(letters.len() + 1), rng.pick(&letters));
        }
        let longest = rng.pick(&[1, 2, 3, size]);
        let run = |letter| vec![letter; rng.within(1..=longest)];
        String::from_iter(letters.into_iter().flat_map(run).take(100))
    };
    let words = (0..size).map(word).unique().collect_vec();
    format!("{}\n{}", words.len(), lines(words))
}
