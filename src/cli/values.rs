//! Parsers for the values of flags, with errors that can be translated.

use std::ffi::OsStr;
use std::time::Duration;

use banrye_core::{Message, message};
use banrye_problem::ENTRIES;
use clap::builder::{PossibleValue, StringValueParser, TypedValueParser};

/// A year: long enough to mean "no limit", and short enough to add to any clock.
const LONGEST_SECONDS: f64 = 3.2e7;

/// What the value should have been.
#[derive(Debug)]
pub struct Expected(pub Message);

impl std::fmt::Display for Expected {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.write_str(self.0.id)
    }
}

impl std::error::Error for Expected {}

pub fn seconds(text: &str) -> Result<Duration, Expected> {
    let seconds = text.parse().ok().filter(|seconds: &f64| seconds.is_finite() && *seconds >= 0.0);
    seconds
        .map(|seconds| Duration::from_secs_f64(seconds.abs().min(LONGEST_SECONDS)))
        .ok_or(Expected(message!("usage-seconds")))
}

pub fn positive_seconds(text: &str) -> Result<Duration, Expected> {
    seconds(text).ok().filter(|time| !time.is_zero()).ok_or(Expected(message!("usage-seconds")))
}

pub fn between<T: TryFrom<u64>, const LEAST: u64, const MOST: u64>(
    text: &str,
) -> Result<T, Expected> {
    let number = text.parse().ok().filter(|number| (LEAST..=MOST).contains(number));
    number.and_then(|number| T::try_from(number).ok()).ok_or(Expected(message!(
        "usage-number",
        least = LEAST,
        most = MOST
    )))
}

/// Takes any name, and offers the problems' ids to shell completion.
#[derive(Clone)]
pub struct ProblemName;

impl TypedValueParser for ProblemName {
    type Value = String;

    fn parse_ref(
        &self,
        command: &clap::Command,
        argument: Option<&clap::Arg>,
        value: &OsStr,
    ) -> Result<String, clap::Error> {
        StringValueParser::new().parse_ref(command, argument, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(ENTRIES.iter().map(|entry| PossibleValue::new(entry.id))))
    }
}
