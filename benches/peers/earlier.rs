//! This banrye against the earlier one that `BENCH_EARLIER` names: a small `solve`, and a pass of each
//! right program in the folder `BENCH_PROGRAMS`. Their names start with their problems, as
//! `2178.py` and `2178-b.py` do.

use std::env::var_os;
use std::fs;
use std::io::{self, BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

use crate::{banrye, header, median, printed, project, race};

pub fn run(scratch: &Path) {
    let Some(earlier) = var_os("BENCH_EARLIER") else {
        return println!(
            "Set BENCH_EARLIER to another build of banrye, and BENCH_PROGRAMS to a folder."
        );
    };
    let earlier = fs::canonicalize(earlier).unwrap();
    header(&["work", "this build, s", "the earlier one, s", "ratio"]);
    let row = |work: &str, [ours, theirs]: [f64; 2]| {
        println!("| {work} | {ours:.4} | {theirs:.4} | {:.2}× |", theirs / ours);
    };
    let solve = |mut command: Command| {
        printed(command.args(["solve", "shark"]).arg(project("examples/shark.txt")))
    };
    row("a small `solve`", race(301, || solve(banrye(&[])), || solve(Command::new(&earlier))));

    let Some(folder) = var_os("BENCH_PROGRAMS") else { return };
    let mut passes = Vec::new();
    for file in
        fs::read_dir(fs::canonicalize(folder).unwrap()).unwrap().map(|entry| entry.unwrap().path())
    {
        let checks = [banrye(&[]), Command::new(&earlier)].map(|it| check(it, &file, scratch));
        // A verdict that differs is worth more than a time.
        match checks {
            [(Some(0), ours), (Some(0), theirs)] => passes.push([ours, theirs]),
            [(ours, _), (theirs, _)] => {
                eprintln!("{}: exit {ours:?}, and earlier {theirs:?}", file.display())
            }
        }
    }
    for (moment, name) in ["verdict", "end"].into_iter().enumerate() {
        let times = [0, 1].map(|build| Vec::from_iter(passes.iter().map(|it| it[build][moment])));
        let means = times.each_ref().map(|it| it.iter().sum::<f64>() / it.len() as f64);
        row(&format!("a pass to its {name}, the median of {}", passes.len()), times.map(median));
        row(&format!("a pass to its {name}, the mean"), means);
    }
}

/// The exit code, and the seconds until the report and until the end.
fn check(mut command: Command, file: &Path, folder: &Path) -> (Option<i32>, [f64; 2]) {
    let problem = file.file_name().unwrap().to_str().unwrap().split(['-', '.']).next().unwrap();
    command.args(["check", problem, "--locate-time=0"]).arg(file).current_dir(folder);
    let start = Instant::now();
    let mut running = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let mut report = BufReader::new(running.stdout.take().unwrap());
    report.fill_buf().unwrap();
    let verdict = start.elapsed().as_secs_f64();
    io::copy(&mut report, &mut io::sink()).unwrap();
    (running.wait().unwrap().code(), [verdict, start.elapsed().as_secs_f64()])
}
