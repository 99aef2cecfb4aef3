//! Damaged pages give an error or a shape that reads their samples, and never a panic.

use banrye_core::{Rng, Value};
use banrye_statement::{Page, infer};

use crate::evidence_on;
use crate::pages::{COPIED, CUT, MARKDOWN, SAVED, TABLED};

const SCRAPS: [&str; 24] = [
    "(",
    ")",
    "≤",
    "\n",
    "입력\n",
    "예제 입력 2\n",
    "$",
    "\\frac{",
    "<sup>",
    "```",
    "^",
    "-",
    "0",
    "99999999999999999999999999999999999999999",
    "이하",
    "의 길이",
    ", ",
    "N",
    "[i]",
    "'",
    "\t",
    "|",
    "/ 0",
    "😀",
];

fn assert_survives(text: &str) {
    let Ok(page) = Page::read(text) else { return };
    let evidence = evidence_on(page);
    let Ok(inference) = infer(&evidence) else { return };
    for sample in &evidence.samples {
        assert_eq!(
            inference.shape.read(&sample.input).map(|it| it.violations()).ok(),
            Some(Vec::new()),
            "{text}"
        );
    }
}

#[test]
fn random_damage() {
    for seed in 0..400 {
        let mut rng = Rng::new(seed, 0);
        let mut text = rng.pick(&[COPIED, SAVED, MARKDOWN, TABLED, CUT]).to_string();
        for _ in 0..=rng.below(5) {
            let start = text.floor_char_boundary(rng.below(text.len()));
            let end = text.floor_char_boundary(start + rng.below(8));
            text.replace_range(start..end, rng.pick(&SCRAPS));
        }
        assert_survives(&text);
    }
}

#[test]
fn long_runs_of_one_thing() {
    for scrap in SCRAPS {
        assert_survives(
            &COPIED.replace("주어진다.\n출력", &format!("{}\n출력", scrap.repeat(3000))),
        );
    }
}
