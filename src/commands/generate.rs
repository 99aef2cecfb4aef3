//! `banrye gen`

use std::io::Write;
use std::path::PathBuf;

use banrye_problems::{Options, Rng, message};

use crate::cli::values::{self, ProblemName};
use crate::error::Result;
use crate::locales::Texts;
use crate::render::{note, print, printable, write_out};
use crate::{Exit, files, lookup};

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
}

pub fn run(args: &Args, texts: &Texts) -> Result {
    let problem = lookup::problem(&args.problem)?;
    if args.families {
        return print(&problem.families().join("\n")).map(|()| Exit::Done);
    }
    let info = problem.info();
    let family = args.family.as_ref().map_or(Ok(0), |name| lookup::family(problem, name))?;
    let (least, contest_most) = info.contest_sizes.into_inner();
    let size = args.size.unwrap_or(contest_most);
    if !(least..=info.largest_size).contains(&size) {
        return Err(message!("gen-bad-size", size, least, most = info.largest_size).into());
    }
    let seeds = (0..args.count).map(|offset| args.seed.wrapping_add(offset));
    let mut inputs =
        seeds.map(|seed| (seed, problem.generate(family, size, &mut Rng::new(seed, 0))));
    let Some(folder) = &args.out else {
        write_out(|out| inputs.try_for_each(|(_, input)| out.write_all(input.text().as_bytes())))?;
        return Ok(Exit::Done);
    };
    let mut exit = Exit::Done;
    for (seed, input) in inputs {
        let solution = input.solve(&Options::default());
        if solution.cutoff.is_some() {
            note(texts, &t!(texts, "gen-unproven", seed));
            exit = Exit::Unproven;
            continue;
        }
        let stem = format!("{}-{}-{size}-seed{seed}", info.id, problem.families()[family]);
        let path = files::write_pair(folder, &stem, &input.text(), &solution.answer.to_string())?;
        print(&printable(&path.display().to_string()))?;
    }
    Ok(exit)
}
