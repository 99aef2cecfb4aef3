//! Reading Node's stack trace.

use crate::Fault;
use crate::FaultKind::*;
use crate::fault::Signs;
use crate::messages::first_own_line;
use lazy_regex::regex;

const SIGNS: Signs = &[
    (MissingFile, &["ENOENT"]),
    (MissingModule, &["Cannot find module", "Cannot find package"]),
    (Recursion, &["Maximum call stack"]),
    (Null, &["of undefined", "of null", "undefined is not iterable", "null is not iterable"]),
    (OutOfBounds, &["Invalid array length", "Invalid typed array length"]),
    (Overflow, &["Maximum BigInt size"]),
    (BadNumber, &["to a BigInt"]),
    (NoSuchElement, &["Reduce of empty array"]),
    (DivisionByZero, &["Division by zero"]),
    (UnknownName, &["ReferenceError"]),
];

/// The driver writes the error last, with its frames innermost first.
pub(super) fn explain(errors: &str) -> Option<Fault> {
    let error = regex!(r"(?m)^(\w*Error)(?: \[\w+\])?(?:: (.*))?$").captures_iter(errors).last()?;
    let frames = errors[error.get(0)?.end()..].split_once("\n    at ")?.1;
    let message = error.get(2).map_or("", |message| message.as_str());
    Some(Fault::classified(&error[1], message, first_own_line(frames), SIGNS))
}
