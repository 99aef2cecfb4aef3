//! One run put into words, for the terminal and the page.

use banrye_engine::Ran;
use banrye_judge::Verdict;
use banrye_runner::{End, Run};

use super::{cause, counterexample, ids, notes};
use crate::locales::Texts;
use crate::printable::{excerpt, whole};

/// One run in words. All of it is safe to print.
#[derive(Default, serde::Serialize)]
pub struct RanWords {
    /// Whether nothing is known to be wrong.
    pub passed: bool,
    /// What it printed on standard output.
    pub printed: String,
    /// What it printed on standard error, or what the compiler said.
    pub errors: String,
    /// None if it finished, and nothing can say whether it is right.
    pub verdict: Option<String>,
    /// The right answer and the program's, each with its label.
    pub answers: Vec<[String; 2]>,
    /// Where the answers differ, or why and where it crashed.
    pub details: Vec<String>,
    /// Asides.
    pub notes: Vec<String>,
}

impl RanWords {
    /// The words for a run.
    pub fn new(ran: &Ran, texts: &Texts) -> Self {
        let remarks = ran.remarks.iter();
        let remarks = remarks.filter_map(|it| notes::remark(it, ran.task.as_ref(), ran.language));
        let illegal =
            ran.violations.iter().take(1).map(|it| t!(texts, "run-illegal", reason = it.clone()));
        let notes = remarks.map(|it| texts.say(&it)).chain(illegal).collect();
        let mut words = Self { passed: ran.passed(), notes, ..Self::default() };
        match &ran.run {
            Ok(run) => words.describe(run, ran, texts),
            Err(output) => {
                (words.errors, words.verdict) = (whole(output), Some(t!(texts, "verdict-compile")));
            }
        }
        words
    }

    fn describe(&mut self, run: &Run, ran: &Ran, texts: &Texts) {
        self.printed = whole(if ran.is_function { &run.printed } else { &run.answer });
        self.errors = whole(&run.errors);
        let has_finished = run.end == End::Finished;
        let verdict = ran.judged.as_ref().map(|&(_, verdict)| verdict);
        let verdict = verdict.or((!has_finished).then(|| Verdict::of(run.end, false)));
        self.verdict = verdict.map(|verdict| match verdict {
            Verdict::Passed => t!(texts, "run-right"),
            failed => t!(texts, ids(failed).0),
        });

        let mut trimmed = run.clone();
        trimmed.answer.truncate(run.answer.trim_ascii_end().len());
        if let Some((expected, _)) = &ran.judged {
            self.answers.push([t!(texts, "report-expected"), excerpt(expected)]);
        }
        if ran.judged.is_some() || ran.is_function || !has_finished {
            // What it printed before it was stopped is shown already.
            trimmed.answer.retain(|_| has_finished);
            self.answers
                .push([t!(texts, "report-actual"), counterexample::actual(&trimmed, texts)]);
        }
        if let (Some(task), Some((expected, Verdict::WrongAnswer))) = (&ran.task, &ran.judged)
            && counterexample::is_several(expected, &trimmed)
        {
            self.details.extend(counterexample::difference(task, expected, &trimmed, texts));
        }
        let Some(fault) = run.fault.as_ref().filter(|_| !self.passed) else { return };
        self.details.extend(Some(cause::warning(fault, texts)).filter(|it| !it.is_empty()));
        self.details.extend(fault.line.and_then(|line| {
            let code = excerpt(ran.text.lines().nth(line.checked_sub(1)?)?.trim());
            let heading = t!(texts, "report-line", name = ran.name.as_str(), line);
            Some(format!("{heading}\n  {line} | {code}"))
        }));
    }
}
