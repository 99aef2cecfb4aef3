//! The whole `solve shark` command against the tuned C++ search, both reading a file on standard input.

use std::fs::{self, File};
use std::path::Path;
use std::process::Command;

use crate::{banrye, built_in, header, heap, printed, project, race};

const FAMILIES: [&str; 9] = [
    "dense",
    "medium",
    "sparse",
    "feast",
    "maze",
    "corridor",
    "far-apart",
    "unreachable",
    "no-fish",
];

pub fn run(scratch: &Path) {
    let (peer, board) = (scratch.join("shark_bfs"), scratch.join("board.in"));
    let built = Command::new("g++")
        .arg("-O2")
        .arg(project("benches/shark_bfs.cpp"))
        .arg("-o")
        .arg(&peer)
        .status();
    assert!(built.unwrap().success());
    let measure = |family: &str, side: &str, seed: &str, rounds| {
        let text = printed(&mut banrye(&[
            "gen", "shark", "--family", family, "--size", side, "--seed", seed,
        ]));
        fs::write(&board, &text).unwrap();
        let answer = |mut command: Command| printed(command.stdin(File::open(&board).unwrap()));
        let [ours, theirs] =
            race(rounds, || answer(banrye(&["solve", "shark"])), || answer(Command::new(&peer)));
        let (_, bytes) = heap::peak(|| {
            let shark = built_in("shark");
            let input = shark.space.parse(&text).unwrap().input;
            shark.solver.unwrap().solve(&input, &banrye_core::Options::default()).answer
        });
        let megabytes = (bytes + text.len()) as f64 / 1e6;
        println!(
            "| {family}, seed {seed} | {side} | {:.1} | {:.1} | {:.1}× | {megabytes:.0} |",
            ours * 1e3,
            theirs * 1e3,
            theirs / ours
        );
    };
    header(&["board", "side", "banrye, ms", "C++, ms", "ratio", "banrye's heap, MB"]);
    for family in FAMILIES {
        let seeds: &[&str] = if family == "corridor" { &["3", "4", "9"] } else { &["1"] };
        seeds.iter().for_each(|seed| measure(family, "2000", seed, 9));
    }
    for family in ["dense", "sparse", "maze"] {
        measure(family, "6325", "1", 3);
    }
    measure("random", "20", "1", 301);
}
