//! Every benchmark, each beside its peer in one run. Prints Markdown tables.
//!
//! `scripts/bench [shark] [sheep] [library] [check] [wait] [against] [shrink] [catalogue] [earlier]`

mod against;
mod catalogue;
mod check;
mod earlier;
mod heap;
mod library;
mod screen;
mod shark;
mod sheep;
mod shrink;
mod wait;

use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;

fn main() {
    let wanted: Vec<String> =
        std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    let scratch = tempfile::tempdir().unwrap();
    let all = [
        ("shark", shark::run as fn(&Path)),
        ("sheep", sheep::run),
        ("library", library::run),
        ("check", check::run),
        ("wait", wait::run),
        ("against", against::run),
        ("shrink", shrink::run),
        ("catalogue", catalogue::run),
        ("earlier", earlier::run),
    ];
    for (name, run) in all {
        if wanted.is_empty() || wanted.iter().any(|word| word == name) {
            println!("\n## {name}\n");
            run(scratch.path());
        }
    }
}

fn project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

fn banrye(arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_banrye"));
    command.args(arguments);
    command
}

/// A shell command in `folder`. `$PYTHON` is the interpreter itself, with no launcher before it.
fn shell(line: &str, folder: &Path) -> Command {
    let mut command = Command::new("bash");
    command.args(["-c", line]).current_dir(folder).env("PYTHON", python());
    command.env("XDG_CACHE_HOME", folder.join("cache"));
    command
}

fn python() -> PathBuf {
    std::env::var_os("BENCH_PYTHON").expect("run scripts/bench").into()
}

fn printed(command: &mut Command) -> String {
    String::from_utf8(command.output().unwrap().stdout).unwrap()
}

/// The result, and the seconds that it took.
fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let start = Instant::now();
    (work(), start.elapsed().as_secs_f64())
}

/// Runs the two in turn, checks that they agree, and gives the median seconds of each.
fn race<T: PartialEq + std::fmt::Debug>(
    rounds: usize,
    mut ours: impl FnMut() -> T,
    mut peer: impl FnMut() -> T,
) -> [f64; 2] {
    let mut times = [Vec::new(), Vec::new()];
    for _ in 0..rounds {
        let (our, their) = (timed(&mut ours), timed(&mut peer));
        assert_eq!(our.0, their.0);
        times[0].push(our.1);
        times[1].push(their.1);
    }
    times.map(median)
}

fn median(mut times: Vec<f64>) -> f64 {
    times.sort_by(f64::total_cmp);
    times[times.len() / 2]
}

fn header(columns: &[&str]) {
    println!("| {} |\n|{}", columns.join(" | "), " --- |".repeat(columns.len()));
}

fn built_in(name: &str) -> banrye_core::Problem {
    banrye_problem::ProblemSpec::named(name, &|_| {}).unwrap().inputs.unwrap().problem
}
