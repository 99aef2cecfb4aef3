//! Damaged shapes and damaged inputs are read or refused, and never panic.

use banrye_core::{Rng, Value};
use banrye_shape::Shape;

use crate::{ladder, shape};

const SCRAPS: [&str; 16] = [
    "0",
    "-1",
    "9",
    "99999999999999999999",
    "10^18",
    "\n",
    " ",
    "[",
    "]",
    "\"",
    ",",
    "*",
    "..",
    "N",
    "가",
    "\0",
];

/// The text with one stretch cut out, repeated or replaced.
fn damaged(text: &str, rng: &mut Rng) -> String {
    let start = text.floor_char_boundary(rng.below(text.len() + 1));
    let end = text.floor_char_boundary(start + rng.below(8));
    let repeated = text[start..end].repeat(2);
    let middle = ["", &repeated, SCRAPS[rng.below(SCRAPS.len())]][rng.below(3)];
    [&text[..start], middle, &text[end..]].concat()
}

/// Whether it is read. What is read must be written so that it reads the same.
fn reads(shape: &Shape, text: &str) -> bool {
    let Ok(instance) = shape.read(text) else { return false };
    if instance.violations().is_empty() {
        assert_eq!(
            shape.read(&instance.text()).map(|again| again.text()),
            Ok(instance.text()),
            "{text:?}"
        );
    }
    true
}

#[test]
fn damage_is_read_or_refused() {
    let (mut rng, mut outcomes) = (Rng::new(11, 0), [[0; 2]; 2]);
    for text in include_str!("shapes.txt").split("---") {
        let whole = shape(text);
        let input = whole.draw(0, ladder(&whole)[0] + 2, &mut rng).text();
        for _ in 0..40 {
            outcomes[0][usize::from(reads(&whole, &damaged(&input, &mut rng)))] += 1;
            let parsed = Shape::parse(&damaged(text, &mut rng));
            outcomes[1][usize::from(parsed.is_ok_and(|shape| reads(&shape, &input)))] += 1;
        }
    }
    assert!(outcomes.as_flattened().iter().all(|&count| count > 100), "{outcomes:?}");
}
