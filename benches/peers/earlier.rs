//! This banrye against the earlier one that `BENCH_EARLIER` names: a small `solve`, and a pass of each
//! right program in the folder `BENCH_PROGRAMS`. Their names start with their problems, as
//! `2178.py` and `2178-b.py` do.

use std::env::var_os;
use std::fs;
use std::path::Path;
use std::process::Command;

use crate::{banrye, header, median, printed, project, race, timed};

pub fn run(_scratch: &Path) {
    let Some(earlier) = var_os("BENCH_EARLIER") else {
        return println!(
            "Set BENCH_EARLIER to another build of banrye, and BENCH_PROGRAMS to a folder."
        );
    };
    header(&["work", "this build, s", "the earlier one, s", "ratio"]);
    let row = |work: &str, [ours, theirs]: [f64; 2]| {
        println!("| {work} | {ours:.4} | {theirs:.4} | {:.2}× |", theirs / ours);
    };
    let solve = |mut command: Command| {
        printed(command.args(["solve", "shark"]).arg(project("examples/shark.txt")))
    };
    row("a small `solve`", race(301, || solve(banrye(&[])), || solve(Command::new(&earlier))));

    let Some(folder) = var_os("BENCH_PROGRAMS") else { return };
    let mut times = [Vec::new(), Vec::new()];
    for file in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        let name = file.file_name().unwrap().to_str().unwrap();
        let problem = name.split(['-', '.']).next().unwrap();
        let checks = [banrye(&[]), Command::new(&earlier)].map(|mut command| {
            timed(|| command.args(["check", problem]).arg(&file).output().unwrap().status.code())
        });
        // A verdict that differs is worth more than a time.
        match checks {
            [(Some(0), ours), (Some(0), theirs)] => {
                times[0].push(ours);
                times[1].push(theirs);
            }
            [(ours, _), (theirs, _)] => {
                eprintln!("{}: exit {ours:?}, and earlier {theirs:?}", file.display())
            }
        }
    }
    row(
        &format!("a pass, the mean of {}", times[0].len()),
        times.each_ref().map(|it| it.iter().sum::<f64>() / it.len() as f64),
    );
    row("a pass, the median", times.map(median));
}
