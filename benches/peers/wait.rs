//! What a learner waits for: a counterexample, the verdict on an endless loop or a slow program, and a build.

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::Stdio;
use std::time::Instant;

use banrye_runner::{Program, Setup, Style};

use crate::screen::Screen;
use crate::{banrye, header, median, printed, project, race, shell, timed};

const ROUNDS: usize = 7;
/// A wrong example, and how to build it and run it once by hand.
const WRONG: [(&str, &str); 4] = [
    ("start-is-wall.java", "cp $FILE Main.java && javac Main.java && java Main"),
    ("left-before-top.cpp", "g++ -O2 $FILE && ./a.out"),
    ("first-found.py", "python3 $FILE"),
    ("equal-blocks.js", "node $FILE"),
];
/// An example that never ends, and its time limit in seconds.
const ENDLESS: [(&str, f64); 2] = [("eats-start.c", 2.0), ("unreachable-hang.py", 8.0)];
/// Problems with a right but slow program in `benches/slow`, and their time limit in seconds.
const SLOW: ([&str; 2], f64) = (["43164", "118669"], 10.0);

pub fn run(scratch: &Path) {
    counterexamples(scratch);
    endless_loops();
    slow_programs();
    second_build(scratch);
}

fn counterexamples(scratch: &Path) {
    header(&[
        "wrong example",
        "by hand, s",
        "first counterexample",
        "whole report",
        "after a save",
    ]);
    for (name, by_hand) in WRONG {
        let file = scratch.join(name);
        let source = fs::read_to_string(project("examples/shark/wrong_answer").join(name)).unwrap();
        fs::write(&file, &source).unwrap();
        let line = format!("check shark {name} --lang=en --locate-time=0");
        let check = || {
            let (start, mut screen) = (Instant::now(), Screen::of(&line, scratch));
            screen.await_words("So far it fails");
            let shown = start.elapsed().as_secs_f64();
            screen.await_words("Wrong answer");
            screen.await_end();
            [shown, start.elapsed().as_secs_f64()]
        };
        let once = || {
            let input = fs::File::open(project("examples/shark.txt")).unwrap();
            assert!(
                shell(by_hand, scratch)
                    .env("FILE", &file)
                    .stdin(input)
                    .output()
                    .unwrap()
                    .status
                    .success()
            );
        };
        // The first check fills the cache.
        check();
        let mut watching = Screen::of(&format!("{line} --watch"), scratch);
        watching.await_words("to check it again");
        let rounds = Vec::from_iter((1..=ROUNDS).map(|round| {
            fs::write(&file, source.clone() + &"\n".repeat(round)).unwrap();
            let again = timed(|| watching.await_words("still fails")).1;
            watching.await_words("to check it again");
            let [shown, whole] = check();
            [timed(once).1, shown, whole, again]
        }));
        watching.quit();
        let [hand, ours @ ..] =
            [0, 1, 2, 3].map(|column| median(rounds.iter().map(|it| it[column]).collect()));
        let cells = ours.map(|seconds| format!("{seconds:.2} s, {:.1}×", seconds / hand));
        println!("| {name} | {hand:.3} | {} |", cells.join(" | "));
    }
    println!();
}

fn slow_programs() {
    header(&["slow program for", "time limit, s", "verdict, s", "times the limit"]);
    let (problems, limit) = SLOW;
    for problem in problems {
        let file = project(&format!("benches/slow/{problem}.py"));
        let check = || printed(banrye(&["check", problem, "--json", "--locate-time=0"]).arg(&file));
        let (report, seconds) = timed(check);
        assert!(report.contains(r#""verdict":"time_limit""#), "{report:.300}");
        println!("| {problem} | {limit} | {seconds:.1} | {:.2}× |", seconds / limit);
    }
    println!();
}

fn endless_loops() {
    header(&[
        "endless example",
        "time limit, s",
        "input shown, s",
        "verdict, s",
        "times the limit",
    ]);
    for (name, limit) in ENDLESS {
        let watch = |_| {
            let (mut check, start) =
                (banrye(&["check", "shark", "--lang=en", "--locate-time=0"]), Instant::now());
            check.arg(project("examples/shark/time_limit").join(name));
            let mut running = check.stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
            let mut notes = BufReader::new(running.stderr.take().unwrap()).lines();
            assert!(notes.any(|note| note.unwrap().contains("seems stuck")));
            let shown = start.elapsed().as_secs_f64();
            assert_eq!(running.wait().unwrap().code(), Some(1));
            (shown, start.elapsed().as_secs_f64())
        };
        let (shown, verdict) = (0..3).map(watch).unzip();
        let [shown, verdict] = [shown, verdict].map(median);
        println!("| {name} | {limit} | {shown:.2} | {verdict:.1} | {:.2}× |", verdict / limit);
    }
    println!();
}

fn second_build(scratch: &Path) {
    let (file, mut setup) =
        (project("examples/shark/passed/size-capped.cpp"), Setup::new(Style::Program));
    (setup.cache, setup.is_edited, setup.sandbox) = (Some(scratch.join("cache")), true, true);
    let mut source = fs::read_to_string(&file).unwrap();
    let mut build = || {
        source += &format!("int edit{};\n", source.len());
        Program::build("a.cpp", source.as_bytes(), &setup).is_ok()
    };
    let first = timed(&mut build).1;
    let plain =
        || printed(shell("g++ -O2 $FILE && echo built", scratch).env("FILE", &file)) == "built\n";
    let [ours, theirs] = race(ROUNDS, build, plain);
    header(&["bits/stdc++.h", "first build, s", "after an edit, s", "g++ -O2, s", "ratio"]);
    println!("| size-capped.cpp | {first:.1} | {ours:.2} | {theirs:.2} | {:.1}× |", theirs / ours);
}
