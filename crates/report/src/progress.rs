//! What to say while the user waits.

use banrye_core::{Message, message};
use banrye_engine::{Event, Findings};
use banrye_judge::{Found, Progress, Verdict};
use banrye_problem::Step;

use crate::on_one_line;
use crate::printable::{excerpt, one_line};

/// So many characters are shown of a failure that is still being shrunk.
const LONGEST_INPUT: usize = 200;

/// An event, as a front shows it.
pub enum Update {
    /// What is being done, and how many of how many cases are done.
    Doing(Message, Option<[usize; 2]>),
    /// A suspicion, which may go away with the progress.
    Stuck(Message),
    /// The smallest failure so far. It replaces the last one, and goes away with the progress.
    Found(Message),
    /// Something that stays.
    Note(Message),
}

impl Update {
    /// `None` if the event is not worth a word.
    pub fn of(event: Event) -> Option<Self> {
        let doing = |id| Self::Doing(message!(id), None);
        Some(match event {
            Event::Building(language) if language.id == "kotlin" => doing("progress-kotlin"),
            Event::Building(_) => return None,
            Event::Judging(Progress::Testing(done, total)) => {
                Self::Doing(message!("progress-testing"), Some([done, total]))
            }
            Event::Judging(Progress::Confirming) => doing("progress-confirming"),
            Event::Judging(_) => doing("progress-shrinking"),
            Event::Found(Found { input, expected, answer }) => {
                let id = if answer.is_some() { "progress-found" } else { "progress-found-crash" };
                let input = one_line(input.text(), LONGEST_INPUT);
                let [expected, answer] =
                    [&expected, answer.as_deref().unwrap_or_default()].map(on_one_line);
                Self::Found(message!(id, input, expected, answer))
            }
            Event::SeemsStuck(input) => {
                let input = excerpt(&input.trim_end().replace('\n', " / "));
                Self::Stuck(message!("progress-stuck", input))
            }
            Event::Retried(_, Verdict::Passed) => Self::Note(message!("watch-mended")),
            Event::Retried(..) => Self::Note(message!("watch-unmended")),
            Event::Note(message) => Self::Note(message),
        })
    }
}

impl From<Step> for Update {
    fn from(step: Step) -> Self {
        match step {
            Step::Doing(label, count) => Self::Doing(label, count),
            Step::Note(message) => Self::Note(message),
        }
    }
}

/// The id of what is being done once the verdict is shown.
pub fn afterwards(findings: &Findings) -> &'static str {
    if findings.failure().is_some() { "progress-locating" } else { "progress-tracing" }
}
