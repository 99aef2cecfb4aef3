//! How a problem is judged, as far as its page says. None of it depends on the input's layout.

use std::time::Duration;

use lazy_regex::{regex, regex_captures, regex_is_match};

/// What a statement says of the judging.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Terms {
    /// The time limit for C and C++.
    pub time_limit: Option<Duration>,
    /// The memory limit in MiB.
    pub memory_limit_mb: Option<u64>,
    /// How far a number in an answer may be off.
    pub tolerance: Option<f64>,
    /// Whether any of several answers is accepted.
    pub many_answers: bool,
}

impl Terms {
    /// `top` is what stands above the statement, and `body` the statement in plain notation.
    pub(super) fn read(top: &str, body: &str) -> Self {
        let tolerance = tolerance(body);
        let is_special = regex_is_match!("(?i)스페셜 ?저지|special judge", top);
        Self {
            time_limit: time_limit(top).or_else(|| time_limit(body)),
            memory_limit_mb: memory_limit_mb(top).or_else(|| memory_limit_mb(body)),
            tolerance,
            many_answers: allows_any(body) || is_special && tolerance.is_none(),
        }
    }

    /// Whether all that a sentence says is one of the terms.
    pub(crate) fn are_all_of(sentence: &str) -> bool {
        let is_resource = regex_is_match!(
            r"(?i)^\W*(?:(?:시간|메모리) ?제한|제한 ?(?:시간|메모리)|(?:time|memory) limit|(?:시간|메모리) ?:|\d[\d.]* ?(?:초|s|sec|seconds?|MB)(?:[ (\t]|$)|언어별|주어진 조건 외)",
            sentence
        );
        tolerance(sentence).is_some()
            || allows_any(sentence)
            || is_resource && !sentence.contains(['≤', '<'])
    }
}

fn allows_any(text: &str) -> bool {
    regex_is_match!(
        r"(?i)아무 ?(?:거나|것이나)|아무 [가-힣 ]{1,10}나 출력|그 ?중 (?:아무|하나[만를] |한 ?가지[만를])|(?:어느|어떤) (?:것을|것이든|답을)[^.]{0,12}(?:도|든) |스페셜 ?저지|special judge|(?:print|output|return) any|any (?:one )?of them|any (?:valid|such) ",
        text
    )
}

fn time_limit(text: &str) -> Option<Duration> {
    // SWEA gives the time of all its cases together, language by language.
    let (whole, amount, unit) = regex_captures!(
        r"(?i)(?:시간 ?제한|제한 ?시간 ?[:\t\n]|time limit|시간 ?:[^\n]{0,60}C\+\+의 경우)\D{0,120}?(\d+(?:\.\d+)?) ?(ms|밀리|milli|초|s)",
        text
    )?;
    let unit = if matches!(unit, "초" | "s" | "S") { 1.0 } else { 0.001 };
    let time = Duration::try_from_secs_f64(amount.parse::<f64>().ok()? * unit).ok()?;
    // That is Programmers' usual limit, to which no language's allowance is added.
    (!time.is_zero() && !whole.contains("정확성")).then_some(time)
}

fn memory_limit_mb(text: &str) -> Option<u64> {
    let (_, amount, unit) = regex_captures!(
        r"(?is)(?:메모리 ?제한|제한 ?메모리|memory limit|메모리 ?: ?힙).{0,160}?(\d+) ?(mi?b|mega|gi?b)",
        text
    )?;
    let unit = if unit.starts_with(['g', 'G']) { 1024 } else { 1 };
    amount.parse::<u64>().ok()?.checked_mul(unit).filter(|&size| size > 0)
}

fn tolerance(text: &str) -> Option<f64> {
    let mut lines = text.lines().filter(|line| regex_is_match!("(?i)오차|error|toleran", line));
    lines.find_map(|line| {
        let found = regex!(r"(?:10 ?\^? ?\(?|1[eE])-(\d\d?)|\b0\.0*[1-9]\b").captures(line)?;
        found.get(1).map_or(found[0].to_owned(), |it| format!("1e-{}", it.as_str())).parse().ok()
    })
}
