//! A study group's files, `--watch`, and `--run`.

use std::io::{BufRead, BufReader};
use std::process::Child;

use serde_json::{Value, json};

use crate::{Workdir, assert_has};

const ANY: &str = "--against examples/any/right.py --tests examples/any/samples.txt --limits examples/any/limits.txt";

fn group() -> Workdir {
    let dir = Workdir::new();
    dir.write("[1]/a.py", dir.read("examples/shark/wrong_answer/eats-equal.py"));
    dir.write("[1]/b.py", "print(");
    dir.write("[1]/민수.py", dir.read("examples/shark/passed/sort-candidates.py"));
    dir
}

#[test]
fn several_files_end_with_a_table() {
    let ran = group().run("check shark gone.py [1]/*.py --cases 20");
    assert_eq!(ran.code, 1);
    let table = "\
File         Verdict        Mistake     Input size  Line
gone.py      Not checked    -           -           -
[1]/a.py     Wrong answer   eats-equal  2           -
[1]/b.py     Compile error  -           -           -
[1]/민수.py  Passed         -           -           -
";
    assert!(ran.out.ends_with(table), "{}", ran.out);
    assert_has(&ran.err, &["Cannot read gone.py"]);
}

#[test]
fn several_files_give_a_line_of_json_each() {
    let dir = Workdir::new();
    let ran = dir.run(&format!("check examples/any/right.py gone.py {ANY} --cases 5 --json"));
    let lines = ran.out.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    let seen = Vec::from_iter(lines.map(|it| json!([it["source"], it["verdict"], it["error"]])));
    assert_eq!(
        seen,
        [
            json!(["examples/any/right.py", "passed", null]),
            json!(["gone.py", null, "Cannot read gone.py."])
        ]
    );
    assert_eq!(ran.code, 2, "none failed, but one was not checked");
}

#[test]
fn what_cannot_work_for_several_files_is_refused_once() {
    let dir = group();
    for (line, part) in [
        ("check shrak [1]/*.py", "Did you mean 'shark'"),
        ("check [1]/a.py [1]/b.py", "Which problem"),
        ("check shark [1]/*.py --watch", "--watch takes one file, and 3"),
        ("check shark [1]/*.py --html a.html", "--html takes one file"),
        ("check shark [1]/*.py --run ./main", "the same program for every file"),
    ] {
        let ran = dir.run(line);
        assert_eq!(
            (ran.code, ran.out.as_str(), ran.err.matches(part).count()),
            (2, "", 1),
            "{}",
            ran.err
        );
    }
}

/// A banrye that runs until it is told to stop.
pub struct Running(pub Child);

impl Running {
    #[cfg(unix)]
    pub fn interrupt(&mut self) -> Option<i32> {
        let kill = format!("kill -INT {}", self.0.id());
        assert!(std::process::Command::new("sh").args(["-c", &kill]).status().unwrap().success());
        self.0.wait().unwrap().code()
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        // It has gone already, unless the test failed.
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

#[test]
fn each_save_is_checked_with_the_last_counterexample_first() {
    let dir = Workdir::new();
    let right = dir.read("examples/any/right.py");
    let wrong = right.replace("-1000", "0");
    dir.write("a.py", &wrong);
    let mut banrye = Running(
        dir.command(&format!("check a.py {ANY} --cases 60 --json --watch")).spawn().unwrap(),
    );
    let mut reports = BufReader::new(banrye.0.stdout.take().unwrap()).lines();
    let mut notes = BufReader::new(banrye.0.stderr.take().unwrap()).lines().map(Result::unwrap);
    let mut round = || {
        let said = Vec::from_iter(notes.by_ref().take_while(|line| !line.starts_with("Save a.py")));
        (serde_json::from_str::<Value>(&reports.next().unwrap().unwrap()).unwrap(), said.join("\n"))
    };
    let (first, _) = round();
    assert_eq!(first["counterexample"]["input"], "1\n-1\n");

    dir.write("a.py", format!("{wrong}# saved in place\n"));
    let (second, said) = round();
    assert_has(&said, &["The last counterexample still fails."]);
    assert_eq!(
        [&second["counterexample"], &second["random_cases"]],
        [&first["counterexample"], &json!(0)]
    );

    dir.write("a.py.new", &right);
    std::fs::rename(dir.path("a.py"), dir.path("a.py~")).unwrap();
    std::fs::rename(dir.path("a.py.new"), dir.path("a.py")).unwrap();
    let (third, said) = round();
    assert_has(&said, &["The last counterexample now passes."]);
    assert_eq!(third["verdict"], "passed");

    #[cfg(unix)]
    {
        assert_eq!(banrye.interrupt(), Some(130));
        dir.assert_tidy();
    }
}

#[test]
fn a_save_ends_the_check_in_hand() {
    let dir = Workdir::new();
    dir.write("a.py", "import time\nopen('started', 'w').close()\ntime.sleep(1000)");
    dir.write("1.txt", "예제 입력 1\n1\n예제 출력 1\n2");
    let line = "check a.py --tests 1.txt --time-limit 1000 --json --watch";
    let mut banrye = Running(dir.command(line).spawn().unwrap());
    let started = format!(
        "{}/*/*/cwd/started",
        glob::Pattern::escape(dir.path("임시 tmp").to_str().unwrap())
    );
    while glob::glob(&started).unwrap().flatten().next().is_none() {
        assert!(banrye.0.try_wait().unwrap().is_none());
        std::thread::sleep(std::time::Duration::from_millis(20));
    }
    dir.write("a.py", "print(2)");
    let report = BufReader::new(banrye.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    assert_has(&report, &[r#""verdict":"passed""#]);
}

#[test]
fn what_the_command_runs_is_watched_too() {
    let dir = Workdir::new();
    dir.write("a.src", "");
    dir.write("built.pl", "print 1");
    dir.write("1.txt", "예제 입력 1\n1\n예제 출력 1\n20");
    let line = "check a.src --tests 1.txt --run 'perl built.pl' --json --watch";
    let mut banrye = Running(dir.command(line).spawn().unwrap());
    let mut reports = BufReader::new(banrye.0.stdout.take().unwrap()).lines().map(Result::unwrap);
    assert_has(&reports.next().unwrap(), &[r#""verdict":"wrong_answer""#]);
    dir.write("built.pl", "print 20");
    assert_has(&reports.next().unwrap(), &[r#""verdict":"passed""#]);
}

#[test]
fn any_language_runs_with_its_own_command() {
    let dir = Workdir::new();
    dir.write("풀이 1.pl", "<STDIN>; my ($best, $here) = (0, 0);\nfor (split ' ', <STDIN>) { $here = $here > 0 ? $here + $_ : $_; $best = $here if $here > $best }\nprint $best;");
    let report = dir
        .run(&format!("check '풀이 1.pl' {ANY} --run perl --cases 60 --json --locate-time 10"))
        .json();
    assert_eq!(
        [&report["language"], &report["counterexample"], &report["suspect"]],
        [
            &json!("other"),
            &json!({ "input": "1\n-1\n", "expected": "-1", "actual": "0" }),
            &json!(null)
        ]
    );
    assert_eq!(dir.feed("run '풀이 1.pl' --run 'perl -w {}'", "2\n3 4").out, "7\n");
}

#[test]
fn a_command_that_cannot_run_is_no_verdict() {
    let dir = Workdir::new();
    dir.write("a.pl", "print 0");
    for (line, part) in [
        ("shark a.pl", "--run \"ruby {}\""),
        ("shark a.pl --run no-such-tool", "'no-such-tool'"),
        ("shark a.pl --run 'make && ./a'", "'&&'"),
        ("shark a.pl --run '\"perl'", "every quote closed"),
        ("sheep a.pl --run perl", "calls solution()"),
        ("shark a.pl --run 'env no-such-tool {}' --cases 1", "could not run the program"),
    ] {
        let ran = dir.run(&format!("check {line}"));
        assert_eq!((ran.code, ran.out.as_str()), (2, ""), "{line}");
        assert_has(&ran.err, &[part]);
    }
}

#[test]
fn a_project_is_checked_with_a_note_and_its_line_is_found() {
    let dir = Workdir::new();
    dir.write("src/best.h", "static int larger(int a, int b) { return a > b ? a : b; }");
    dir.write("src/main.c", "#include <stdio.h>\n#include \"best.h\"\nint main(void) {\n  int n, x, here = 0;\n  int best = 0;\n  scanf(\"%d\", &n);\n  while (n--) { scanf(\"%d\", &x); here = larger(x, here + x); best = larger(best, here); }\n  printf(\"%d\", best);\n}");
    let ran = dir.run(&format!("check src/main.c {ANY} --cases 60 --json --locate-time 120"));
    assert_eq!(ran.json()["suspect"]["line"], 5);
    assert_has(&ran.err, &["needs best.h", "The judge takes one file"]);
}
