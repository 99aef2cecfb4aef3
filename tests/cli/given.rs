//! The user's own files: tests reach the program as they are, and nothing is written over.

use serde_json::json;

use crate::any_problem::dir;
use crate::{Workdir, assert_has};

#[test]
fn a_test_reaches_the_program_byte_for_byte() {
    let dir = Workdir::new();
    dir.write("bytes.py", "import sys\nprint(sys.stdin.buffer.read().hex())\n");
    dir.write("pair.shape", "N\nA[N]\n\n1 <= N <= 3\n1 <= A <= 9\n");
    let write = |name: &str, saved: &str, fed: &str| {
        dir.write(&format!("{name}.in"), saved);
        let hex: String = fed.bytes().map(|byte| format!("{byte:02x}")).collect();
        dir.write(&format!("{name}.out"), hex);
    };
    write("numbers/1", "\r\n2 \r\n1  2\r\n\r\n", "\n2 \n1  2\n\n");
    write("numbers/2", "1\n7", "1\n7\n");
    for (number, text) in
        ["", "입력\n1\n출력\n2\n", "a b result\n1 2 3\n", "\u{2212}1\u{a0}\n"].iter().enumerate()
    {
        write(&format!("texts/{number}"), text, text);
    }
    for (flags, count) in [
        ("--tests numbers", 2),
        ("--tests numbers --shape pair.shape", 2),
        ("--tests numbers --against bytes.py --cases 0", 2),
        ("--tests texts", 4),
    ] {
        let report = dir.run(&format!("check bytes.py {flags} --json")).json();
        assert_eq!(
            [&report["verdict"], &report["cases_run"]],
            [&json!("passed"), &json!(count)],
            "{flags}"
        );
    }
    assert_has(&dir.run("check bytes.py --tests texts").err, &["0.in is empty", "U+2212"]);
}

#[test]
fn a_test_without_an_answer_runs_and_is_not_judged() {
    let dir = dir();
    dir.write("samples/3.in", "1\nx\n");
    let verdicts = || {
        let report = dir.run("check right.py --tests samples --json").json();
        [report["verdict"].clone(), report["tests"][1]["verdict"].clone()]
    };
    assert_eq!(verdicts(), ["runtime_error"; 2]);
    dir.write("samples/3.in", "1\n4\n");
    assert_eq!(verdicts(), ["inconclusive"; 2]);
}

#[test]
fn a_table_s_columns_are_matched_by_name() {
    let dir = Workdir::new();
    dir.write("minus.py", "def solution(a, b):\n    return a - b\n");
    dir.write("renamed.py", "def solution(x, y):\n    return x - y\n");
    dir.write("table.txt", "result\tb\ta\n7\t2\t9\n");
    assert_eq!(dir.run("check minus.py --tests table.txt").code, 0);
    let ran = dir.run("check renamed.py --against minus.py --tests table.txt --cases 0");
    assert_eq!(ran.code, 0, "{}", ran.err);
}

#[test]
fn headings_that_are_not_known_are_refused_with_their_place() {
    let dir = dir();
    dir.write("pasted.txt", "\nEntrada 1\n1\n5\nSalida 1\n5\n");
    let ran = dir.run("check right.py --against right.py --tests pasted.txt");
    assert_eq!(ran.code, 2);
    assert_has(&ran.err, &["heading", "pasted.txt, line 2"]);
}

#[test]
fn cph_s_folder_gives_the_tests_of_the_file() {
    let dir = dir();
    let saved = |output: &str| json!({ "tests": [{ "input": "1\r\n5", "output": output }, { "input": "", "output": "" }] });
    dir.write(".cph/.right.py_1a2b.prob", saved("5").to_string());
    dir.write(".cph/.wrong.py_3c4d.prob", saved("6").to_string());
    dir.write("third.py", dir.read("right.py"));
    let codes = ["right", "wrong", "third"]
        .map(|name| dir.run(&format!("check {name}.py --tests .cph")).code);
    assert_eq!(codes, [0, 1, 2]);
}

#[test]
fn a_page_replaces_only_an_earlier_page() {
    let dir = dir();
    let check = |page: &str| dir.run(&format!("check right.py --tests samples --html {page}")).code;
    for (name, text) in [("notes.txt", "mine"), ("index.html", "<!doctype html><p>banrye</p>")] {
        dir.write(name, text);
        let replayed = dir.run(&format!("replay shark examples/shark.txt --html {name}"));
        assert_eq!((check(name), replayed.code, dir.read(name)), (2, 2, text.to_owned()));
    }
    assert_eq!([check("report.html"), check("report.html")], [0, 0]);
}

#[test]
fn a_suggested_command_works_whatever_the_names() {
    let dir = dir();
    for name in ["it's $HOME; 문제", "2178", "-x"] {
        let flags = "--against right.py --tests samples --limits limits.txt";
        let ran = dir.run(&format!("new {flags} -- {}", shlex::try_quote(name).unwrap()));
        let command = ran.out.lines().last().unwrap().trim().strip_prefix("banrye ").unwrap();
        let report = dir.run(&command.replace("SOURCE", "wrong.py --json")).json();
        assert_eq!([&report["problem"], &report["verdict"]], [name, "differs"]);
    }
}
