//! Whether an output is the right answer, and where it first is not.

use std::ops::Range;

use serde_json::Value;

/// How an output is held against the right answer. The default is Baekjoon's way.
///
/// The tokens must be the same, and so must the space between them, but for the ends of lines and
/// of the text. Unless the right answer is laid out with indents or runs of spaces, one line break
/// may stand for one space, and one space for one line break.
///
/// Only ASCII space parts tokens, so any other invisible character makes a difference, as it does
/// on a judge.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Comparison {
    /// Whether both are JSON values, as the results of `solution()` are. Then `1.0` is `1`, and
    /// `"1"` is not.
    pub json: bool,
    /// How far a number may be off, absolutely or relatively.
    pub tolerance: Option<f64>,
}

/// The first tokens that differ, as byte ranges. A text that ends too soon has an empty range there.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Difference {
    /// In the right answer.
    pub expected: Range<usize>,
    /// In the output.
    pub actual: Range<usize>,
    /// Whether all the tokens are alike, and these are the first spaces between them that differ.
    pub is_spacing: bool,
}

/// The space before a token, without what stands at the ends of lines.
#[derive(Clone, PartialEq)]
struct Gap<'a> {
    breaks: usize,
    spaces: &'a str,
}

impl Gap<'_> {
    fn is_single(&self) -> bool {
        self.breaks + self.spaces.len() == 1
    }
}

/// Each token's gap, and where the token starts.
fn gaps(text: &str) -> impl Iterator<Item = (Gap<'_>, usize)> {
    let mut end = 0;
    text.split_ascii_whitespace().map(move |token| {
        let start = token.as_ptr().addr() - text.as_ptr().addr();
        let gap = &text[std::mem::replace(&mut end, start + token.len())..start];
        let spaces = gap.rsplit(['\n', '\r']).next().unwrap_or_default();
        (Gap { breaks: gap.matches('\n').count(), spaces }, start)
    })
}

/// The first gaps that differ, in texts whose tokens are alike.
fn spacing_difference(expected: &str, actual: &str) -> Option<Difference> {
    let is_laid_out = Comparison::is_laid_out(expected);
    let mut pairs = gaps(expected).zip(gaps(actual)).enumerate();
    let (_, ((wanted, left), (given, right))) =
        pairs.find(|(place, ((wanted, _), (given, _)))| {
            wanted != given
                && (is_laid_out || *place == 0 || !wanted.is_single() || !given.is_single())
        })?;
    let (expected, actual) = (left - wanted.spaces.len()..left, right - given.spaces.len()..right);
    Some(Difference { expected, actual, is_spacing: true })
}

impl Comparison {
    /// This comparison with a tolerance.
    #[must_use]
    pub fn within(self, tolerance: f64) -> Self {
        Self { tolerance: Some(tolerance), ..self }
    }

    /// Whether an answer has an indent or a run of spaces, and so is a picture or a table.
    pub fn is_laid_out(answer: &str) -> bool {
        answer.lines().map(str::trim_ascii_end).any(|it| it.starts_with(' ') || it.contains("  "))
    }

    /// Whether `actual` counts as `expected`. O(length).
    ///
    /// ```
    /// # use banrye_core::Comparison;
    /// assert!(Comparison::default().accepts("1 2\n", "1\n2"));
    /// assert!(!Comparison::default().accepts(" *\n**", "*\n**"));
    /// ```
    pub fn accepts(self, expected: &str, actual: &str) -> bool {
        self.difference(expected, actual).is_none()
    }

    /// Where `actual` first departs from `expected`, if it does. O(length).
    pub fn difference(self, expected: &str, actual: &str) -> Option<Difference> {
        if expected == actual {
            return None;
        }
        let (mut wanted, mut given) = (self.tokens(expected), self.tokens(actual));
        let end = |text: &str| text.trim_ascii_end().len()..text.trim_ascii_end().len();
        loop {
            match (wanted.next(), given.next()) {
                (None, None) if self.json => return None,
                (None, None) => return spacing_difference(expected, actual),
                (Some(left), Some(right))
                    if self.is_same(&expected[left.clone()], &actual[right.clone()]) => {}
                (left, right) => {
                    return Some(Difference {
                        expected: left.unwrap_or(end(expected)),
                        actual: right.unwrap_or(end(actual)),
                        is_spacing: false,
                    });
                }
            }
        }
    }

    /// In JSON a string is one token whatever it holds, and so is each bracket and comma.
    fn tokens(self, text: &str) -> impl Iterator<Item = Range<usize>> {
        let (bytes, mut at) = (text.as_bytes(), 0);
        let is_mark = move |byte: &u8| self.json && b"[],".contains(byte);
        std::iter::from_fn(move || {
            let start = at + bytes[at..].iter().position(|byte| !byte.is_ascii_whitespace())?;
            let mut rest = bytes[start + 1..].iter();
            let length = match bytes[start] {
                b'"' if self.json => {
                    let mut escaped = false;
                    let closes = |&byte: &u8| {
                        let closes = !escaped && byte == b'"';
                        escaped = !escaped && byte == b'\\';
                        closes
                    };
                    rest.position(closes).map(|quote| quote + 1)
                }
                first if is_mark(&first) => Some(0),
                _ => rest.position(|byte| byte.is_ascii_whitespace() || is_mark(byte)),
            };
            at = length.map_or(bytes.len(), |length| start + 1 + length);
            Some(start..at)
        })
    }

    fn is_same(self, expected: &str, actual: &str) -> bool {
        if expected == actual {
            return true;
        }
        let number = |token: &str| token.parse().ok().filter(|number: &f64| number.is_finite());
        match (number(expected), number(actual), self.tolerance) {
            (Some(right), Some(given), Some(tolerance)) => {
                // Decimal tolerances have no exact binary form, so a value on the edge needs slack.
                (right - given).abs() <= tolerance * right.abs().max(1.0) * (1.0 + 1e-9)
            }
            // Neighbouring 64-bit integers share a float.
            (Some(right), Some(given), None) => {
                let both_whole = expected.parse::<i128>().is_ok() && actual.parse::<i128>().is_ok();
                self.json && right == given && (!both_whole || right == 0.0)
            }
            _ => {
                let text = |token| serde_json::from_str(token).ok().filter(Value::is_string);
                self.json && text(expected).is_some_and(|right| Some(right) == text(actual))
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const TEXT: Comparison = Comparison { json: false, tolerance: None };
    const JSON: Comparison = Comparison { json: true, tolerance: None };
    const CLOSE: Comparison = Comparison { json: false, tolerance: Some(1e-6) };

    #[test]
    fn values_keep_their_type_and_their_digits() {
        for (comparison, expected, actual, is_accepted) in [
            (TEXT, "1 2\n", "1\r\n2", true),
            (TEXT, "0", "\u{feff}0", false),
            (TEXT, "1 2", "1\u{a0}2", false),
            (TEXT, "1", "01", false),
            (JSON, "[1,2]", "[1.0, 2]", true),
            (JSON, "1", "\"1\"", false),
            (JSON, "1", "1.5", false),
            (JSON, "[[1],[2]]", "[[1,2]]", false),
            (JSON, "\"a b\"", "\"a  b\"", false),
            (JSON, "\"가\"", "\"\\uac00\"", true),
            (JSON, "9007199254740992", "9007199254740993", false),
            (CLOSE, "0.5", "0.500001", true),
            (CLOSE, "0.5", "0.500002", false),
            (CLOSE, "2000000", "2000001.5", true),
            (CLOSE, "1", "nan", false),
        ] {
            assert_eq!(comparison.accepts(expected, actual), is_accepted, "{expected} {actual}");
        }
    }

    #[test]
    fn space_counts_as_it_does_on_the_judge() {
        for (expected, actual, is_accepted) in [
            ("1 2\n3", "1 2  \n3 \n\n\n", true),
            ("1 2\n3 \n\n", "1\n2 3", true),
            (" *\n**", " * \r\n**\r\n", true),
            ("a\n\nb", "a \n \nb", true),
            ("", " \n", true),
            (" *\n**", "*\n**", false),
            (" *\n**", " * **", false),
            ("*  *", "* *", false),
            (" 1", "1", false),
            ("*\n**", " *\n**", false),
            ("1 2", "1  2", false),
            ("1", "\n1", false),
            ("a\n\nb", "a\nb", false),
        ] {
            assert_eq!(TEXT.accepts(expected, actual), is_accepted, "{expected:?} {actual:?}");
        }
        let found = TEXT.difference("#\n  #", "#\n #").unwrap();
        assert_eq!((found.expected, found.actual, found.is_spacing), (2..4, 2..3, true));
    }

    #[test]
    fn the_first_difference_is_placed_in_both_texts() {
        let places = |expected, actual| {
            TEXT.difference(expected, actual).map(|found| (found.expected, found.actual))
        };
        assert_eq!(places("1 22 3", "1\n\n4 5"), Some((2..4, 3..4)));
        assert_eq!(places("1 2", "1\n"), Some((2..3, 1..1)));
    }
}
