//! Families of inputs that the shape does not draw.

use crate::generators::*;

pub const EXTRAS: Extras = Extras { families: &[("terms", terms)], ..Extras::NONE };

fn terms(size: usize, rng: &mut Rng) -> String {
    let (longest, digits) =
        (rng.pick(&[1, 2, 5, 5]), rng.pick(&["123456789", "0123456789", "009"]));
    let (mut formula, signs) = (String::new(), rng.pick(&["+", "-", "+-", "+-", "++-"]));
    while formula.len() < size {
        formula += &word(rng.within(1..=longest), digits, rng);
        formula += &word(1, signs, rng);
    }
    formula[..size - 1].to_owned() + &word(1, "123456789", rng)
}
