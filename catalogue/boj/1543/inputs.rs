//! Families of inputs that the shape does not draw.

use crate::generators::*;

pub const EXTRAS: Extras = Extras { families: &[("pieces", pieces)], ..Extras::NONE };

/// The document is made of the word, its beginnings and its ends, so matches overlap and break off.
fn pieces(size: usize, rng: &mut Rng) -> String {
    let (letters, longest) = (rng.pick(&["a", "ab", "ab", "abz ", "ab "]), rng.pick(&[3, 6, 50]));
    let closed = |text: &str| {
        let text = text.replace("  ", " a");
        format!("{:a<1$}", text.trim(), text.len())
    };
    let sought = closed(&word(rng.within(1..=longest.min(size)), letters, rng));
    let mut document = String::new();
    while document.len() < size {
        let cut = rng.below(sought.len());
        let stray = word(1, letters, rng);
        document += rng.pick(&[&sought, &sought[..cut], &sought[cut..], &stray]);
    }
    format!("{}\n{sought}", closed(&document[..size]))
}
