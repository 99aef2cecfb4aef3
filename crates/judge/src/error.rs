//! Why a check has no verdict. None of it is the fault of the program under test.

use banrye_runner::Run;

/// What stopped a check.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// A program could not be run, or the check was interrupted.
    #[error(transparent)]
    Run(#[from] banrye_runner::Error),
    /// One of the programs that help the judge is at fault.
    #[error("{} is at fault: {:?}", .0.name, .0.trouble)]
    Helper(Box<Blame>),
    /// A run got so little of the processor that its time says nothing.
    #[error("the machine is too busy to time the program")]
    TooBusy,
}

/// What a helping program did wrong.
#[derive(Clone, Debug)]
pub struct Blame {
    /// What it is there for.
    pub role: Role,
    /// Its file's name.
    pub name: String,
    /// What went wrong.
    pub trouble: Trouble,
    /// The input that it was given; for a generator, the seed.
    pub input: String,
    /// What it did.
    pub run: Run,
}

/// The job of a helping program.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// It gives the right answers.
    Right,
    /// It writes inputs.
    Generator,
    /// It says whether an input is legal.
    Validator,
    /// It says whether an output is right.
    Checker,
}

/// The way in which a helping program went wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trouble {
    /// It crashed, or met a limit.
    Failed,
    /// It refused an input, or an answer that is right.
    Refused,
    /// Its answer differs from that of the first right program.
    Disagreed,
    /// It gave two different answers to one input.
    Unsteady,
}
