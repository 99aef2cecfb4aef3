//! The literals that a failure and its problem suggest.

use banrye_repair::Hints;

use crate::Failure;
use crate::observation::Key;

const MOST_WORDS: usize = 8;
const MOST_CONSTANTS: usize = 12;

pub(super) fn of(failure: &Failure, rights: &[String]) -> Hints {
    let (expected, given) = (&failure.expected, &failure.run.answer);
    let others = failure.others.failing.iter().chain(&failure.others.passing).take(200);
    let others = others.filter_map(|input| failure.others.answers.get(&Key::of(input)));
    let answers = words(expected).take(MOST_WORDS).chain(others.flat_map(|it| words(it).take(1)));
    let difference = words(given).zip(words(expected)).find(|(given, right)| given != right);

    // An answer that lacks its remainder is the right one and a multiple of the modulus.
    let excess = difference
        .and_then(|(given, right)| given.parse::<i128>().ok()?.checked_sub(right.parse().ok()?));
    let moduli = [1_000_000_007, 998_244_353, 1_000_000_009, 1_234_567, 10_007];
    let moduli =
        moduli.into_iter().filter(|&it| excess.is_some_and(|excess| excess % i128::from(it) == 0));
    let written =
        rights.iter().flat_map(|text| text.split(|c: char| !c.is_alphanumeric() && c != '_'));
    let written = written.filter_map(|word| word.replace('_', "").parse::<i64>().ok());
    Hints {
        answers: distinct(answers.map(str::to_owned), MOST_WORDS),
        difference: difference.map(|pair| <[&str; 2]>::from(pair).map(str::to_owned)),
        inputs: distinct(words(failure.input.text()).take(200).map(str::to_owned), MOST_WORDS),
        constants: distinct(moduli.chain(written.filter(|&number| number > 2)), MOST_CONSTANTS),
    }
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| c.is_whitespace() || "[],\"".contains(c)).filter(|word| !word.is_empty())
}

fn distinct<T: PartialEq>(items: impl Iterator<Item = T>, most: usize) -> Vec<T> {
    items.fold(Vec::new(), |mut kept, item| {
        kept.extend((kept.len() < most && !kept.contains(&item)).then_some(item));
        kept
    })
}
