//! What tells the judges apart, since they share numbers and titles.

use lazy_regex::regex_is_match;

/// How a program takes its input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// It has a `solution` and reads nothing, as on Programmers.
    Function,
    /// It reads standard input and has no `solution`, as on Baekjoon.
    Program,
    /// It does both, or neither.
    Unclear,
}

impl Form {
    /// The form of some code, in any language.
    pub fn of(code: &str) -> Self {
        let reads = regex_is_match!(
            r"(?i)\binput\s*\(|stdin|system\.in|\bcin\b|scanf|readl|open\(0|readfilesync\(0|getchar\(|\bf?gets\(",
            code
        );
        match (regex_is_match!(r"(?i)\bsolution\s*[(=]", code), reads) {
            (true, false) => Self::Function,
            (false, true) => Self::Program,
            _ => Self::Unclear,
        }
    }
}
