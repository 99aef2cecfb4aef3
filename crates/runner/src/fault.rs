//! What a run itself showed about why it went wrong.

/// The words by which each kind of fault is known in one language.
pub(crate) type Signs = &'static [(FaultKind, &'static [&'static str])];

/// A cause, read from a stack trace, a sanitiser's report or the way that the process ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    /// What went wrong, in terms that the languages share.
    pub kind: FaultKind,
    /// The innermost line of the learner's own file that the run names, from 1.
    pub line: Option<usize>,
    /// The exception or the sanitiser's check, such as `IndexError` or `heap-buffer-overflow`. It is
    /// empty if the run names none.
    pub name: String,
    /// The runtime's own words, on one line. It may be empty.
    pub message: String,
    /// Whether a sanitiser or a bounds check stopped the program, which the judge would not do.
    pub sanitiser: bool,
}

impl Fault {
    /// A fault with no name or message, which no sanitiser found.
    pub fn new(kind: FaultKind, line: Option<usize>) -> Self {
        Self { kind, line, name: String::new(), message: String::new(), sanitiser: false }
    }

    /// An exception, of the kind of the first sign that its name or its message holds.
    pub(crate) fn classified(name: &str, message: &str, line: Option<usize>, signs: Signs) -> Self {
        let words = format!("{name}: {message}");
        let kind = signs.iter().find(|(_, signs)| signs.iter().any(|sign| words.contains(sign)));
        let fault = Self::new(kind.map_or(FaultKind::Other, |&(kind, _)| kind), line);
        Self { name: name.to_owned(), message: message.trim().to_owned(), ..fault }
    }
}

/// The kinds of [`Fault`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum FaultKind {
    /// It opened a file that is not there. C and C++ carry on after this, so the run may have
    /// finished, even with the right answer.
    MissingFile,
    /// It imported a module that this machine lacks.
    MissingModule,
    /// The sandbox refused it the network.
    RefusedNetwork,
    /// The sandbox refused it a file outside its folder, to change or to read.
    RefusedFile,
    /// An index or a pointer was outside its array.
    OutOfBounds,
    /// A number did not fit its type.
    Overflow,
    /// The recursion was too deep.
    Recursion,
    /// It used `null`, `None` or `undefined` as a value.
    Null,
    /// It read text as a number that is none.
    BadNumber,
    /// It took from an empty collection, looked up a missing key, or read past the end of the input.
    NoSuchElement,
    /// It divided by zero.
    DivisionByZero,
    /// It used a name that is not defined.
    UnknownName,
    /// It chose an exit code other than 0, or a `solution` ended the process instead of returning.
    Exit,
    /// Anything else.
    Other,
}
