//! The whole `solve sheep` command against HiGHS's solving time alone.

use std::fs;
use std::path::Path;
use std::process::Command;

use crate::{banrye, built_in, header, printed, project, timed};

const SECONDS: &str = "30";
const SEEDS: [&str; 3] = ["1", "2", "3"];
const LARGE_TREES: usize = 5;

pub fn run(scratch: &Path) {
    header(&[
        "family",
        "nodes",
        "trees",
        "banrye, slowest, s",
        "HiGHS, fastest to slowest, s",
        "least ratio",
    ]);
    for family in ["random", "complete", "deep", "spider"] {
        for nodes in ["1000", "10000"] {
            let mut trees = Vec::from_iter(fs::read_to_string(project(&format!(
                "tests/cases/sheep/large-{family}-{nodes}.in"
            ))));
            trees.extend(SEEDS.map(|seed| {
                printed(&mut banrye(&[
                    "gen", "sheep", "--family", family, "--size", nodes, "--seed", seed,
                ]))
            }));
            let times: Vec<_> =
                trees.iter().map(|tree| measure(&scratch.join("tree.in"), tree)).collect();
            let range = |of: fn(&[f64; 2]) -> f64| {
                times
                    .iter()
                    .map(of)
                    .fold((f64::MAX, 0.0), |(least, most), time| (time.min(least), time.max(most)))
            };
            let (ours, theirs, ratio) =
                (range(|pair| pair[0]), range(|pair| pair[1]), range(|pair| pair[1] / pair[0]));
            println!(
                "| {family} | {nodes} | {} | {:.3} | {:.3} to {:.3} | {:.1}× |",
                trees.len(),
                ours.1,
                theirs.0,
                theirs.1,
                ratio.0
            );
        }
    }
    println!();
    every_family(&scratch.join("tree.in"));
}

/// HiGHS is no peer at this size.
fn every_family(path: &Path) {
    header(&["family of 100,000 nodes", "trees", "proven", "slowest, s"]);
    for family in built_in("sheep").space.families() {
        let solve = |seed: usize| {
            let line = format!("gen sheep --family {family} --size 100000 --seed {seed}");
            fs::write(path, printed(banrye(&[]).args(line.split(' ')))).unwrap();
            timed(|| {
                banrye(&["solve", "sheep", "--time-limit", SECONDS]).arg(path).output().unwrap()
            })
        };
        let runs = Vec::from_iter((0..LARGE_TREES).map(solve));
        let proven = runs.iter().filter(|(solved, _)| solved.status.success()).count();
        let slowest = runs.iter().map(|run| run.1).fold(0.0, f64::max);
        println!("| {family} | {LARGE_TREES} | {proven} | {slowest:.2} |");
    }
}

fn measure(path: &Path, tree: &str) -> [f64; 2] {
    fs::write(path, tree).unwrap();
    let (solved, ours) =
        timed(|| banrye(&["solve", "sheep", "--time-limit", SECONDS]).arg(path).output().unwrap());
    assert!(solved.status.success(), "not proven");
    let answer: f64 = String::from_utf8(solved.stdout).unwrap().trim().parse().unwrap();

    let peer = printed(
        Command::new(std::env::var("BENCH_PYTHON").unwrap_or("python3".into()))
            .arg(project("benches/sheep_highs.py"))
            .arg(path)
            .arg(SECONDS),
    );
    let numbers: Vec<f64> = peer.split_whitespace().map(|number| number.parse().unwrap()).collect();
    let [theirs, proven, seconds] = numbers[..] else {
        panic!("HiGHS did not run; use scripts/bench")
    };
    assert!(
        theirs == answer || proven == 0.0 && theirs < answer,
        "HiGHS has {theirs}, banrye {answer}"
    );
    [ours, seconds]
}
