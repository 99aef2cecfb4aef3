//! `banrye gen`

use std::io::Write;
use std::path::PathBuf;

use banrye_core::{Options, Sizes, message};

use crate::cli::parts::Sandbox;
use crate::cli::values::{self, ProblemName};
use crate::exit::{Exit, Result};
use crate::output::{note, print, write_out};
use crate::{files, lookup};
use banrye_report::printable::printable;
use banrye_report::{Texts, t};

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_parser = ProblemName)]
    problem: String,
    #[arg(long, value_name = "N", value_parser = values::between::<usize, 0, { u64::MAX }>)]
    size: Option<usize>,
    #[arg(long, value_name = "F")]
    family: Option<String>,
    #[arg(long, value_name = "S", default_value = "0", value_parser = values::between::<u64, 0, { u64::MAX }>)]
    seed: u64,
    #[arg(long, value_name = "N", default_value = "1", value_parser = values::between::<u64, 1, 1_000_000>)]
    count: u64,
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    #[arg(long)]
    families: bool,
    #[command(flatten)]
    sandbox: Sandbox,
}

pub fn run(args: &Args, texts: &Texts) -> Result {
    let task = lookup::task(&args.problem, &args.sandbox, texts)?;
    let problem = &task.problem;
    let families = problem.space.families();
    if args.families {
        return print(&families.join("\n")).map(|()| Exit::Done);
    }
    let family = args.family.as_ref().map_or(Ok(0), |name| lookup::family(problem, name))?;
    let Sizes { legal, largest, .. } = problem.space.sizes();
    let size = args.size.unwrap_or(*legal.end());
    if !(*legal.start()..=*largest).contains(&size) {
        return Err(message!("gen-bad-size", size, least = *legal.start(), most = *largest).into());
    }
    let seeds = (0..args.count).map(|offset| args.seed.wrapping_add(offset));
    let inputs = seeds.map(|seed| Ok((seed, task.generate(family, size, seed)?)));
    let Some(folder) = &args.out else {
        let mut failure = Ok(Exit::Done);
        let mut made = inputs.map_while(|made| made.map_err(|error| failure = Err(error)).ok());
        write_out(|out| made.try_for_each(|(_, input)| out.write_all(input.text().as_bytes())))?;
        return failure;
    };
    let mut exit = Exit::Done;
    for made in inputs {
        let (seed, input) = made?;
        let answer = match problem.solver.as_ref().map(|it| it.solve(&input, &Options::default())) {
            None => task.answer(&input)?,
            Some(solution) if solution.cutoff.is_none() => solution.answer.to_string(),
            Some(_) => {
                note(texts, &t!(texts, "gen-unproven", seed));
                exit = Exit::Unproven;
                continue;
            }
        };
        let family = families.get(family).copied().unwrap_or("generated");
        let stem = format!(
            "{}-{family}-{size}-seed{seed}",
            task.spec.names.id.as_deref().unwrap_or("custom")
        );
        let path = files::write_pair(folder, &stem, input.text(), &answer)?;
        print(&printable(&path.display().to_string()))?;
    }
    Ok(exit)
}
