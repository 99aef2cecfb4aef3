//! The faulty line, the plain slips, and the advice that goes with each verdict.

use serde_json::json;

use crate::{Workdir, assert_has};

/// A slow machine must not turn these into tests of speed.
const PATIENT: &str = "--locate-time 120";
/// A right example, a part of it, and the slip that takes its place.
const SLIPS: [(&str, &str, &str); 9] = [
    ("shark/sort-candidates.py", "(x, y + 1), (x, y - 1)", "(x, y + 1), (y, y - 1)"),
    (
        "shark/sort-candidates.py",
        "        size, eaten = size + 1, 0",
        "        size, eaten = size, 0",
    ),
    ("shark/sort-candidates.py", "    return sorted(food)", "        return sorted(food)"),
    ("shark/priority-queue.java", "map[shark[1]][shark[2]] = 0", "map[shark[2]][shark[1]] = 0"),
    ("shark/priority-queue.java", "> size) continue", "> size) break"),
    ("shark/array-queue.c", "size = 2,", "size = 1,"),
    ("sheep/arrow.js", "sheep > wolf", "sheep >= wolf"),
    ("sheep/table.cpp", "max(answer, sheep)", "min(answer, sheep)"),
    ("sheep/memo.c", "if (got > most) most = got", "if (got > most) most += got"),
];

#[test]
fn one_slip_is_traced_to_its_line_in_each_language() {
    let dir = Workdir::new();
    for (file, right, wrong) in SLIPS {
        let (problem, name) = file.split_once('/').unwrap();
        let text = dir.read(&format!("examples/{problem}/passed/{name}"));
        let line = text[..text.find(right).unwrap()].matches('\n').count() + 1;
        let slipped = text.replacen(right, wrong, 1);
        dir.write(name, &slipped);
        let report =
            dir.run(&format!("check {problem} {name} --json --time-limit 1 {PATIENT}")).json();
        assert_eq!(report["suspect"]["line"], line, "{wrong}: {report}");
        assert_eq!(dir.read(name), slipped);
    }
}

#[test]
fn an_overflow_is_mended_by_a_wider_type_and_a_stale_counter_by_a_fresh_one() {
    let dir = Workdir::new();
    dir.write("sums.shape", "T\nT cases:\n    A[3]\n1 <= T <= 5\n1 <= A <= 1,000,000,000\n");
    dir.write("right.py", "for _ in range(int(input())): print(sum(map(int, input().split())))");
    for (outside, inside, line) in [("", "int sum = 0;", 6), ("long long sum = 0;", "", 7)] {
        let source = format!(
            "#include <iostream>\nint main() {{\nint t, a; std::cin >> t;\n{outside}\nwhile (t--) {{\n{inside}\n\
             for (int i = 0; i < 3; i++) {{ std::cin >> a; sum += a; }}\nstd::cout << sum << '\\n';\n}}\n}}\n"
        );
        dir.write("a.cpp", source);
        let ran =
            dir.run(&format!("check a.cpp --against right.py --shape sums.shape --json {PATIENT}"));
        assert_eq!(ran.json()["suspect"]["line"], line, "{}", ran.out);
    }
}

#[test]
fn something_left_out_is_traced_to_its_line() {
    let dir = Workdir::new();
    dir.write("list.shape", "N\nA[N]\n2 <= N <= 9\n1 <= A <= 99\n");
    dir.write("right.py", "input()\na = list(map(int, input().split()))\nprint(a[0], min(a))");
    let javascript = "const a = require('fs').readFileSync(0, 'utf8').trim().split(/\\s+/).slice(1).map(Number);\n\
                      const first = a[0];\na.sort();\nconsole.log(first + ' ' + a[0]);";
    let python =
        "input()\na = [int(x) for x in input().split()]\nb = a\nb.sort()\nprint(a[0], b[0])";
    for (name, source) in [("a.js", javascript), ("a.py", python)] {
        dir.write(name, source);
        let ran = dir
            .run(&format!("check {name} --against right.py --shape list.shape --json {PATIENT}"));
        assert_eq!(ran.json()["suspect"]["line"], 3, "{}", ran.out);
    }
}

#[test]
fn so_is_a_missing_clause_cast_or_equals() {
    let dir = Workdir::new();
    dir.write("three.shape", "A B C\n1 <= A, B, C <= 300\n");
    let c = "#include <stdio.h>\nint main() { int a, b, c; scanf(\"%d %d %d\", &a, &b, &c);\n";
    let java = "import java.util.*;\nclass Main { public static void main(String[] x) { \
                Scanner s = new Scanner(System.in); String a = s.next(), b = s.next(), c = s.next();\n";
    for (name, start, rest, right) in [
        ("a.c", c, "if (a == b || b == c)\nputs(\"1\"); else puts(\"0\"); }", "len({a, b, c}) < 3"),
        ("b.c", c, "double q = a / b;\nprintf(\"%d\", q > 1); }", "a / b > 1.0"),
        (
            "Main.java",
            java,
            "if (a == c)\nSystem.out.print(1); else System.out.print(0); } }",
            "a == c",
        ),
    ] {
        dir.write("right.py", format!("a, b, c = map(int, input().split())\nprint(int({right}))"));
        dir.write(name, [start, rest].concat());
        let ran = dir
            .run(&format!("check {name} --against right.py --shape three.shape --json {PATIENT}"));
        assert_eq!(ran.json()["suspect"]["line"], 3, "{}", ran.out);
    }
}

#[test]
fn a_lone_number_is_shrunk_past_its_neighbours() {
    let dir = Workdir::new();
    dir.write("one.shape", "N\n1 <= N <= 1,000,000\n");
    dir.write("right.py", "print(input())");
    dir.write("a.py", "n = int(input())\nprint(n + (n > 500 and n * n % 101 < 9))");
    let report =
        dir.run("check a.py --against right.py --shape one.shape --json --locate-time 0").json();
    let found: u32 = report["counterexample"]["input"].as_str().unwrap().trim().parse().unwrap();
    assert!((501..1002).contains(&found), "{found}");
}

#[test]
fn the_fix_is_shown_only_on_request_and_the_page_marks_the_line() {
    let dir = Workdir::new();
    let check = |flags: &str| {
        dir.run(&format!("check shark examples/shark/wrong_answer/eats-equal.py {flags}"))
    };
    let edit = check(&format!("{PATIENT} --json")).json()["suspect"]["edit"].clone();
    let [before, after] = ["before", "after"].map(|side| edit[side].as_str().unwrap());
    let plain = check(&format!("{PATIENT} --html page.html")).out;
    assert!(plain.contains(&format!(" | {before}\n")) && !plain.contains(after), "{plain}");
    assert_has(&dir.read("page.html"), &[&format!("{}</mark>", before.replace('<', "&#60;"))]);
    assert_has(
        &check(&format!("{PATIENT} --show-fix")).out,
        &[&format!("- {before}\n  + {after}")],
    );
    assert_eq!(check("--locate-time 0 --json").json()["suspect"], json!(null));
}

#[test]
fn an_edit_that_only_mends_the_counterexample_is_not_reported() {
    let ran = Workdir::new()
        .run(&format!("check sheep examples/sheep/wrong_answer/greedy.js --json {PATIENT}"));
    assert_eq!(ran.json()["suspect"]["edit"], json!(null));
}

#[test]
fn plain_slips_are_said_plainly() {
    let dir = Workdir::new();
    let shape = "T\nT cases:\n    A B\n1 <= T <= 5\n1 <= A, B <= 2,000,000,000\n";
    dir.write("sums.shape", shape);
    dir.write("right.py", "for _ in range(int(input())): print(sum(map(int, input().split())))");
    let java = |statement: &str, end: &str| {
        format!(
            "import java.io.*;\nclass Main {{ public static void main(String[] x) throws Exception {{\n\
             var in = new java.util.Scanner(System.in); var out = new BufferedWriter(new OutputStreamWriter(System.out));\n\
             for (int t = in.nextInt(); t > 0; t--) {{ int a = in.nextInt(), b = in.nextInt(); {statement} }} {end} }} }}"
        )
    };
    for (name, source, words) in [
        ("a.java", java("out.write((long) a + b + \"\\n\");", ""), "until it is flushed"),
        ("a.java", java("out.write(a + b); out.newLine();", "out.flush();"), "write(int)"),
        ("a.java", java("out.write(a + b + \"\\n\");", "out.flush();"), "cut to 32 bits"),
        ("a.py", "for _ in range(int(input())):\n a = input().split()\n print(a)\n print(sum(map(int, a)))".into(), "other things too"),
        ("a.py", "s = 0\nfor _ in range(int(input())):\n s += sum(map(int, input().split()))\n print(s)".into(), "carries over"),
    ] {
        dir.write(name, &source);
        let ran = dir.run(&format!("check {name} --against right.py --shape sums.shape"));
        assert_has(&(ran.out + &ran.err), &[words]);
    }
    let sheep = dir.read("examples/sheep/passed/frozensets.py");
    dir.write(
        "prints.py",
        sheep.replace("def solution", "def solve") + "\ndef solution(a, b): print(solve(a, b))\n",
    );
    assert_has(
        &dir.run("check sheep prints.py").out,
        &["does not return it", "It printed:\n  answer: 2"],
    );
    dir.write("misnamed.py", sheep.replace("def solution", "def solve"));
    assert_has(&dir.run("check sheep misnamed.py").out, &["function named solution"]);
}

#[test]
fn a_crash_leads_with_its_error_and_its_line() {
    let dir = Workdir::new();
    dir.write("a.py", "def solution(info, edges):\n    return info[len(info)]\n");
    let out = dir.run("check sheep a.py").out;
    let start = "Runtime error. a.py (Sheep and Wolves) crashes at line 2:\n\n  2 | return info[len(info)]\n  IndexError";
    assert!(out.starts_with(start), "{out}");
    assert_has(&out, &["An index is outside", "fails 2 of the samples"]);
}

#[test]
fn a_known_mistake_beside_a_second_bug_is_only_likened() {
    let dir = Workdir::new();
    let source = dir.read("examples/shark/wrong_answer/eats-equal.py");
    dir.write("two.py", source + "if n == 9: print(0)\n");
    let report = dir.run("check shark two.py --json").json();
    assert_eq!(report["mistake"], json!(null));
    assert_has(&report["diagnosis"].to_string(), &["behaves like eats-equal"]);
}

#[test]
fn a_small_report_fits_the_screen_and_its_command_keeps_the_language() {
    for lang in ["en", "ko"] {
        let out = Workdir::new()
            .run(&format!(
                "check shark examples/shark/wrong_answer/eats-equal.py --lang {lang} {PATIENT}"
            ))
            .out;
        let rows: usize = out.lines().map(|line| textwrap::wrap(line, 80).len()).sum();
        assert!(rows <= 24, "{out}");
        assert_has(&out, &[&format!("--lang {lang} --input")]);
    }
}

#[test]
fn a_long_input_is_saved_for_the_replay_command() {
    let dir = Workdir::new();
    let out = dir.run("check shark examples/shark/wrong_answer/key-collision.java").out;
    assert!(out.trim_end().ends_with(" shark-counterexample.in"), "{out}");
    assert_has(&out, &[&dir.read("shark-counterexample.in")]);
}

#[test]
fn swapped_arguments_are_named_and_a_title_may_have_spaces() {
    let dir = Workdir::new();
    assert_has(&dir.run("check Main.java shark").err, &["banrye check shark Main.java"]);
    assert_eq!(dir.run("solve 아기 상어 examples/shark.txt").out, "60\n");
    assert_has(&dir.run("mistakes 양과 늑대 greedy").out, &["greedy"]);
}
