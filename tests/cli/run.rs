//! `banrye run`: one input, and all that the program prints.

use crate::{Workdir, assert_has};

const BOARD: &str = "3\n0 0 1\n0 0 0\n0 9 0\n";

#[test]
fn without_a_problem_the_prints_are_all_that_is_printed() {
    let dir = Workdir::new();
    dir.write(
        "a.py",
        "import sys\nn = int(input())\nprint(n * 2)\nprint('n is', n, file=sys.stderr)",
    );
    dir.write("case.txt", "\u{feff}-21\r\n");
    for ran in [
        dir.feed("run a.py", "-21"),
        dir.run("run a.py --case case.txt"),
        dir.run("run a.py --input -21"),
    ] {
        assert_eq!((ran.code, ran.out.as_str(), ran.err.as_str()), (0, "-42\n", "n is -21\n"));
    }
}

#[test]
fn with_a_problem_both_answers_are_given() {
    let dir = Workdir::new();
    let right = dir.feed("run shark examples/shark/passed/sort-candidates.py", BOARD);
    assert_eq!(
        (right.code, right.out.as_str()),
        (0, "3\n\nRight on this input.\nRight answer  3\nYour answer   3\n")
    );

    dir.write(
        "a.js",
        "function solution(info, edges) { console.log('nodes', info.length); return 1 }",
    );
    let wrong = dir.run("run sheep a.js --input '[0,0] [[0,1]]'");
    assert_eq!(
        (wrong.code, wrong.out.as_str()),
        (1, "nodes 2\n\nWrong answer.\nRight answer  2\nYour answer   1\n")
    );
}

#[test]
fn an_illegal_input_gets_no_verdict() {
    let ran =
        Workdir::new().run("run shark examples/shark/passed/sort-candidates.py --input '1 9'");
    assert_eq!((ran.code, ran.out.as_str()), (1, "0\n"));
    assert_has(&ran.err, &["not legal in the contest"]);
}

#[test]
fn a_solution_is_called_without_a_problem() {
    let dir = Workdir::new();
    dir.write(
        "a.py",
        "def solution(words, n):\n    print(words[n])\n    return [True, len(words)]",
    );
    let ran = dir.run(r#"run a.py --input '["가", "b c"], 1'"#);
    assert_eq!((ran.code, ran.out.as_str()), (0, "b c\n\nYour answer  [true,2]\n"));
    let ran = dir.run("run a.py --input '[1'");
    assert_eq!(ran.code, 2);
    assert_has(&ran.err, &["must hold its arguments"]);
}

#[test]
fn a_crash_or_a_hang_loses_no_print() {
    let dir = Workdir::new();
    dir.write("a.c", "#include <stdio.h>\nint main(void) {\n  printf(\"before\");\n  int *volatile p = 0;\n  return *p;\n}");
    dir.write("a.py", "print('before')\nwhile True: pass");
    for (line, parts) in [
        ("run a.c", &["Runtime error.", "5 | return *p;"][..]),
        ("run a.py --time-limit 2", &["Time limit exceeded."]),
    ] {
        let ran = dir.run(line);
        assert_eq!((ran.code, ran.out.lines().next()), (1, Some("before")), "{}", ran.err);
        assert_has(&ran.out, parts);
    }
}

#[test]
fn prints_cannot_steer_the_terminal() {
    let dir = Workdir::new();
    dir.write("a.py", r"print('\x1b[2J')");
    assert_eq!(dir.run("run a.py").out, "\\u{1b}[2J\n");
}

#[test]
fn mistakes_in_the_command_are_named() {
    let dir = Workdir::new();
    dir.write("a.py", "print(");
    for (line, code, part) in [
        ("run shark", 2, "<SOURCE>"),
        ("run b.py", 2, "b.py"),
        ("run a.py in.txt", 2, "--case in.txt"),
        ("run shark a.py --input '2 x'", 2, "--input, line 1"),
        ("run a.py", 1, "SyntaxError"),
    ] {
        let ran = dir.run(line);
        assert_eq!(ran.code, code, "{line}");
        assert_has(&ran.err, &[part]);
    }
}
