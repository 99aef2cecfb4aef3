//! `--page`, the rules that a learner adds, checks without a right program, and a chatbot's reply.

use serde_json::json;

use crate::{Workdir, assert_has};

/// The story promises distinct heights, in words that no reader knows.
const PAGE: &str = "둘째 탑\n시간 제한\t메모리 제한\n1 초\t256 MB\n문제\n탑들은 저마다 제 높이를 뽐낸다.\n입력\n\
    첫째 줄에 N(2 ≤ N ≤ 100,000)이 주어진다. 둘째 줄에 높이 A1, ..., AN(1 ≤ Ai ≤ 1,000,000,000)이 주어진다.\n\
    출력\n둘째로 높은 탑의 높이를 출력한다.\n예제 입력 1\n3\n70 9 400\n예제 출력 1\n70\n";
const RIGHT: &str = "input()\nprint(sorted(map(int, input().split()))[-2])\n";
/// Right only where no two heights are equal.
const TRUSTING: &str = "input()\nprint(([0] + sorted(set(map(int, input().split()))))[-2])\n";
const SHAPE: &str = "N\nA[N]\n2 <= N <= 100000\n1 <= A <= 10^9\nA: distinct";
const QUICK: &str = "--cases 150 --locate-time 0";

fn dir() -> Workdir {
    let dir = Workdir::new();
    dir.write("page.txt", PAGE);
    dir.write("right.py", RIGHT);
    dir.write("mine.py", TRUSTING);
    dir
}

#[test]
fn a_page_gives_the_same_wherever_it_is_pasted() {
    let dir = dir();
    let found = |flags: &str| {
        let report =
            dir.run(&format!("check mine.py --against right.py {flags} {QUICK} --json")).json();
        json!([report["verdict"], report["counterexample"], report["cases_run"]])
    };
    let first = found("--page page.txt");
    assert_eq!((&first[0], &first[1]["input"]), (&json!("differs"), &json!("2\n1 1\n")));
    for flags in [
        "--tests page.txt",
        "--limits page.txt",
        "--tests page.txt --limits page.txt --page page.txt",
    ] {
        assert_eq!(found(flags), first, "{flags}");
    }
}

#[test]
fn a_chosen_rule_is_kept_for_its_problem_alone() {
    let dir = dir();
    let check = |page: &str, flags: &str| {
        dir.run(&format!("check mine.py --page {page} --against right.py {QUICK} {flags}"))
    };
    assert_has(
        &check("page.txt", "").out,
        &["Does the statement allow", "1. No (A) comes twice.  (--rule distinct-2)"],
    );
    assert_eq!(
        check("page.txt", "--json").json()["rules"][0],
        json!({"id": "distinct-2", "rule": "No (A) comes twice."})
    );
    assert_eq!(check("page.txt", "--rule distinct-2").code, 0);
    let later = check("page.txt", "");
    assert_eq!(later.code, 0);
    assert_has(&later.err, &["You added this rule", "--forget-rules"]);
    dir.write("other.txt", PAGE.replace("100,000", "90,000"));
    assert_eq!(check("other.txt", "").code, 1);
    assert_eq!(
        [
            check("page.txt", "--rule tree-9").code,
            check("page.txt", "--forget-rules").code,
            check("page.txt", "").code
        ],
        [2, 1, 1]
    );
}

#[test]
fn a_failure_outside_what_the_samples_share_is_left_open() {
    let dir = dir();
    dir.write(
        "page.txt",
        PAGE.replace("3\n70 9 400", "8\n9 70 8 400 5 6 7 1")
            .replace("뽐낸다", "뽐내며 서로 다르다"),
    );
    let report =
        dir.run(&format!("check mine.py --page page.txt --against right.py {QUICK} --json")).json();
    assert_eq!(
        json!([report["verdict"], report["disputed"]["input"], report["rules"][0]["id"]]),
        json!(["inconclusive", "2\n1 1\n", "distinct-2"])
    );
}

#[test]
fn a_known_problem_is_found_by_its_number_and_by_its_title_only_if_the_samples_agree() {
    let dir = dir();
    let maze = "문제\n길을 찾는다.\n입력\n첫째 줄에 N과 M이 주어진다.\n출력\n칸의 수를 출력한다.\n예제 입력 1\n2 2\n10\n11\n예제 출력 1\n3\n";
    dir.write("three.py", "print(3)\n");
    for (top, answer, legality) in [
        ("2178번\n제출\n어떤 문제\n", "3\n", "checked"),
        ("미로 탐색\n", "3\n", "checked"),
        ("미로 탐색\n", "4\n", "inferred"),
    ] {
        dir.write("maze.txt", format!("{top}{}{answer}", maze.strip_suffix("3\n").unwrap()));
        assert_eq!(
            dir.run(&format!("check three.py --page maze.txt {QUICK} --json")).json()["legality"],
            legality,
            "{top}"
        );
    }
}

#[test]
fn a_page_that_is_not_one_problem_s_is_refused() {
    let dir = dir();
    let statement = PAGE.split("예제").next().unwrap();
    for (text, cause) in [
        (statement, "but no samples"),
        (&PAGE.repeat(2), "A second problem"),
        ("국수 한 그릇", "neither a statement nor samples"),
        (&" ".repeat(9 << 20), "8 MiB"),
    ] {
        dir.write("page.txt", text);
        let ran = dir.run("check mine.py --page page.txt --against right.py");
        assert_eq!(ran.code, 2);
        assert_has(&ran.err, &["page.txt", cause]);
    }
}

#[test]
fn without_a_right_program_only_what_is_plainly_wrong_differs() {
    let dir = dir();
    dir.write("crash.py", "input()\nprint(sorted(set(map(int, input().split())))[-2])\n");
    dir.write("slow.py", "input()\na = list(map(int, input().split()))\nprint(sorted(a, key=lambda x: sum(y < x for y in a))[-2])\n");
    dir.write("sample.py", "print(71)\n");
    dir.write(
        "sum.cpp",
        "#include <bits/stdc++.h>\nint main() { int n, sum = 0; std::cin >> n; std::vector<int> a(n);\n\
         for (int &x : a) { std::cin >> x; sum += x; }\nstd::sort(a.begin(), a.end()); std::cout << (sum ? a[n - 2] : 0); }\n",
    );
    for (file, verdict, failure) in [
        ("right.py", "inconclusive", None),
        ("sample.py", "wrong_answer", Some("wrong_answer")),
        ("crash.py", "differs", Some("runtime_error")),
        ("slow.py", "differs", Some("time_limit")),
        ("sum.cpp", "differs", Some("runtime_error")),
    ] {
        let report = dir.run(&format!("check {file} --page page.txt --time-limit 1 --json")).json();
        assert_eq!(
            json!([report["verdict"], report["failure"], report["suspect"]["edit"]]),
            json!([verdict, failure, null]),
            "{file}"
        );
    }
}

#[test]
fn a_folder_is_written_from_a_page_alone() {
    let dir = dir();
    assert_eq!(dir.run("new towers --page page.txt").code, 0);
    assert_has(
        &dir.read("towers/problem.toml"),
        &["title = \"둘째 탑\"", "time_limit = 1.0", "2 <= N <= 100000"],
    );
    let input = dir.run("gen towers --size 4").out;
    assert_eq!(
        [dir.feed("validate towers", &input).code, dir.feed("validate towers", "1\n5\n").code],
        [0, 1]
    );
    assert_eq!(dir.run(&format!("check towers right.py {QUICK}")).code, 3);
}

#[test]
fn a_reply_gives_the_shape_and_the_answers_and_is_held_against_the_samples() {
    let dir = dir();
    assert_has(
        &dir.run("prompt --page page.txt").out,
        &["tagged `shape`", "저마다 제 높이를", "70 9 400"],
    );
    let brute = "input()\na = list(map(int, input().split()))\nprint(*[x for x in a if sum(y > x for y in a) == 1]) # SPOILER\n";
    let check = |file: &str, shape: &str, program: &str| {
        dir.write("reply.md", format!("Sure.\n\n```shape\n{shape}\n```\nAnd:\n```python\n{program}```\n```small\nN <= 30\n```\nEnjoy!"));
        dir.run(&format!("check {file} --page page.txt --reply reply.md --time-limit 1 {QUICK}"))
    };
    assert_eq!(check("mine.py", SHAPE, brute).code, 0);
    dir.write("last.py", "input()\nprint(input().split()[0])\n");
    let ran = check("last.py", SHAPE, brute);
    assert_has(&ran.out, &["Differs.", "\n2\n2 1\n"]);
    assert!(!(ran.out + &ran.err).contains("SPOILER"));
    for (shape, program, cause) in [
        ("N\nA[N]\n2 <= N <= 2\n1 <= A <= 999", brute, "but it is 3"),
        ("N\nA[N] of towers?", brute, "Line 2 of shape"),
        (SHAPE, "print(9)\n", "page.txt #1"),
    ] {
        let ran = check("mine.py", shape, program);
        assert_eq!(ran.code, 2);
        assert_has(&ran.err, &[cause, "back to the chatbot"]);
    }
}
