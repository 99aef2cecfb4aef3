//! Why a right program's answer may not be held against a learner. It came from a blog.

use banrye_core::Comparison;
use banrye_runner::Fault;

/// What a program gives where it found nothing, or left a value as it began.
const MARKERS: [&[&str]; 6] = [
    &["null", "None", "undefined", "nil", "(null)"],
    &["nan", "NaN", "-nan"],
    &["inf", "-inf", "Infinity", "-Infinity"],
    &["-2147483648", "-9223372036854775808"],
    &["2147483647", "9223372036854775807"],
    &["[]", "\"\""],
];

/// A reason not to believe the reference on one input.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Doubt {
    /// The right program of this name gives something of a form that no sample has.
    OddAnswer(String),
    /// A checked build of it stops with this fault.
    Faulty(String, Fault),
    /// Its answer is the learner's, cut to fit a type.
    CutShort(String),
    /// The checker rejects its answer.
    Rejected(String),
    /// The right program of this name gives this other answer, and there is no majority.
    Contested(String, String),
    /// Several answers are right, and nothing can tell which.
    ManyAnswers,
    /// The input lacks something that every sample has, and that may be a rule.
    Unlike,
}

/// The odd forms in an answer, a bit for each: the markers, and last that there is nothing at all.
pub(super) fn odd_forms(answer: &str) -> u8 {
    let whole = answer.trim();
    let words = whole.split(|c: char| c.is_whitespace() || "[],\"".contains(c)).chain([whole]);
    let marker = |word: &str| MARKERS.iter().position(|alike| alike.contains(&word));
    let places = words.filter_map(marker).chain(whole.is_empty().then_some(MARKERS.len()));
    places.fold(0, |forms, place| forms | 1 << place)
}

/// Whether `expected` first differs from `output` by having wrapped round, or by having lost the
/// digits that a double cannot hold.
pub(super) fn is_cut_short(expected: &str, output: &str, comparison: Comparison) -> bool {
    let Some(place) = comparison.difference(expected, output) else { return false };
    let (right, Ok(given)) = (&expected[place.expected], output[place.actual].parse::<i128>())
    else {
        return false;
    };
    let has_wrapped = |right: i128| {
        right != given && (right == (given as i32).into() || right == (given as i64).into())
    };
    let is_rounded = |right: f64| right.abs() >= 2f64.powi(53) && right == given as f64;
    // A learner's number that is itself a double's is the one that was rounded.
    let is_exact = given as f64 as i128 != given;
    right.parse().is_ok_and(has_wrapped) || is_exact && right.parse().is_ok_and(is_rounded)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_markers_and_emptiness_are_odd() {
        for odd in ["", " \n", "None", "1\nnull\n", "[]", "\"\"", "[3,-2147483648]", "inf"] {
            assert_ne!(odd_forms(odd), 0, "{odd}");
        }
        for plain in ["0", "-1", "NONE", "[[],[1]]", "nullable", "2147483646"] {
            assert_eq!(odd_forms(plain), 0, "{plain}");
        }
        assert_eq!(odd_forms("None"), odd_forms("null"));
    }

    #[test]
    fn an_answer_is_cut_short_only_if_the_other_is_the_longer() {
        for (expected, output, is_cut) in [
            ("1 -2147483646", "1 2147483650", true),
            ("2147483650", "-2147483646", false),
            ("0", "18446744073709551616", true),
            ("9007199254740992", "9007199254740993", true),
            ("9007199254740993", "9007199254740992", false),
            ("5", "6", false),
        ] {
            assert_eq!(is_cut_short(expected, output, Comparison::default()), is_cut, "{expected}");
        }
    }
}
