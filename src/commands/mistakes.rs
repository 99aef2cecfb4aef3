//! `banrye mistakes`

use banrye_core::{Input, Mistakes, Model, message};
use banrye_engine::Task;

use crate::cli::values::ProblemName;
use crate::exit::{Exit, Result};
use crate::lookup;
use crate::output::{print, print_json};
use banrye_report::printable::excerpt;
use banrye_report::style::{STRONG, pad};
use banrye_report::{Show, on_one_line};
use banrye_report::{Texts, t};

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_parser = ProblemName)]
    problem: String,
    id: Option<String>,
    #[arg(long)]
    json: bool,
}

#[derive(Default, serde::Serialize)]
struct Listing<'a> {
    problem: &'a str,
    mistakes: Vec<Entry>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    slow: Vec<Told>,
}

#[derive(serde::Serialize)]
struct Told {
    id: &'static str,
    summary: String,
    explanation: String,
    hint: String,
}

#[derive(serde::Serialize)]
struct Entry {
    #[serde(flatten)]
    told: Told,
    counterexample: Counterexample,
    #[serde(skip)]
    example: Input,
}

#[derive(serde::Serialize)]
struct Counterexample {
    input: String,
    expected: String,
    /// Missing if the mistaken program does not finish.
    actual: Option<String>,
}

pub fn run(args: &Args, texts: &Texts) -> Result {
    let task = &lookup::task_without_programs(&args.problem, texts)?;
    let problem = task.spec.names.key();
    let Some(mistakes) = task.problem.mistakes.as_deref() else {
        return match (&args.id, args.json) {
            (Some(_), _) => Err(message!("mistakes-none", problem).into()),
            (None, true) => print_json(&Listing { problem, ..Listing::default() }),
            (None, false) => print(&t!(texts, "mistakes-none", problem)),
        }
        .map(|()| Exit::Done);
    };
    let known = Known { task, problem, mistakes, texts };
    let is_asked = |slow: &&str| args.id.as_ref().is_some_and(|id| id.eq_ignore_ascii_case(slow));
    let slow = mistakes.slow_habits().into_iter().find(is_asked).map(|id| known.told(id));
    match (slow, &args.id) {
        (Some(told), _) if args.json => print_json(&told)?,
        (Some(told), _) => print(&told.around(&t!(texts, "mistakes-only-time"), texts))?,
        (None, Some(id)) if args.json => {
            print_json(&known.entry(lookup::mistake(&task.problem, id)?)?)?
        }
        (None, Some(id)) => print(&known.explain(lookup::mistake(&task.problem, id)?)?)?,
        (None, None) => known.list(args.json)?,
    }
    Ok(Exit::Done)
}

impl Told {
    fn around(&self, evidence: &str, texts: &Texts) -> String {
        let (Self { id, summary, explanation, hint }, label) = (self, t!(texts, "label-hint"));
        format!(
            "{STRONG}{id}{STRONG:#}: {summary}\n{explanation}\n\n{evidence}\n{STRONG}{label}{STRONG:#} {hint}"
        )
    }
}

/// The known mistakes of one problem.
struct Known<'a> {
    task: &'a Task,
    problem: &'a str,
    mistakes: &'a dyn Mistakes,
    texts: &'a Texts,
}

impl Known<'_> {
    fn told(&self, id: &'static str) -> Told {
        let [summary, explanation, hint] = self.texts.mistake(self.problem, id);
        Told { id, summary, explanation, hint }
    }

    fn entry(&self, mistake: usize) -> Result<Entry> {
        let example = self.mistakes.example(mistake);
        let counterexample = Counterexample {
            input: example.text().to_owned(),
            expected: self.task.answer(&example)?,
            actual: self.mistakes.predict(&example, Model { mistake, variant: 0 }).answers.pop(),
        };
        Ok(Entry { told: self.told(self.mistakes.list()[mistake].id), counterexample, example })
    }

    fn list(&self, json: bool) -> Result<()> {
        let Self { problem, texts, .. } = *self;
        let listing = Listing {
            problem,
            mistakes: (0..self.mistakes.list().len())
                .map(|index| self.entry(index))
                .collect::<Result<_>>()?,
            slow: self.mistakes.slow_habits().into_iter().map(|id| self.told(id)).collect(),
        };
        if json {
            return print_json(&listing);
        }
        let named = Vec::from_iter(listing.mistakes.iter().map(|entry| &entry.told));
        let width =
            named.iter().copied().chain(&listing.slow).map(|it| it.id.len() + 2).max().unwrap_or(0);
        let row = |it: &Told| format!("{STRONG}{}{STRONG:#}{}\n", pad(it.id, width), it.summary);
        let mut rows: String = named.into_iter().map(row).collect();
        if !listing.slow.is_empty() {
            rows += &format!("\n{}\n", t!(texts, "mistakes-slow"));
            rows.extend(listing.slow.iter().map(row));
        }
        print(&format!("{rows}\n{}{}", t!(texts, "mistakes-more", problem), texts.flag()))
    }

    fn explain(&self, mistake: usize) -> Result<String> {
        let Self { problem, texts, .. } = *self;
        let Entry { told, counterexample, example } = self.entry(mistake)?;
        let (model, expected) =
            (Model { mistake, variant: 0 }, on_one_line(&counterexample.expected));
        let answers = match counterexample.actual.as_deref().map(on_one_line) {
            Some(actual) => t!(texts, "mistakes-answers", expected, actual),
            None if self.mistakes.predict(&example, model).may_stall => {
                t!(texts, "mistakes-no-answer", expected)
            }
            None => t!(texts, "mistakes-crashes", expected),
        };
        let mut input = excerpt(&counterexample.input).trim_end().to_owned();
        let is_cut = input != counterexample.input.trim_end();
        if is_cut {
            input += &format!("\n{}", t!(texts, "mistakes-whole-input", problem, id = told.id));
        }
        let mut evidence =
            format!("{}\n\n{input}\n\n{answers}", t!(texts, "mistakes-counterexample"));
        // A counterexample may be too large to draw.
        let Ok(mut show) = Show::new(self.task, &example, Some(model), texts) else {
            return Ok(told.around(&evidence, texts));
        };
        if !is_cut {
            show.spell_out();
        }
        evidence.extend(show.parting.map(|parting| format!("\n{parting}")));
        Ok(format!(
            "{}\n\n{}\n  {}",
            told.around(&evidence, texts),
            t!(texts, "report-watch"),
            show.command
        ))
    }
}
