//! `banrye solve`

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use banrye_problems::{Cutoff, Method, Options, Witness};

use crate::Exit;
use crate::cli::values;
use crate::error::Result;
use crate::input::InputArgs;
use crate::locales::Texts;
use crate::render::{note, print, print_json};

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
}

#[derive(serde::Serialize)]
struct Json<'a> {
    problem: &'a str,
    answer: u64,
    proven: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    upper_bound: Option<u64>,
    #[serde(flatten)]
    witness: BTreeMap<&'a str, &'a Witness>,
}

pub fn run(args: &Args, texts: &Texts) -> Result {
    let input = args.input.read(texts)?.0;
    let mut options = Options::default();
    options.method = if args.method == "bfs" { Method::Bfs } else { Method::Fast };
    options.deadline = args.time_limit.map(|limit| Instant::now() + limit);
    (options.max_states, options.witness) = (args.max_states, args.json);
    let solution = input.solve(&options);

    let (answer, upper_bound) = (solution.answer, solution.upper_bound);
    if args.json {
        let witness = solution.witness.iter().map(|witness| (witness.name, witness)).collect();
        let (problem, proven) = (args.input.problem()?.info().id, solution.cutoff.is_none());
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
