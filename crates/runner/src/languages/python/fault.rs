//! Reading a Python traceback.

use crate::Fault;
use crate::FaultKind::*;
use crate::fault::Signs;
use lazy_regex::regex;

const SIGNS: Signs = &[
    (MissingFile, &["FileNotFoundError"]),
    (MissingModule, &["ModuleNotFoundError"]),
    (
        NoSuchElement,
        &[
            "KeyError",
            "StopIteration",
            "EOFError",
            "from empty",
            "from an empty",
            "empty sequence",
            "argument is empty",
            "not in list",
        ],
    ),
    (OutOfBounds, &["IndexError"]),
    (Overflow, &["OverflowError"]),
    (Recursion, &["RecursionError"]),
    (Null, &["'NoneType'", "non-iterable NoneType"]),
    (BadNumber, &["invalid literal for int", "could not convert string to float"]),
    (DivisionByZero, &["ZeroDivisionError"]),
    (UnknownName, &["NameError", "UnboundLocalError"]),
];

/// The last traceback is the one that ended the program. Its frames are indented, innermost last,
/// and the exception follows them.
pub(super) fn explain(errors: &str) -> Option<Fault> {
    let (_, traceback) = errors.rsplit_once("Traceback (most recent call last):\n")?;
    let is_frame = |line: &&str| line.starts_with(' ') || ["", "..."].contains(line);
    let exception = traceback.lines().find(|line| !is_frame(line))?;
    let own = regex!(r#"^  File ".*banrye_source\.py", line (\d+)"#);
    let lines = traceback.lines().take_while(is_frame).filter_map(|frame| own.captures(frame));
    let line = lines.last().and_then(|frame| frame[1].parse().ok());
    let (name, message) = exception.split_once(": ").unwrap_or((exception, ""));
    Some(Fault::classified(name, message, line, SIGNS))
}
