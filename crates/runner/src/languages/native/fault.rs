//! Reading the reports of sanitisers, of the library's bounds checks, and of uncaught exceptions.

use crate::Fault;
use crate::FaultKind::*;
use crate::fault::Signs;
use crate::messages::first_own_line;
use lazy_regex::regex;

const SIGNS: Signs = &[
    (Recursion, &["stack-overflow"]),
    (DivisionByZero, &["division by zero", "FPE"]),
    (Null, &["null pointer", "zero page"]),
    (BadNumber, &["std::invalid_argument"]),
    (Overflow, &["integer-overflow", "shift", "negation of", "std::out_of_range: sto"]),
    (NoSuchElement, &["empty()", "on an empty", "map::at"]),
    (
        OutOfBounds,
        &[
            "buffer-overflow",
            "buffer-underflow",
            "container-overflow",
            "out of bounds",
            "insufficient space",
            "size()",
            "length()",
            "std::out_of_range",
            "std::length_error",
        ],
    ),
];

pub(super) fn explain(errors: &str) -> Option<Fault> {
    let words = |pattern: &lazy_regex::Regex| {
        let found = pattern.captures(errors)?;
        Some((found.iter().skip(1).flatten().next()?.as_str(), found.get(0)?.start()))
    };
    let check = words(regex!(r"SUMMARY: \w+Sanitizer: (\S+)")).map_or("", |(check, _)| check);
    let thrown =
        regex!(r"after throwing an instance of '(.*)'|uncaught exception of type (\S+[^:\s])");
    let library = regex!(r"/c\+\+/.*(?:Assertion '(.*)' failed|assertion (.* failed.*))");

    let (name, (message, start), sanitiser) = if let Some((exception, start)) = words(thrown) {
        let what = words(regex!(r"what\(\): +(.*)|uncaught exception of type \S+: (.*)"));
        (exception, (what.map_or("", |(what, _)| what), start), false)
    } else if let Some(failed) = words(library) {
        ("bounds-check", failed, true)
    } else if let Some(failed) =
        words(regex!(r"(?m)^(?:.*banrye_source.*: )?(Assertion .*failed.*)"))
    {
        let line = first_own_line(&errors[failed.1..]);
        return Some(Fault::classified("assert", failed.0, line, &[]));
    } else if let Some(undefined) = words(regex!(r"(?m)^.*: runtime error: (.*)")) {
        (check, undefined, true)
    } else {
        let (_, start) = words(regex!(r"ERROR: (AddressSanitizer)"))?;
        let detail =
            regex!(r"(?m)^((?:READ|WRITE) of size \d+)|Hint: (address points to the zero page)");
        (check, (words(detail).map_or("", |(detail, _)| detail), start), true)
    };
    // After the first stack come others, of where the memory was allocated.
    let first_stack = errors[start..].split("\n\n").next()?;
    let fault = Fault::classified(name, message, first_own_line(first_stack), SIGNS);
    Some(Fault { sanitiser, ..fault })
}
