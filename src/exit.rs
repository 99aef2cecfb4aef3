//! How a command ends.

pub type Result<T = Exit> = banrye_core::Result<T>;

/// The exit codes that scripts rely on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Exit {
    Done = 0,
    /// The checked program failed, or the input is not legal in the contest.
    Rejected = 1,
    Trouble = 2,
    /// A search ended before its proof, or a check was too weak for a pass.
    Unproven = 3,
    Interrupted = 130,
}
