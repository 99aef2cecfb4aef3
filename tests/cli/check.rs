//! `check`: its flags, its report and its care for files.

use crate::{Workdir, assert_has};

const FIRST_FOUND: &str = "examples/shark/wrong_answer/first-found.py";
const RIGHT: &str = "examples/shark/passed/array-queue.c";

#[test]
fn a_seed_gives_one_report_whatever_the_jobs() {
    let dir = Workdir::new();
    for program in [
        "shark examples/shark/wrong_answer/count-not-reset.c",
        "sheep examples/sheep/wrong_answer/edge-order.py",
    ] {
        let [one, three] =
            [1, 3].map(|jobs| dir.run(&format!("check {program} --seed 7 --jobs {jobs}")));
        assert_eq!((one.code, &one.out), (1, &three.out));
    }
}

#[test]
fn the_saved_pair_and_the_replay_command_work() {
    let dir = Workdir::new();
    dir.write("saved/shark-counterexample.in", "mine");
    let ran = dir.run(&format!("check shark {FIRST_FOUND} --save saved"));
    assert_eq!(dir.read("saved/shark-counterexample.in"), "mine");
    assert_has(&ran.out, &[&dir.read("saved/shark-counterexample-2.in")]);
    assert_eq!(
        dir.run("solve shark saved/shark-counterexample-2.in").out,
        dir.read("saved/shark-counterexample-2.out")
    );
    let command = ran.out.lines().last().unwrap().trim().strip_prefix("banrye ").unwrap();
    assert_has(
        &dir.run(command).out,
        &["Right run:        Answer: 6", "With first-found: Answer: 5"],
    );
}

#[test]
fn own_tests_are_run_and_held_to_the_truth() {
    let dir = Workdir::new();
    let check =
        |program: &str| dir.run(&format!("check shark {program} --cases 5 --tests mine --json"));
    let built_in = dir.run(&format!("check shark {RIGHT} --cases 0 --json")).json()["cases_run"]
        .as_u64()
        .unwrap();
    dir.write("mine/a.in", "2\r\n9 5\r\n4 1\r\n");
    dir.write("mine/a.ans", "0\r\n");
    dir.write("mine/tiny.in", "1\n9\n");
    let ran = check(RIGHT);
    assert_eq!(ran.json()["cases_run"], built_in + 1 + 5);
    assert_has(&ran.err, &["tiny.in is skipped"]);

    let planted = dir
        .read(RIGHT)
        .replace("    for (;;)", "if (n == 2 && map[1] == 5 && map[2] == 4) time++;\nfor (;;)");
    dir.write("planted.c", planted);
    assert_eq!(check("planted.c").json()["counterexample"]["expected"], "0");

    dir.write("mine/a.ans", "2\n");
    let ran = check(RIGHT);
    assert_eq!(ran.code, 2);
    assert_has(&ran.err, &["a.ans", "'2'", "is 0"]);
}

#[test]
fn a_source_or_input_file_is_never_overwritten() {
    let dir = Workdir::new();
    let before = (dir.read(FIRST_FOUND), dir.read("examples/shark.txt"));
    assert_eq!(dir.run(&format!("check shark {FIRST_FOUND} --html ./{FIRST_FOUND}")).code, 2);
    assert_eq!(dir.feed("replay shark --html examples/shark.txt", &before.1).code, 2);
    assert_eq!((dir.read(FIRST_FOUND), dir.read("examples/shark.txt")), before);
}

#[test]
fn reading_a_local_file_is_named_as_the_cause() {
    let dir = Workdir::new();
    let java = dir.read("examples/shark/passed/priority-queue.java");
    let c = dir.read(RIGHT);
    dir.write(
        "Main.java",
        java.replace(
            "args) {",
            "args) throws Exception { System.setIn(new java.io.FileInputStream(\"res/input\"));",
        ),
    );
    dir.write(
        "main.c",
        c.replace("int main(void) {", "int main(void) { freopen(\"in.txt\", \"r\", stdin);"),
    );
    for (file, line) in [("Main.java", "line 7"), ("main.c", "line 6")] {
        assert_has(&dir.run(&format!("check shark {file}")).out, &["reads a local file", line]);
    }
}

#[test]
fn state_that_a_warm_process_would_keep_changes_no_verdict() {
    let dir = Workdir::new();
    let right = dir.read("examples/shark/passed/sort-candidates.py");
    let counting = |wrong_when: &str| {
        format!(
            "import sys\nsys.path_hooks.append(sys.path_hooks[-1])\nruns = sys.path_hooks.count(sys.path_hooks[-1]) - 1\n{}",
            right.replace("print(time)", &format!("print(time + ({wrong_when}))"))
        )
    };
    dir.write("warm.py", counting("runs > 2"));
    dir.write("fresh.py", counting("runs == 1 and n == 20"));
    assert_eq!(dir.run("check shark warm.py --cases 5 --json").json()["verdict"], "passed");
    assert_eq!(dir.run("check shark fresh.py --cases 5 --json").json()["verdict"], "wrong_answer");
}

#[test]
fn escape_codes_from_the_user_stay_text() {
    let dir = Workdir::new();
    dir.write(
        "a\u{1b}[31m.py",
        "import sys\nprint('\\x1b[2J\\x07')\nsys.stderr.write('\\x1b]0;title\\x9b')",
    );
    let ran =
        crate::finish(dir.command("check shark 'a\u{1b}[31m.py'").env("CLICOLOR_FORCE", "1"), b"");
    assert_has(&ran.out, &["a\\u{1b}[31m.py", "\\u{1b}[2J\\u{7}", "\\u{1b}]0;title\\u{9b}"]);
}

#[test]
fn a_file_that_cannot_be_checked_says_why() {
    let dir = Workdir::new();
    dir.write("main.rs", "fn main() {}");
    assert_has(&dir.run("check shark main.rs").err, &["main.rs", ".java"]);
    let ran = dir.run(&format!("check sheep {FIRST_FOUND} --json"));
    assert_eq!((ran.code, ran.json()["verdict"].as_str()), (1, Some("compile_error")));
    assert_has(&ran.err, &["no function named solution"]);
}
#[test]
fn a_stuck_input_is_shown_before_it_is_confirmed() {
    let ran = Workdir::new()
        .run("check shark examples/shark/time_limit/unreachable-hang.py --time-limit 2");
    assert_has(&ran.err, &["Unconfirmed so far: it seems stuck on this input: "]);
    assert!(ran.out.starts_with("Time limit exceeded."), "{}", ran.out);
}

/// What a command draws on a terminal.
#[cfg(target_os = "linux")]
fn on_a_terminal(dir: &Workdir, line: &str) -> String {
    let mut script = std::process::Command::new("script");
    let line = format!("stty cols 300 rows 50; '{}' {line}", env!("CARGO_BIN_EXE_banrye"));
    script.args(["-qec", &line, "/dev/null"]).current_dir(dir.path(""));
    script.envs(dir.command("check").get_envs().filter_map(|(name, value)| Some((name, value?))));
    String::from_utf8(script.env("TERM", "xterm").output().unwrap().stdout).unwrap()
}

#[test]
#[cfg(target_os = "linux")]
fn a_terminal_shows_the_first_failure_before_the_report_and_a_pipe_does_not() {
    let dir = Workdir::new();
    dir.write("shape", "N\n1 <= N <= 1000\n");
    dir.write("right.py", "print(input())");
    dir.write("a.py", "print(min(int(input()), 6))");
    dir.write("1.txt", "Input\n900\nOutput\n900\n");
    let line = "check a.py --against right.py --shape shape --tests 1.txt --locate-time 0";
    let shown = on_a_terminal(&dir, line);
    let (before, _) = shown.split_once("Wrong answer").expect(&shown);
    assert_has(before, &["So far it fails on 900 (expected 900, got 6)"]);
    let piped = dir.run(&format!("{line} --json"));
    assert_eq!(piped.json()["counterexample"]["input"], "7\n");
    assert!(!piped.err.contains("So far"), "{}", piped.err);
}
