//! Why a program fails: a number that it loses, how its time grows, and what its variables held. And
//! reports that agree with themselves.

use serde_json::json;

use crate::repairs::{LIST, READ_LIST, problem, report};
use crate::{Workdir, assert_has};

#[test]
fn an_overflow_is_shown_with_its_line_and_its_value() {
    let (shape, right) = ("N\n50000 <= N <= 60000\n", "print(int(input()) ** 2 // 7)");
    let java = "class Main { public static void main(String[] x) {\nint n = new java.util.Scanner(System.in).nextInt();\n\
                long square = n * n;\nSystem.out.println(square / 7); } }";
    let kotlin =
        "fun main() {\nval n = readln().toInt()\nval square = n * n\nprintln(\"\" + square / 7)\n}";
    for (program, basis) in [(("Main.java", java), "repair"), (("a.kt", kotlin), "crash")] {
        let report = report(shape, right, program);
        assert_has(
            &report["diagnosis"].to_string(),
            &[
                "line 3 works out 50000 * 50000. That is 2500000000, which does not fit in a 32-bit int, so it becomes -1794967296.",
            ],
        );
        assert_eq!(
            (&report["suspect"]["line"], &report["suspect"]["basis"]),
            (&json!(3), &json!(basis))
        );
    }
}

#[test]
fn lost_precision_is_shown_with_its_line_and_its_value() {
    let (large, odd) = ("N\nN = 999999999999999999\n", "N\nN = 99999999\n");
    let java = "class Main { public static void main(String[] x) {\nint n = new java.util.Scanner(System.in).nextInt();\n\
                System.out.println((int) Math.ceil(n / 2)); } }";
    let javascript =
        "const n = +require('fs').readFileSync(0, 'utf8');\nconsole.log(String(n * n));";
    let native = |rest: &str| {
        format!(
            "#include <math.h>\n#include <stdio.h>\nint main() {{ long long n; scanf(\"%lld\", &n);\nprintf(\"%lld\", (long long) {rest}); }}"
        )
    };
    let [rounded, divided, squared] = ["ceil(n / 2)", "((double) n / 3)", "pow(n, 2)"].map(native);
    for (shape, right, program, words) in [
        (
            "N\nN = 7\n",
            "(n + 1) // 2",
            ("a.c", &*rounded),
            "line 4 works out 7 / 2. That is 3.5, but",
        ),
        (
            large,
            "n // 3",
            ("a.cpp", &divided),
            "line 4 works out 999999999999999999 / 3. As a whole number that is 333333333333333333,",
        ),
        (
            odd,
            "n * n",
            ("a.cpp", &squared),
            "line 4 works out 99999999 ^ 2. As a whole number that is 9999999800000001,",
        ),
        (
            large,
            "n // 3",
            ("a.py", "n = int(input())\nprint(int(n / 3))"),
            "line 2 works out 999999999999999999 / 3. As a whole number that is 333333333333333333,",
        ),
        (
            odd,
            "n * n",
            ("a.js", javascript),
            "line 2 works out 99999999 * 99999999. As a whole number that is 9999999800000001,",
        ),
        (
            "N\nN = 7\n",
            "(n + 1) // 2",
            ("Main.java", java),
            "line 3 works out 7 / 2. That is 3.5, but",
        ),
    ] {
        let report = report(shape, &format!("n = int(input())\nprint({right})"), program);
        assert_has(&report["diagnosis"].to_string(), &[words]);
    }
}

#[test]
fn an_overflow_that_right_answers_have_too_is_not_blamed() {
    let java = "class Main { public static void main(String[] x) {\nint n = new java.util.Scanner(System.in).nextInt();\n\
                int hash = n * 1000003;\nSystem.out.println(n > 55000 ? n : 0); } }";
    let report = report(
        "N\n54990 <= N <= 55010\n",
        "n = int(input())\nprint(n * (n >= 55000))",
        ("Main.java", java),
    );
    assert!(!report["diagnosis"].to_string().contains("32-bit"), "{report}");
    assert_eq!(report["suspect"]["line"], 4);
}

#[test]
fn a_slow_program_gets_its_growth_and_the_line_where_the_time_goes() {
    let shape = "N\nA[N]\n1 <= N <= 100000\n1 <= A <= 10^9\n";
    let slow = [
        READ_LIST,
        "total = 0\nfor x in a:\n    least = min(a)\n    total += x - least\nprint(total)",
    ]
    .concat();
    let loops = "for (int x : a) {\nlong least = x;\nfor (int y : a) if (x % y < least && y < least) least = y;\n\
                 total += x - least; }";
    let java = format!(
        "class Main {{ public static void main(String[] z) throws Exception {{ var in = new java.io.StreamTokenizer(new java.io.BufferedInputStream(System.in));\n\
         in.nextToken(); int[] a = new int[(int) in.nval]; long total = 0; for (int i = 0; i < a.length; i++) {{ in.nextToken(); a[i] = (int) in.nval; }}\n\
         {loops}\nSystem.out.println(total); }} }}"
    );
    let cpp = format!(
        "#include <cstdio>\nint main() {{ int n; scanf(\"%d\", &n); int a[n]; long long total = 0; for (int &x : a) scanf(\"%d\", &x);\n\
         {loops}\nprintf(\"%lld\", total); }}"
    );
    let javascript = format!(
        "const [n, ...a] = require('fs').readFileSync(0, 'utf8').trim().split(/\\s+/).map(Number);\nlet total = 0;\n\
         {}\nconsole.log(String(total));",
        loops
            .replace("int x :", "const x of")
            .replace("int y :", "const y of")
            .replace("long", "let")
    );
    for program in [("a.py", &*slow), ("Main.java", &java), ("a.cpp", &cpp), ("a.js", &javascript)]
    {
        let (dir, command) =
            problem(shape, &[READ_LIST, "print(sum(a) - n * min(a))"].concat(), program);
        let report = dir.run(&format!("{command} --time-limit 1 --cases 100 --json")).json();
        assert_eq!(
            (&report["suspect"]["line"], &report["suspect"]["basis"]),
            (&json!(5), &json!("time")),
            "{report}"
        );
        // Ten billion steps take long in any language, and a busy machine bends the curve.
        let [exponent, seconds] = ["exponent", "seconds_at_limit"]
            .map(|key| report["growth"][key].as_f64().unwrap_or_else(|| panic!("{report}")));
        assert!((1.2..3.2).contains(&exponent) && seconds > 3.0, "{report}");
        assert_has(
            &report["diagnosis"].to_string(),
            &["It is slow, and not stuck", "largest size, 100000"],
        );
    }
}

#[test]
fn an_endless_loop_is_told_from_a_slow_one() {
    let endless = "steps = 0\nx = a[0]\nwhile x != 1:\n    x = x // 2 if x % 2 == 0 else x\n    steps = 1\nprint(0)";
    let (dir, command) = problem(LIST, "print(0)", ("a.py", &[READ_LIST, endless].concat()));
    let report = dir.run(&format!("{command} --time-limit 1 --cases 100 --json")).json();
    assert_eq!((&report["verdict"], &report["growth"]), (&json!("time_limit"), &json!(null)));
    assert_has(&report["diagnosis"].to_string(), &["seems never to end"]);
    assert!((5..=6).contains(&report["suspect"]["line"].as_u64().unwrap()), "{report}");
}

#[test]
fn the_variables_are_shown_as_the_line_first_and_last_ran() {
    let right = [READ_LIST, "print(sum(a))"].concat();
    let javascript = "const [n, ...a] = require('fs').readFileSync(0, 'utf8').trim().split(/\\s+/).map(Number);\n\
                      let total = 0;\n\nfor (const x of a) {\n  total -= x;\n}\nconsole.log(total);";
    let python = [READ_LIST, "total = 0\nfor x in a:\n    total -= x\nprint(total)"].concat();
    for program in [("a.py", python.as_str()), ("a.js", javascript)] {
        let (dir, command) = problem("N\nA[N]\n3 <= N <= 4\n1 <= A <= 9\n", &right, program);
        let out = dir.run(&format!("{command} --html page.html")).out;
        let values = [
            "As it first came to that line: total = 0, x = 1",
            "The last of 3 times: total = -2, x = 1",
        ];
        assert_has(&out, &["line 5", values[0], values[1]]);
        assert_has(&dir.read("page.html"), &values);
    }
}

#[test]
fn a_crash_is_replayed_as_a_crash() {
    let dir = Workdir::new();
    let out =
        dir.run("check 1012 examples/1012/runtime_error/recursion-limit.py --html page.html").out;
    assert_has(&out, &["Mistake: recursion-limit", "the wrong one crashes"]);
    assert!(!out.contains("no difference"), "{out}");
    assert_has(&dir.read("page.html"), &[">No answer: it crashes<"]);
}

#[test]
fn searches_part_where_one_misses_a_state_that_the_answer_needs() {
    let out =
        Workdir::new().run("check 67259 examples/67259/wrong_answer/one-cost-per-cell.js").out;
    assert_has(&out, &["the wrong one never gets there in that state so cheaply"]);
}

#[test]
fn a_broken_rule_is_said_in_words() {
    let dir = Workdir::new();
    for (lang, words) in [
        ("en", "The rules need row 2, column 2 of map to be 0, but it is 1."),
        ("ko", "map의 2행 2열은 0이어야 하는데 1입니다."),
    ] {
        let ran = dir.feed(&format!("validate 2206 --lang {lang}"), "2 2\n00\n01\n");
        assert_has(&(ran.out + &ran.err), &[words]);
    }
}

#[test]
fn a_board_that_no_model_explains_shrinks_to_near_the_smallest() {
    let dir = Workdir::new();
    dir.write(
        "shape",
        "solution(board: int[n][n]) -> int\n3 <= n <= 25\n0 <= board <= 1\nboard: path through 0\n",
    );
    let line = "check examples/67259/wrong_answer/one-cost-per-cell.js --shape shape --seed 2 --cases 1000 --json \
                --against examples/67259/passed/cost-per-heading.py";
    let report = dir.run(line).json();
    let rows = report["counterexample"]["input"].as_str().unwrap().matches("],[").count() + 1;
    assert!(rows < 10, "{report}");
}

#[test]
fn a_run_that_was_stopped_is_not_headed_with_an_answer() {
    let dir = Workdir::new();
    dir.write("a.py", "print(77, flush=True)\nwhile True: pass");
    let check =
        |file: &str| dir.run(&format!("check shark {file} --time-limit 0.5 --html page.html")).out;
    assert_has(&check("a.py"), &["Your answer   (none: it was stopped)"]);
    assert_has(&check("examples/shark/time_limit/eats-start.c"), &["Mistake: "]);
    let page = dir.read("page.html");
    assert_has(&page, &[">No answer: it does not finish<"]);
    assert_eq!(page.matches(">Answer: ").count(), 1, "only the right run has one");
}

#[test]
fn large_values_that_fail_only_together_shrink_together() {
    let dir = Workdir::new();
    dir.write(
        "a.py",
        "def solution(n, times):\n    low, high = 1, 10**9\n    while low < high:\n        middle = (low + high) // 2\n        \
         if sum(middle // t for t in times) >= n: high = middle\n        else: low = middle + 1\n    return low\n",
    );
    for seed in 0..3 {
        let found =
            dir.run(&format!("check 43238 a.py --seed {seed} --json")).json()["counterexample"]
                .take();
        let input: serde_json::Value =
            serde_json::from_str(found["input"].as_str().unwrap()).unwrap();
        let (people, desks) = (input["n"].as_u64().unwrap(), input["times"].as_array().unwrap());
        let time = desks[0].as_u64().unwrap();
        // With one less of either, the answer would be within the program's bound.
        assert!(desks.len() == 1 && people * time > 1_000_000_000, "{found}");
        assert!(
            (people - 1) * time <= 1_000_000_000 && people * (time - 1) <= 1_000_000_000,
            "{found}"
        );
    }
}
