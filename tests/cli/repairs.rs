//! The kinds of edit that real bugs need, what it takes to prove one, and the line where none is found.
//! The programs are examples, each with one kind of bug.

use serde_json::{Value, json};

use crate::{Workdir, assert_has};

const PAIR: &str = "A B\n0 <= A, B <= 99\n";
pub const LIST: &str = "N\nA[N]\n1 <= N <= 8\n1 <= A <= 99\n";
const READ_PAIR: &str = "a, b = map(int, input().split())\n";
pub const READ_LIST: &str = "n = int(input())\na = list(map(int, input().split()))\n";

/// A folder with a problem, and the command that checks a program against it.
pub fn problem(shape: &str, right: &str, (name, source): (&str, &str)) -> (Workdir, String) {
    let dir = Workdir::new();
    dir.write("shape", shape);
    dir.write("right.py", right);
    dir.write(name, source);
    // A slow machine must not turn these into tests of speed.
    (dir, format!("check {name} --against right.py --shape shape --locate-time 300"))
}

pub fn report(shape: &str, right: &str, program: (&str, &str)) -> Value {
    let (dir, command) = problem(shape, right, program);
    dir.run(&format!("{command} --json")).json()
}

#[track_caller]
fn assert_repair(report: &Value, lines: &[usize], after: &str) {
    let suspect = &report["suspect"];
    assert_eq!(
        (&suspect["basis"], &suspect["lines"]),
        (&json!("repair"), &json!(lines)),
        "{report}"
    );
    assert_eq!(suspect["line"], lines[0]);
    assert_has(suspect["edit"]["after"].as_str().unwrap(), &[after]);
}

/// Both programs are Python, and start by reading the input.
#[track_caller]
fn assert_mended(shape: &str, right: &str, wrong: &str, lines: &[usize], after: &str) {
    let read = if shape == PAIR { READ_PAIR } else { READ_LIST };
    assert_repair(
        &report(shape, &[read, right].concat(), ("a.py", &[read, wrong].concat())),
        lines,
        after,
    );
}

#[test]
fn a_value_is_wrapped() {
    assert_mended(PAIR, "print(max(a - b, 0))", "print(a - b)", &[2], "print(max(0, a - b))");
    assert_mended(PAIR, "print(abs(a - b))", "print(a - b)", &[2], "print(abs(a - b))");
    assert_mended(PAIR, "print((a + b) // 2)", "print(a + b // 2)", &[2], "print((a + b) // 2)");
    assert_mended(
        PAIR,
        "print(pow(a + 2, b, 10007))",
        "print((a + 2) ** b)",
        &[2],
        "** b % 10007)",
    );
}

#[test]
fn an_expression_is_rebuilt_from_the_names_in_scope() {
    assert_mended(LIST, "print(sum(a) + n)", "width = sum(a)\nprint(width)", &[3], "sum(a) + n");
    let first = "for i in range(n):\n    if a[i] == max(a):\n        print(@)\n        break\n";
    assert_mended(LIST, &first.replace('@', "i"), &first.replace('@', "a[i]"), &[5], "print(i)");
}

#[test]
fn an_infinity_is_raised_and_a_text_is_corrected() {
    let wrong = "best = 10**6\nfor x in a: best = min(best, x**4)\nprint(best)";
    assert_mended(LIST, "print(min(a) ** 4)", wrong, &[3], "best = 10**18");
    assert_mended(
        PAIR,
        "print(f'Sum: {a + b}')",
        "print(f'sum: {a + b}')",
        &[2],
        "f'Sum: {a + b}'",
    );
    assert_mended(LIST, "print(*a)", "print(a)", &[3], "print(*a)");
}

#[test]
fn a_clause_or_a_statement_is_added_and_a_statement_moved() {
    let test = "print('Yes' if a % 10 == 0@ else 'No')";
    assert_mended(
        PAIR,
        &test.replace('@', " and a"),
        &test.replace('@', ""),
        &[2],
        "0 and a != 0 else",
    );
    let first = "for x in a:\n    if x % 2:\n        print(x)\n@print(-1)";
    assert_mended(
        LIST,
        &first.replace('@', "        exit()\n"),
        &first.replace('@', ""),
        &[6],
        "exit()",
    );
    let sums = "total = 0\nfor x in a:\n    total += x\n@print(total)";
    assert_mended(LIST, &sums.replace('@', ""), &sums.replace('@', "    "), &[6], "print(total)");
}

#[test]
fn one_edit_is_made_in_several_places_and_two_edits_together() {
    let both = "if a > 50:\n    print('@')\nelif b > 50:\n    print('@')\nelse:\n    print('No')";
    assert_mended(PAIR, &both.replace('@', "Yes"), &both.replace('@', "YES"), &[3, 5], "'Yes'");
    let right = "print(a - b if a > b else a * b)";
    let wrong = "if a > b:\n    print(a + b)\nelse:\n    print(a - b)";
    assert_mended(PAIR, right, wrong, &[3, 5], "print(a - b)\nelse:\n    print(a * b)");
}

#[test]
fn an_edit_is_written_as_a_person_would() {
    assert_mended(LIST, "print(n)", "print(len(a) * 2)", &[3], "print(len(a))");
    let wrong = "if a > b: a = 0\nprint(a)";
    let report =
        report(PAIR, &[READ_PAIR, "print(a)"].concat(), ("a.py", &[READ_PAIR, wrong].concat()));
    assert_repair(&report, &[2], "");
    assert!(!report["suspect"]["edit"]["source"].as_str().unwrap().contains("if"), "{report}");
}

#[test]
fn each_compiled_language_gets_a_new_clause() {
    let right = [READ_PAIR, "print(int(a % 10 == 0 and a > 0))"].concat();
    for program in [
        (
            "a.c",
            "#include <stdio.h>\nint main() { int a, b; scanf(\"%d %d\", &a, &b);\nif (a % 10 == 0)\nputs(\"1\"); else puts(\"0\"); }",
        ),
        (
            "a.cpp",
            "#include <cstdio>\nint main() { long long a, b; scanf(\"%lld %lld\", &a, &b);\nif (a % 10 == 0)\nputs(\"1\"); else puts(\"0\"); }",
        ),
        (
            "Main.java",
            "class Main { public static void main(String[] x) {\nint a = new java.util.Scanner(System.in).nextInt();\nif (a % 10 == 0)\nSystem.out.print(1); else System.out.print(0); } }",
        ),
    ] {
        let report = report(PAIR, &right, program);
        assert_repair(&report, &[3], "a % 10 == 0 && a != 0");
        assert_eq!(report["suspect"]["values"], json!([{ "time": 1, "variables": { "a": "0" } }]));
    }
}

#[test]
fn kotlin_gets_its_line_and_its_values() {
    let source = "fun main() {\n    val n = readln().toInt()\n    val a = readln().split(\" \").map { it.toInt() }\n    \
                  var sum = 0\n    for (i in 1 until n) {\n        if (a[i] > 0) sum += a[i]\n    }\n    println(\"$sum\")\n}\n";
    let report = report(LIST, &[READ_LIST, "print(sum(a))"].concat(), ("a.kt", source));
    assert_repair(&report, &[5], "for (i in 0 until n) {");
    assert_eq!(report["suspect"]["values"][0]["variables"], json!({ "n": "1" }));
}

/// A row is "Yes" if it counts up by ones within one week of a calendar, which random rows never do.
const WEEK: &str = "N\nA[N]\n1 <= N <= 7\n1 <= A <= 10^9\n";
const IS_WEEK: &str =
    "print('Yes' if a == list(range(a[0], a[0] + n)) and (a[0] - 1) % 7 + n <= 7 else 'No')";

#[test]
fn a_failure_behind_a_rare_answer_is_found_and_shrunk_to_small_values() {
    let wrong = [READ_LIST, "print('Yes' if a == list(range(a[0], a[0] + n)) else 'No')"].concat();
    let (dir, command) = problem(WEEK, &[READ_LIST, IS_WEEK].concat(), ("a.py", &wrong));
    let report = dir.run(&command.replace("300", "0 --json")).json();
    assert_eq!(report["counterexample"]["input"], "2\n7 8\n");
}

#[test]
fn a_rare_answer_tests_each_repair_and_each_pattern() {
    // Dropping the test of the last day passes nearly every random input, and is wrong.
    let wrong = "ok = a == list(range(a[0], a[0] + n))\nif any(x % 7 == 0 for x in a):\n    ok = False\nprint('Yes' if ok else 'No')";
    let (dir, command) =
        problem(WEEK, &[READ_LIST, IS_WEEK].concat(), ("a.py", &[READ_LIST, wrong].concat()));
    let report = dir.run(&format!("{command} --json")).json();
    assert_eq!(report["counterexample"]["input"], "1\n7\n");
    assert!(!report["diagnosis"].to_string().contains("N is 1 or less"), "{report}");
    assert_eq!(report["suspect"]["line"], 4, "{report}");
    if let Some(mended) = report["suspect"]["edit"]["source"].as_str() {
        dir.write("a.py", mended);
        dir.write("week.txt", "Input\n2\n7 8\nOutput\nNo\nInput\n3\n12 13 14\nOutput\nYes\n");
        assert_eq!(dir.run("check a.py --tests week.txt").code, 0, "{mended}");
    }
}

#[test]
fn a_program_that_is_right_on_one_answer_is_not_said_to_fail_nearly_always() {
    let right = [READ_PAIR, "print(a if a % 15 == 0 else -1)"].concat();
    let report = report(PAIR, &right, ("a.py", "print(-1)"));
    assert_eq!(report["verdict"], "wrong_answer");
    assert!(!report["diagnosis"].to_string().contains("nearly every"), "{report}");
}

#[test]
fn without_a_repair_a_line_is_only_suspected() {
    let right = [READ_PAIR, "print(sum(map(int, str(a * b))) if a > 80 else b)"].concat();
    let wrong = [READ_PAIR, "c = b\nif a > 80:\n    c = a * b % 9\nprint(c)"].concat();
    let (dir, command) = problem(PAIR, &right, ("a.py", &wrong));
    let suspect = &dir.run(&format!("{command} --json")).json()["suspect"];
    assert_eq!(
        (&suspect["basis"], &suspect["line"], &suspect["edit"]),
        (&json!("suspicion"), &json!(4), &json!(null))
    );
    let out = dir.run(&format!("{command} --show-fix")).out;
    assert_has(&out, &["This is a suspicion, and proves nothing:\n  4 | c = a * b % 9"]);
    assert!(!out.contains("makes it pass"), "{out}");
}

#[test]
fn a_failure_on_a_value_that_only_a_program_names_is_found() {
    let number = ("N\n1 <= N <= 10^9\n", "n = int(input())\n");
    let word = ("S\nS: letters \"a-z\"\n1 <= length(S) <= 20\n", "n = input()\n");
    for ((shape, read), right, wrong, input) in [
        (number, "print(n)", "print(0 if n == 73541 else n)", "73541\n"),
        (number, "print(0 if n == 73541 else n)", "print(n)", "73541\n"),
        (number, "print(n + (n > 73541))", "print(n + (n - 1 > 73541))", "73542\n"),
        (word, "print(len(n))", "print(0 if n == 'banana' else len(n))", "banana\n"),
    ] {
        let (dir, command) =
            problem(shape, &[read, right].concat(), ("a.py", &[read, wrong].concat()));
        let report = dir.run(&command.replace("300", "0 --cases 300 --json")).json();
        assert_eq!(report["counterexample"]["input"], input, "{wrong}: {report}");
    }
}

#[test]
fn a_loop_that_never_ends_on_one_such_value_is_no_pass() {
    let wrong = "n = int(input())\nwhile n == 73541: pass\nprint(n)";
    let (dir, command) = problem("N\n1 <= N <= 10^9\n", "print(input())", ("a.py", wrong));
    let report = dir.run(&command.replace("300", "0 --cases 300 --time-limit 1 --json")).json();
    assert_eq!(
        (&report["verdict"], &report["counterexample"]["input"]),
        (&json!("time_limit"), &json!("73541\n"))
    );
}

#[test]
fn a_failure_at_the_end_of_a_rare_path_is_found() {
    let read = "a, b, c = map(int, input().split())\n";
    let wrong = "if a == 4711:\n    if b == 90210:\n        if c == 31337:\n            a = 0\nprint(a + b + c)";
    let (dir, command) = problem(
        "A B C\n1 <= A, B, C <= 10^9\n",
        &[read, "print(a + b + c)"].concat(),
        ("a.py", &[read, wrong].concat()),
    );
    let report = dir.run(&command.replace("300", "0 --cases 300 --json")).json();
    assert_eq!(report["counterexample"]["input"], "4711 90210 31337\n", "{report}");
}

#[test]
fn a_pattern_is_tested_on_a_rare_path() {
    let read = "a, b = map(int, input().split())\n";
    let pattern = |rare: &str| {
        let wrong = format!("{read}if a <= 3:\n    b += 1\n{rare}print(a + b)");
        let (dir, command) =
            problem("A B\n1 <= A, B <= 10^6\n", &[read, "print(a + b)"].concat(), ("a.py", &wrong));
        dir.run(&command.replace("300", "0 --json")).json()["diagnosis"].to_string()
    };
    assert_has(&pattern(""), &["A is 3 or less"]);
    let said = pattern("if a == 904711:\n    if b == 90210:\n        b = 0\n");
    assert!(!said.contains("or less"), "{said}");
}

#[test]
fn a_repair_keeps_the_test_for_a_special_value() {
    let test = "n = int(input()[2:])\nprint('Yes' if @n < 640000 and n != 271828 else 'No')";
    let (shape, wrong) = ("\"ID{n:6}\"\n0 <= n <= 999999\n", test.replace('@', ""));
    let report = report(shape, &test.replace('@', "0 < "), ("a.py", &wrong));
    assert_repair(&report, &[2], "n != 271828");
}

#[test]
fn an_edit_that_shuts_out_working_code_is_no_repair() {
    // With `False` in line 2 it would pass too, and line 4 would never run.
    let wrong =
        "is_short = True\nif is_short:\n    print(a + b // 2)\nelse:\n    print(sum([a, b]))";
    assert_mended(PAIR, "print(a + b)", wrong, &[4], "print(a + b)");
}

#[test]
fn kotlin_gets_another_name_and_a_new_clause() {
    let source = "fun main() {\n    val (a, b) = readln().split(\" \").map { it.toInt() }\n    var sum = 0\n    \
                  for (i in 1..2) sum += a\n    if (a % 10 == 0) {\n        println(sum)\n    } else {\n        println(-1)\n    }\n}\n";
    for (right, line, after) in [
        ("print(2 * b if a % 10 == 0 else -1)", 4, "sum += b"),
        ("print(2 * a if a % 10 == 0 and a else -1)", 5, "a % 10 == 0 && a != 0"),
    ] {
        assert_repair(
            &report(PAIR, &[READ_PAIR, right].concat(), ("a.kt", source)),
            &[line],
            after,
        );
    }
}

#[test]
fn a_line_is_suspected_even_where_each_edit_of_it_breaks_much() {
    let right = "print('at', round(int(input()) / 7) * 7)";
    let wrong = "n = int(input())\nprint('at', n - n % 7)";
    let suspect = &report("N\n0 <= N <= 100\n", right, ("a.py", wrong))["suspect"];
    assert_eq!((&suspect["basis"], &suspect["line"]), (&json!("suspicion"), &json!(2)));
}
