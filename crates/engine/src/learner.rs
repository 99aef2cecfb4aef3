//! How the learner's own file is built and run, whether for a check or once.

use std::time::Duration;

use banrye_core::{Error, Input, Message, Result, Site, message};
use banrye_judge::{Answer, Answers, Doubt, Programs, Report, Settings, Verdict, literals};
use banrye_problem::Source;
use banrye_repair::Original;
use banrye_runner::{Crash, End, Language, Mode, Program, Run, Runtime, Setup, Style};

use crate::task::{self, LONGEST_OUTPUT, Task};
use crate::{Legality, Options, blame};

/// Each job may hold a JVM, so more than this costs memory for little gain.
const MOST_DEFAULT_JOBS: usize = 8;
/// The limits of a problem that states none.
const TIME: Duration = Duration::from_secs(2);
const MEMORY_MB: u64 = 512;
/// Programmers states no limit, and stops every language at about this.
const PROGRAMMERS_TIME: Duration = Duration::from_secs(10);
/// Unless the user sets a limit, a program may take this many times as long as the right one.
const LEEWAY: u32 = 3;
/// What a command says when the sandbox stops it, in lower case.
const REFUSALS: [&str; 3] = ["permission denied", "eacces", "network is down"];

/// The learner's program, and what they have chosen for it.
#[derive(Clone, Copy)]
pub(crate) struct Learner<'a> {
    pub(crate) source: &'a Source,
    pub(crate) options: &'a Options,
}

impl Learner<'_> {
    pub(crate) fn has_command(self) -> bool {
        matches!(self.options.runtime, Runtime::Command(_))
    }

    pub(crate) fn language(self, style: &Style) -> Result<&'static Language> {
        if self.has_command() && *style != Style::Program {
            return Err(message!("command-needs-program").into());
        }
        Language::detect_for(self.source.name(), &self.source.bytes, &self.options.runtime)
            .ok_or_else(|| {
                self.unrunnable(banrye_runner::Error::UnknownLanguage)
                    .advise(message!("command-advice"))
            })
    }

    /// `memory_mb` is the limit before the language's allowance.
    pub(crate) fn setup(self, style: Style, language: &Language, memory_mb: u64) -> Setup {
        let mut setup = task::setup(style, &self.options.host);
        (setup.runtime, setup.folder) = (self.options.runtime.clone(), self.source.folder.clone());
        setup.memory_mb = self.options.memory_limit_mb.unwrap_or(language.memory_limit(memory_mb));
        (setup.output_bytes, setup.is_edited) = (LONGEST_OUTPUT, true);
        setup
    }

    /// How the program is built and judged for a problem.
    pub(crate) fn limits(self, task: &Task, language: &Language) -> (Setup, Settings) {
        let (limits, options) = (task.spec.limits, self.options);
        let mut setup = self.setup(task.style(), language, limits.memory_mb.unwrap_or(MEMORY_MB));
        setup.output_bytes =
            limits.output_mb.map_or(setup.output_bytes, |megabytes| megabytes << 20);
        setup.newest_standard = task.spec.programs.newest_standard;
        let time = match limits.time {
            None if task.problem.signature.is_some() => PROGRAMMERS_TIME,
            None if task.spec.names.site == Some(Site::Programmers) => PROGRAMMERS_TIME,
            stated => language.time_limit(stated.unwrap_or(TIME)),
        };
        let mut settings = Settings::new(options.time_limit.unwrap_or(time));
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        settings.jobs = options.jobs.unwrap_or(cores.min(MOST_DEFAULT_JOBS));
        (settings.cases, settings.seed) = (options.cases, options.seed);
        let programs = Vec::from_iter(
            [self.source].into_iter().chain(&task.spec.programs.rights).map(Source::text),
        );
        settings.literals = literals(programs.iter().map(AsRef::as_ref));
        settings.is_inferred = task.legality() == Legality::Inferred;
        (setup, settings)
    }

    pub(crate) fn answers(self, task: &Task) -> Result<Programs<'_>> {
        let mut answers = task.answers()?;
        answers.leeway = if self.options.time_limit.is_none() { LEEWAY } else { 0 };
        Ok(answers)
    }

    pub(crate) fn build(self, setup: &Setup) -> std::result::Result<Program, banrye_runner::Error> {
        Program::build(self.source.name(), &self.source.bytes, setup)
    }

    /// The file, for copies to be made of. A command would run the file itself, and not a copy.
    pub(crate) fn original(self, setup: &Setup) -> Option<Original> {
        Original::of(self.source.name(), &self.source.bytes, setup).filter(|_| !self.has_command())
    }

    pub(crate) fn unrunnable(self, error: banrye_runner::Error) -> Error {
        blame::unrunnable(error, self.source.name(), &self.options.host)
    }

    /// Runs the program on one text in a fresh process.
    pub(crate) fn run_once(
        self,
        program: &Program,
        (text, expected): (&str, Option<&str>),
        time: Duration,
    ) -> Result<Run> {
        let run = program.worker(Mode::Fresh).and_then(|mut worker| {
            expected.into_iter().for_each(|expected| worker.expect(expected));
            worker.run(text, time)
        });
        run.map_err(|error| self.unrunnable(error))
    }

    /// Runs one of [`Options::earlier`], unless the problem has changed so that no check would make
    /// it or could judge it.
    pub(crate) fn retry(
        self,
        text: &str,
        task: &Task,
        answers: &Programs,
        program: &Program,
        time: Duration,
    ) -> Result<Option<(Input, Verdict)>> {
        let is_allowed = |it: &Input| it.is_legal() && task.unmet_assumptions(it).is_empty();
        let Some(input) = task.problem.space.parse(text).ok().map(|it| it.input).filter(is_allowed)
        else {
            return Ok(None);
        };
        let answer = answers.answer(&input).map_err(|error| task.blame(error))?;
        let Answer::Right { text: expected, least_time } = answer else { return Ok(None) };
        let run = self.run_once(program, (input.fed(), Some(&expected)), time.max(least_time))?;
        let verdict =
            verdict(answers, &input, &expected, &run).map_err(|error| task.blame(error))?;
        let is_known = |verdict: &Verdict| task.has_answers() || *verdict != Verdict::Passed;
        Ok(verdict.ok().filter(is_known).map(|verdict| (input, verdict)))
    }

    /// A command that the sandbox stops, or that cannot start what it names, is no faulty program.
    /// One that always crashes may not be either, and gets a note.
    pub(crate) fn vouch_for_command(
        self,
        report: &Report,
        is_confined: bool,
    ) -> Result<Option<Message>> {
        let has_crashed = self.has_command() && report.verdict == Verdict::RuntimeError;
        let Some(failure) = report.failure.as_ref().filter(|_| has_crashed) else {
            return Ok(None);
        };
        let Run { end, errors, .. } = &failure.run;
        let is_refused =
            is_confined && REFUSALS.iter().any(|sign| errors.to_lowercase().contains(sign));
        if !is_refused && !matches!(end, End::Crashed(Crash::ExitCode(126 | 127))) {
            let always = failure.ignores_input && report.right_cases == 0;
            return Ok(always.then(|| message!("note-command")));
        }
        let sandbox = is_refused.then(|| message!("blame-try-no-sandbox"));
        let lines = [message!("command-fails")].into_iter().chain(sandbox).collect();
        Err(Error::Quoting(lines, vec![(message!("blame-says"), errors.clone())]))
    }
}

/// The verdict on a run given the right answer, or why that answer settles nothing.
pub(crate) fn verdict(
    answers: &Programs,
    input: &Input,
    expected: &str,
    run: &Run,
) -> std::result::Result<std::result::Result<Verdict, Doubt>, banrye_judge::Error> {
    let is_right = run.end == End::Finished && answers.accepts(input, expected, &run.answer)?;
    if !is_right {
        answers.stands_by(input)?;
    }
    let verdict = Verdict::of(run.end, is_right);
    Ok(answers.doubt(input, run, verdict)?.map_or(Ok(verdict), Err))
}
