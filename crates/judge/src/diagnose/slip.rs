//! Plain slips, which show in the form of the wrong answers whatever the problem is.

use std::collections::HashSet;

use banrye_core::Comparison;

use crate::Verdict;
use crate::observation::Observation;

/// With fewer different right answers among the failures, extra output may hold them by chance.
const LEAST_ANSWERS: usize = 3;
/// Decimals that are nearer than this differ only in their last digits.
const NEAR: f64 = 1e-6;

/// A slip that the wrong answers show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slip {
    /// A function prints the right answer, and returns the same thing whatever the input.
    PrintsInstead,
    /// A function returns the right value as text.
    ReturnsText,
    /// The right answer is there, with other output round it.
    ExtraOutput,
    /// A program never prints anything.
    Silent,
    /// It prints the character whose code is the right answer.
    Character,
    /// Only the spaces and the line breaks differ.
    Spacing,
    /// The numbers differ only in their last decimals.
    LastDigits,
    /// The answer is the right one, cut to 32 bits.
    Overflow,
    /// Each case of the counterexample is answered rightly when it stands alone.
    CarriesOver,
}

pub(crate) fn slip(
    seen: &[&Observation],
    failure: &Observation,
    comparison: Comparison,
) -> Option<Slip> {
    let wrong =
        Vec::from_iter(seen.iter().copied().filter(|it| it.verdict == Verdict::WrongAnswer));
    let all = |holds: &dyn Fn(&Observation) -> bool| wrong.iter().all(|observed| holds(observed));
    let answers = HashSet::<&str>::from_iter(wrong.iter().map(|observed| &*observed.expected));
    let is_varied = answers.len() >= LEAST_ANSWERS.min(seen.len());
    let is_constant = all(&|it| it.run.answer == failure.run.answer);
    let as_text = |it: &Observation| serde_json::from_str::<String>(&it.run.answer).ok();
    Some(match () {
        () if failure.verdict != Verdict::WrongAnswer => return None,
        () if comparison.json && is_constant && all(&prints_the_answer) => Slip::PrintsInstead,
        () if comparison.json
            && as_text(failure).is_some_and(|it| comparison.accepts(&failure.expected, &it)) =>
        {
            Slip::ReturnsText
        }
        () if is_cut_to_32_bits(failure, comparison) => Slip::Overflow,
        () if comparison.tolerance.is_none()
            && all(&|it| comparison.within(NEAR).accepts(&it.expected, &it.run.answer))
            && failure.expected.contains('.') =>
        {
            Slip::LastDigits
        }
        () if comparison.json => return None,
        () if comparison
            .difference(&failure.expected, &failure.run.answer)
            .is_some_and(|it| it.is_spacing) =>
        {
            Slip::Spacing
        }
        () if seen.iter().all(|it| it.run.answer.is_empty()) => Slip::Silent,
        () if wrong.iter().any(|it| is_character(it) == Some(true))
            && all(&|it| is_character(it) != Some(false)) =>
        {
            Slip::Character
        }
        () if (is_varied || wrong.len() == seen.len() && answers.len() > 1)
            && all(&has_extra_output) =>
        {
            Slip::ExtraOutput
        }
        () => return None,
    })
}

/// Each language prints a list in its own way, so only the letters and the numbers count.
fn prints_the_answer(observed: &Observation) -> bool {
    let bare = |text: &str| {
        String::from_iter(text.to_lowercase().chars().filter(|&c| c.is_alphanumeric() || c == '-'))
    };
    let printed = &observed.run.printed;
    !printed.trim().is_empty() && bare(printed).ends_with(&bare(&observed.expected))
}

fn is_cut_to_32_bits(observed: &Observation, comparison: Comparison) -> bool {
    let (expected, actual) = (&*observed.expected, observed.run.answer.as_str());
    let tokens = comparison
        .difference(expected, actual)
        .map(|it| (&expected[it.expected], &actual[it.actual]));
    let numbers = tokens
        .and_then(|(right, given)| right.parse::<i128>().ok().zip(given.parse::<i128>().ok()));
    numbers.is_some_and(|(right, given)| right != given && (right - given) % (1 << 32) == 0)
}

/// `None` where it cannot be told: the code is that of a space, or outside ASCII.
fn is_character(observed: &Observation) -> Option<bool> {
    let code = |token: &str| {
        token.parse().ok().filter(|code: &u8| code.is_ascii() && !code.is_ascii_whitespace())
    };
    let codes: Option<Vec<u8>> = observed.expected.split_whitespace().map(code).collect();
    Some(observed.run.answer.bytes().filter(|byte| !byte.is_ascii_whitespace()).eq(codes?))
}

/// Whether the right lines are all there in order, each perhaps after a prompt or a label.
fn has_extra_output(observed: &Observation) -> bool {
    let mut given = observed.run.answer.lines().map(str::trim);
    let ends_with = |line: &str, right: &str| {
        line.strip_suffix(right).is_some_and(|label| {
            label.is_empty()
                || label.contains(char::is_alphabetic) && label.ends_with([' ', ':', '='])
        })
    };
    observed.expected.lines().map(str::trim).all(|right| given.any(|line| ends_with(line, right)))
}
