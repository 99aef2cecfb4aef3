//! What a check found, as data.

use banrye_core::Message;
use banrye_judge::{Failure, Report, Settings, Verdict};
use banrye_problem::Source;
use banrye_runner::{Language, Remark, Setup};

use crate::{Offer, Options, Strength, Task};

/// The result of a check.
pub struct Findings {
    /// The problem.
    pub task: Task,
    /// The program.
    pub source: Source,
    /// What it was built as.
    pub language: &'static Language,
    /// What was noticed in it.
    pub remarks: Vec<Remark>,
    /// How it fared.
    pub outcome: Outcome,
    /// What the check is worth, if it found no failure.
    pub strength: Strength,
    /// The remark that a second build proved to be the cause of the failure.
    pub cause: Option<Remark>,
    /// The rules that would rule out the input that is shown, if nobody vouches for it.
    pub offers: Vec<Offer>,
    /// The names of [`Report::tests`], if only tests were run.
    pub tests: Vec<String>,
    /// What the user chose.
    pub options: Options,
    /// How it was built, with the limit on its memory.
    pub setup: Setup,
    /// How it was judged, with the limit on its time.
    pub settings: Settings,
    /// Whether the programs ran confined.
    pub sandbox: bool,
    /// What limits the worth of the verdict.
    pub notes: Vec<Message>,
}

/// How a file fared.
pub enum Outcome {
    /// It does not compile, as the compiler's output says.
    NotBuilt(String),
    /// It was run.
    Judged(Box<Report>),
}

impl Findings {
    /// The judge's report, unless the file does not compile.
    pub fn report(&self) -> Option<&Report> {
        match &self.outcome {
            Outcome::Judged(report) => Some(report),
            Outcome::NotBuilt(_) => None,
        }
    }

    /// The counterexample, if there is one.
    pub fn failure(&self) -> Option<&Failure> {
        self.report()?.failure.as_ref()
    }

    /// What the evidence shows.
    pub fn conclusion(&self) -> Conclusion {
        match (self.report(), self.failure()) {
            (None, _) => Conclusion::NotBuilt,
            (Some(report), Some(failure)) if failure.is_vouched => {
                Conclusion::Failed(report.verdict)
            }
            (Some(report), Some(_)) => Conclusion::Differs(report.verdict),
            _ if self.strength.weaknesses.is_empty() => Conclusion::Passed,
            _ => Conclusion::Inconclusive,
        }
    }
}

/// The verdict on a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Conclusion {
    /// No failure was found by a check that could have found one.
    Passed,
    /// It fails in this way on an input that is vouched for.
    Failed(Verdict),
    /// It fails in this way on an input whose rules were only inferred.
    Differs(Verdict),
    /// No failure was found, but the check was too weak for a pass.
    Inconclusive,
    /// It does not compile.
    NotBuilt,
}

impl Conclusion {
    /// Its name in JSON.
    pub fn id(self) -> &'static str {
        match self {
            Self::Passed => Verdict::Passed.id(),
            Self::Failed(verdict) => verdict.id(),
            Self::Differs(_) => "differs",
            Self::Inconclusive => "inconclusive",
            Self::NotBuilt => "compile_error",
        }
    }

    /// The kind of failure, if a run failed.
    pub fn failure(self) -> Option<Verdict> {
        match self {
            Self::Failed(verdict) | Self::Differs(verdict) => Some(verdict),
            _ => None,
        }
    }
}
