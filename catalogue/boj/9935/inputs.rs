//! Families of inputs that the shape does not draw.

use crate::generators::*;

pub const EXTRAS: Extras =
    Extras { families: &[("chained", chained), ("nested", nested)], ..Extras::NONE };

fn bomb(length: usize, rng: &mut Rng) -> String {
    let letters = shuffled(('a'..='z').chain('A'..='Z').chain('0'..='9'), rng);
    String::from_iter(&letters[..length])
}

/// Bombs inside bombs, at times with stray letters that keep some from going off.
fn chained(size: usize, rng: &mut Rng) -> String {
    let longest = rng.pick(&[2, 3, 4, 36]).min(size);
    let (bomb, strays) = (bomb(rng.within(1..=longest), rng), rng.pick(&[0, 5, 20]));
    let (mut text, mut owed) = (String::new(), Vec::new());
    while text.len() < size {
        let room = size - text.len() - owed.len();
        if room >= bomb.len() && (owed.is_empty() || rng.below(bomb.len()) == 0) {
            owed.extend(bomb.chars().rev());
        } else if owed.is_empty() || room > 0 && rng.percent(strays) {
            owed.extend(word(1, &format!("{bomb}x"), rng).chars());
        }
        text.extend(owed.pop());
    }
    format!("{text}\n{bomb}")
}

/// Each explosion makes just one more, which is the worst for replacing until nothing changes.
fn nested(size: usize, rng: &mut Rng) -> String {
    let bomb = bomb(2, rng);
    format!("{}{}\n{bomb}", bomb[..1].repeat(size.div_ceil(2)), bomb[1..].repeat(size / 2))
}
