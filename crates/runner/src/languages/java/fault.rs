//! Reading a Java stack trace, and `javac`'s errors.

use crate::Fault;
use crate::FaultKind::*;
use crate::fault::Signs;
use crate::messages::first_own_line;
use lazy_regex::regex;

const SIGNS: Signs = &[
    (MissingFile, &["FileNotFoundException", "NoSuchFileException"]),
    (OutOfBounds, &["IndexOutOfBoundsException", "NegativeArraySizeException"]),
    (Recursion, &["StackOverflowError"]),
    (Null, &["NullPointerException"]),
    (BadNumber, &["NumberFormatException", "InputMismatchException"]),
    (NoSuchElement, &["NoSuchElementException", "EmptyStackException"]),
    (DivisionByZero, &["by zero", "Division undefined"]),
    (Overflow, &["ArithmeticException: integer overflow", "ArithmeticException: long overflow"]),
];

/// The last exception is the root cause. Its frames follow it, innermost first.
pub(super) fn explain(errors: &str) -> Option<Fault> {
    let heading = regex!(
        r#"(?m)^(?:Caused by: |Exception in thread ".*?" )?(?:\S+[.$])?(\S*(?:Exception|Error))(?:: (.*))?$"#
    );
    let exception = heading.captures_iter(errors).last()?;
    let message = exception.get(2).map_or("", |message| message.as_str());
    let line = first_own_line(&errors[exception.get(0)?.end()..]);
    Some(Fault::classified(&exception[1], message, line, SIGNS))
}

/// The line and the words of the first error, with the symbol if it is one that cannot be found.
pub(super) fn first_error(printed: &str) -> Option<(usize, String)> {
    let error = regex!(r"banrye_source\.java:(\d+): [^:]+: (.*)(?:\n.*\n.*\n +symbol: +(.*))?");
    let error = error.captures(printed)?;
    let symbol = error.get(3).map(|symbol| format!(": {}", symbol.as_str())).unwrap_or_default();
    Some((error[1].parse().ok()?, format!("{}{symbol}", &error[2])))
}
