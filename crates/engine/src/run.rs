//! One run of one file on an input of the user's, with all that it prints.

use std::time::Duration;

use banrye_core::{Error, Input, Message, Result, Type, message};
use banrye_judge::Verdict;
use banrye_problem::{ProblemSpec, Source, samples};
use banrye_runner::{End, Language, Program, Remark, Run, Setup, Style, declaration};
use banrye_shape::Sample;

use crate::learner::{self, Learner};
use crate::{Event, Options, Task, strength};

/// The limits of a run for no problem in particular, before the language's allowance.
const TIME: Duration = Duration::from_secs(5);
const MEMORY_MB: u64 = 1024;
/// On a longer input a program may print so much that it needs its buffers to finish in time.
const LONGEST_UNBUFFERED: usize = 4096;

/// The result of [`run`].
pub struct Ran {
    /// The problem, if one was named.
    pub task: Option<Task>,
    /// The file's name.
    pub name: String,
    /// The file's text.
    pub text: String,
    /// What it was built as.
    pub language: &'static Language,
    /// What was noticed in it.
    pub remarks: Vec<Remark>,
    /// Whether its `solution` was called, so that it returns its answer.
    pub is_function: bool,
    /// What it did, or what the compiler said instead.
    pub run: std::result::Result<Run, String>,
    /// The right answer and the verdict, if there is a problem and the input is legal in it.
    pub judged: Option<(String, Verdict)>,
    /// Why the contest would not hold the input.
    pub violations: Vec<Message>,
}

impl Ran {
    /// Whether it finished, and nothing is known to be wrong with its input or its answer.
    pub fn passed(&self) -> bool {
        self.run.as_ref().is_ok_and(|run| run.end == End::Finished)
            && self.judged.as_ref().is_none_or(|(_, verdict)| *verdict == Verdict::Passed)
            && self.violations.is_empty()
    }
}

/// Runs a program once on `input`, and judges the run if there is a `problem`.
///
/// # Errors
///
/// If anything but that program is at fault: the input, the problem's parts or the machine.
pub fn run(
    source: &Source,
    problem: Option<ProblemSpec>,
    options: &Options,
    input: &Source,
    events: &dyn Fn(Event),
) -> Result<Ran> {
    let (learner, input) = (Learner { source, options }, (input.shown.as_str(), input.text()));
    let mut given = match problem {
        Some(problem) => Given::for_problem(learner, problem, input, events)?,
        None => Given::alone(learner, input)?,
    };
    given.setup.unbuffered = given.fed.len() <= LONGEST_UNBUFFERED;

    events(Event::Building(given.language));
    let (run, remarks) = match learner.build(&given.setup) {
        Ok(program) => (Ok(given.run(learner, &program)?), program.remarks().to_vec()),
        Err(banrye_runner::Error::Compile { output, remarks, .. }) => (Err(output), remarks),
        Err(error) => return Err(learner.unrunnable(error)),
    };
    let mut judged = None;
    if let (Some(task), Some((input, expected)), Ok(run)) = (&given.task, given.answered, &run) {
        let answers = task.answers()?;
        let verdict =
            answers.insist(&input).and_then(|_| learner::verdict(&answers, &input, &expected, run));
        match verdict.map_err(|error| task.blame(error))? {
            Ok(verdict) => judged = Some((expected, verdict)),
            Err(doubt) => events(Event::Note(strength::doubted(&doubt, task).0)),
        }
    }
    Ok(Ran {
        task: given.task,
        name: source.name().to_owned(),
        text: source.text(),
        language: given.language,
        is_function: given.setup.style != Style::Program,
        violations: given.violations,
        remarks,
        run,
        judged,
    })
}

/// An input, and how a file is run on it.
struct Given {
    task: Option<Task>,
    language: &'static Language,
    setup: Setup,
    time: Duration,
    fed: String,
    /// The input and its right answer.
    answered: Option<(Input, String)>,
    violations: Vec<Message>,
}

impl Given {
    fn for_problem(
        learner: Learner,
        problem: ProblemSpec,
        (name, input): (&str, String),
        events: &dyn Fn(Event),
    ) -> Result<Self> {
        let task = Task::new(problem, Some(learner.source), &learner.options.host)?;
        let language = learner.language(&task.style())?;
        let (setup, settings) = learner.limits(&task, language);
        let sample = samples::Sample::new(name, &input, None);
        let input = task.read_sample(&sample, events)?;
        // A right program is right only within the limits.
        let violations = task.violations(&input)?;
        let expected = violations.is_empty().then(|| task.answer(&input)).transpose()?;
        Ok(Self {
            fed: input.fed().to_owned(),
            answered: expected.map(|expected| (input, expected)),
            task: Some(task),
            time: settings.time_limit,
            language,
            setup,
            violations,
        })
    }

    fn alone(learner: Learner, (name, input): (&str, String)) -> Result<Self> {
        let declared = declaration(learner.source.name(), &learner.source.bytes)
            .filter(|it| !it.has_main && !learner.has_command());
        let (style, fed) = match declared {
            Some(declared) => call(declared, name, input)?,
            None if input.is_empty() || input.ends_with('\n') => (Style::Program, input),
            None => (Style::Program, input + "\n"),
        };
        let language = learner.language(&style)?;
        let setup = learner.setup(style, language, MEMORY_MB);
        let time = learner.options.time_limit.unwrap_or(language.time_limit(TIME));
        Ok(Self { task: None, language, setup, time, fed, answered: None, violations: Vec::new() })
    }

    fn run(&self, learner: Learner, program: &Program) -> Result<Run> {
        let expected = self.answered.as_ref().map(|(_, expected)| expected.as_str());
        if program.needs_expected_answer() && expected.is_none() {
            return Err(message!("run-c-array").into());
        }
        let mut run = learner.run_once(program, (&self.fed, expected), self.time)?;
        // C and C++ crash without a word, and a checked build can tell where.
        if matches!(run.end, End::Crashed(_)) {
            let checked = program.sanitised_worker().and_then(|worker| {
                let Some(mut worker) = worker else { return Ok(None) };
                expected.into_iter().for_each(|expected| worker.expect(expected));
                Ok(worker.run(&self.fed, self.time)?.fault)
            });
            let fault = checked.map_err(|error| learner.unrunnable(error))?;
            run.fault = fault.filter(|fault| fault.line.is_some()).or(run.fault);
        }
        Ok(run)
    }
}

/// How to call a `solution` for no problem, and its arguments. What the file does not say of their
/// types, their values do.
fn call(
    declared: banrye_runner::Declaration,
    name: &str,
    input: String,
) -> Result<(Style, String)> {
    let sample = Sample { name: name.to_owned(), input, answer: None };
    // A result that is taken for text is shown as it is, whatever it is.
    let result = declared.result.unwrap_or(Type::String);
    let samples = std::slice::from_ref(&sample);
    let signature = banrye_shape::signature(&declared.parameters, Some(&result), samples)
        .map_err(|(_, error)| Error::Plain(vec![message!("run-arguments", name), error.cause]))?;
    let arguments = banrye_shape::arguments(&signature, &sample.input)
        .map_err(|error| Error::Input(name.to_owned(), error.into()))?;
    Ok((Style::Typed(signature), format!("[{}]", arguments.join(","))))
}
