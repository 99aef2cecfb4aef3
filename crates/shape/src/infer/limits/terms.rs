//! How a problem is judged, as far as its limits say. None of it depends on the input's layout.

use lazy_regex::regex;
use std::time::Duration;

use super::Cue;
use super::notation::plain_signs;

/// What a statement's limits say of the judging.
///
/// ```
/// let terms = banrye_shape::Terms::read("시간 제한 0.5초\n절대 오차는 10^-6까지 허용한다.");
/// assert_eq!((terms.time_limit.unwrap().as_millis(), terms.tolerance), (500, Some(1e-6)));
/// ```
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
    /// Reads the limits as they were pasted. O(length).
    pub fn read(pasted: &str) -> Self {
        let text = plain_signs(pasted);
        Self {
            time_limit: time_limit(&text),
            memory_limit_mb: memory_limit_mb(&text),
            tolerance: tolerance(&text).and_then(|written| written.parse().ok()),
            many_answers: Cue::ManyAnswers.is_in(&text),
        }
    }
}

/// Whether all that a sentence says is one of the terms.
pub(super) fn are_all_of(sentence: &str) -> bool {
    let text = plain_signs(sentence);
    let is_resource = regex!(
        r"(?i)^\W*(?:(?:시간|메모리) ?제한|제한 ?(?:시간|메모리)|(?:time|memory) limit|\d[\d.]* ?(?:초|s|sec|seconds?|MB)(?:[ (]|$)|(?:정확성|효율성) ?테스트 ?: ?(?:\d+ ?초|언어별))"
    );
    tolerance(&text).is_some() || is_resource.is_match(&text) && !text.contains(['≤', '<'])
}

fn time_limit(text: &str) -> Option<Duration> {
    let found = regex!(
        r"(?i)(?:시간 ?제한|제한 ?시간|time limit)\D{0,120}?(\d+(?:\.\d+)?) ?(ms|밀리|milli|초|s)"
    )
    .captures(text)
    // That is Programmers' usual limit, to which no language's allowance is added.
    .filter(|found| !found[0].contains("정확성"))?;
    let unit = if matches!(&found[2], "초" | "s" | "S") { 1.0 } else { 0.001 };
    Duration::try_from_secs_f64(found[1].parse::<f64>().ok()? * unit)
        .ok()
        .filter(|time| !time.is_zero())
}

fn memory_limit_mb(text: &str) -> Option<u64> {
    let found = regex!(r"(?is)(?:메모리|memory).{0,160}?(\d+) ?(mi?b|mega|gi?b)").captures(text)?;
    let unit = if found[2].starts_with(['g', 'G']) { 1024 } else { 1 };
    found[1].parse::<u64>().ok()?.checked_mul(unit).filter(|&size| size > 0)
}

/// The tolerance, as the shape language writes it.
pub(in crate::infer) fn tolerance(text: &str) -> Option<String> {
    let lines = text.lines().filter(|line| regex!("(?i)오차|error|toleran").is_match(line));
    lines.into_iter().find_map(|line| {
        let found = regex!(r"(?:10 ?\^? ?[{(]?|1[eE])-(\d\d?)|\b0\.0*[1-9]\b").captures(line)?;
        Some(found.get(1).map_or(found[0].to_owned(), |places| format!("1e-{}", places.as_str())))
    })
}
