//! `banrye solve`

use std::collections::BTreeMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use banrye_core::{Cutoff, Input, Method, Options, Solver, Witness};
use banrye_engine::Task;
use serde::ser::{Serialize, SerializeSeq, Serializer};
use serde_json::json;

use crate::cli::parts::Sandbox;
use crate::cli::values;
use crate::exit::{Exit, Result};
use crate::input::InputArgs;
use crate::lookup;
use crate::output::{note, print, print_json};
use banrye_report::printable::whole;
use banrye_report::{Texts, t};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    input: InputArgs,
    #[arg(long, value_name = "fast|bfs", value_parser = ["fast", "bfs"], default_value = "fast")]
    method: String,
    #[arg(long, value_name = "SECS", value_parser = values::seconds)]
    time_limit: Option<Duration>,
    #[arg(long, value_name = "N", value_parser = values::between::<usize, 1, { 1 << 40 }>)]
    max_states: Option<usize>,
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    sandbox: Sandbox,
}

#[derive(serde::Serialize)]
struct Json<'a> {
    problem: &'a str,
    answer: u64,
    proven: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    upper_bound: Option<u64>,
    #[serde(flatten)]
    witness: BTreeMap<&'a str, Moves<'a>>,
}

pub fn run(args: &Args, texts: &Texts) -> Result {
    let task = lookup::task(&args.input.problem, &args.sandbox, texts)?;
    let input = args.input.read(&task, texts)?;
    let Some(solver) = task.problem.solver.as_deref() else {
        return print_answer(&task, &input, args.json, texts);
    };
    let options = Options {
        method: if args.method == "bfs" { Method::Bfs } else { Method::Fast },
        deadline: args.time_limit.map(|limit| Instant::now() + limit),
        max_states: args.max_states,
        witness: args.json,
        cancel: None,
    };
    let mut rows = 0;
    let counted =
        args.json.then(|| solver.solve_by_rows(&input, &options, &mut |_| rows += 1)).flatten();
    let (rows, solution) =
        counted.map_or_else(|| (None, solver.solve(&input, &options)), |it| (Some(rows), it));

    let (answer, upper_bound) = (solution.answer, solution.upper_bound);
    if args.json {
        let moves = solution.witness.iter().map(|witness| Moves {
            witness,
            rows,
            solver,
            input: &input,
            options: &options,
        });
        let witness = moves.map(|moves| (moves.witness.name, moves)).collect();
        let (problem, proven) = (task.spec.names.key(), solution.cutoff.is_none());
        print_json(&Json { problem, answer, proven, upper_bound, witness })?;
    } else {
        print(&answer.to_string())?;
    }
    let Some(cutoff) = solution.cutoff else { return Ok(Exit::Done) };
    let limit = if cutoff == Cutoff::Time {
        t!(texts, "solve-out-of-time")
    } else {
        t!(texts, "solve-out-of-states")
    };
    let bounds = match upper_bound {
        Some(upper_bound) => t!(texts, "solve-between", answer, upper_bound),
        None => t!(texts, "solve-at-least", answer),
    };
    note(texts, &format!("{limit} {bounds}"));
    Ok(Exit::Unproven)
}

/// For a problem with no solver, whose answer comes with no witness.
fn print_answer(task: &Task, input: &Input, as_json: bool, texts: &Texts) -> Result {
    let answer = task.answer(input)?;
    // A right program is right only within the limits.
    if let Some(reason) = task.violations(input)?.into_iter().next() {
        note(texts, &t!(texts, "solve-illegal", reason));
    }
    if as_json {
        let problem = task.spec.names.key();
        let is_value = task.problem.signature.is_some() || answer.parse::<i64>().is_ok();
        let value =
            serde_json::from_str(&answer).ok().filter(|_| is_value).unwrap_or(json!(answer));
        print_json(&json!({ "problem": problem, "answer": value, "proven": true }))?;
    } else {
        print(&whole(&answer))?;
    }
    Ok(Exit::Done)
}

/// A witness. One that was only counted is worked out again as it is written, since a hundred
/// million moves would not fit in memory, and the answer has to come before them.
struct Moves<'a> {
    witness: &'a Witness,
    rows: Option<usize>,
    solver: &'a dyn Solver,
    input: &'a Input,
    options: &'a Options,
}

impl Serialize for Moves<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        let Some(mut left) = self.rows else { return self.witness.serialize(serializer) };
        let (mut list, mut written) = (serializer.serialize_seq(Some(left))?, Ok(()));
        let (mut options, is_done) = (self.options.clone(), Arc::new(AtomicBool::new(left == 0)));
        (options.deadline, options.cancel) = (None, Some(is_done.clone()));
        self.solver.solve_by_rows(self.input, &options, &mut |row| {
            if left > 0 {
                written = list.serialize_element(&self.witness.row(row));
                left = if written.is_ok() { left - 1 } else { 0 };
                is_done.store(left == 0, Ordering::Relaxed);
            }
        });
        written?;
        list.end()
    }
}
