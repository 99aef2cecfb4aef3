//! One check, as `check`, its table and `--watch` see it.

use std::path::PathBuf;

use banrye_core::Input;
use banrye_engine::Options;
use banrye_report::Tone;

use crate::exit::Exit;

/// One file to check.
#[derive(Clone)]
pub struct Job {
    /// The problem's name, unless flags give all its parts.
    pub problem: Option<String>,
    pub source: PathBuf,
    pub options: Options,
}

/// What a table or a later check needs of a check that has been reported.
pub struct Checked {
    pub exit: Exit,
    pub tone: Tone,
    pub verdict: String,
    pub mistake: Option<&'static str>,
    pub counterexample: Option<Input>,
    pub line: Option<usize>,
    /// The ids of the rules that would rule the counterexample out.
    pub offers: Vec<String>,
    /// The names of the files beside the source that it was built with.
    pub beside: Vec<String>,
}
