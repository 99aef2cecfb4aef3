//! The built-in problems, by their names and with a user's own parts.

use banrye_problem::ENTRIES;

use crate::{Workdir, assert_has};

#[test]
fn problems_are_listed_searched_and_named_as_people_type_them() {
    let dir = Workdir::new();
    let numbers = |word: &str| {
        let listed = dir.run(&format!("problems {word} --json")).json();
        Vec::from_iter(
            listed["problems"].as_array().unwrap().iter().map(|it| it["number"].as_u64().unwrap()),
        )
    };
    let counts = ["", "boj", "no such"].map(|words| numbers(words).len());
    assert_eq!(counts, [ENTRIES.len(), 127, 0]);
    assert_has(&dir.run("problems 소수 찾기 lv1").out, &["12921  Lv. 1"]);
    assert_eq!(numbers("숨바꼭질"), [1697, 12851, 13549, 13913]);
    for (name, answer) in
        [("숨바꼭질", "4"), ("숨바꼭질 3", "2"), ("boj:13549", "2"), ("https://boj.kr/1697", "4")]
    {
        assert_eq!(dir.feed(&format!("solve {name}"), "5 17").out.trim(), answer, "{name}");
    }
    let refused = dir.feed("solve 1697", "5 100001");
    assert_eq!((refused.code, refused.out.as_str()), (2, ""));
    let unknown = dir.run("solve 2187").err;
    assert!(unknown.contains("--against") && !unknown.contains("2178"), "{unknown}");
    assert_eq!(dir.feed("solve 124 나라의 숫자", "4").out.trim(), r#""11""#);
    assert_has(&dir.run("solve 소수 찾기").err, &["12921", "42839"]);
}

#[test]
fn a_file_s_own_folder_tells_its_problem() {
    let dir = Workdir::new();
    let as_text = "def solution(s):\n    return min(s.split()) + ' ' + max(s.split())\n";
    dir.write("12939.최댓값과최솟값/a.py", as_text);
    dir.write("b.py", as_text);
    let ran = dir.run("check 12939.최댓값과최솟값/a.py --json --locate-time 0");
    assert_has(&ran.err, &["Programmers 12939"]);
    assert_eq!((ran.code, &ran.json()["problem"]), (1, &"12939".into()));
    assert_has(ran.json()["counterexample"]["input"].as_str().unwrap(), &[r#"{"s":"#]);
    let unsure = dir.run("check b.py");
    assert!(unsure.code == 2 && unsure.err.contains("Which problem"), "{}", unsure.err);
}

#[test]
fn a_folder_with_a_built_in_problem_s_name_is_not_passed_over_in_silence() {
    let dir = Workdir::new();
    dir.write("1835/problem.toml", "format = 1\nshape = '''N\n1 <= N <= 9'''");
    assert_has(&dir.run("gen 1835 --size 1").err, &["./1835"]);
    assert_eq!(dir.run("gen ./1835 --size 1").out.trim(), "1");
}

#[test]
fn a_slow_program_first_hears_that_the_judge_may_accept_it() {
    let dir = Workdir::new();
    let manifest = |more| {
        format!(
            "format = 1\ntime_limit = 0.2\nright = ['right.c']\n{more}\nshape = '''N\n1 <= N <= 1000'''"
        )
    };
    let program = |stuck| {
        format!(
            "int main() {{ int n; scanf(\"%d\", &n); if ({stuck}) for (;;); printf(\"%d\", n); }}"
        )
    };
    for (folder, more) in [("gentle", "judge_accepts_slow = true"), ("strict", "")] {
        dir.write(&format!("{folder}/problem.toml"), manifest(more));
        dir.write(&format!("{folder}/right.c"), program("0"));
    }
    dir.write("slow.c", program("n > 500"));
    dir.write("stuck.c", program("n == 2"));
    let says_so = |line: &str| {
        let ran = dir.run(&format!("check {line} --cases 100 --locate-time 0"));
        assert_has(&ran.out, &["Time limit"]);
        ran.out.starts_with("Every answer") && ran.out.contains("gentler")
    };
    assert_eq!(
        ["gentle slow.c", "gentle stuck.c", "strict slow.c"].map(says_so),
        [true, false, false]
    );
}

#[test]
fn a_built_in_problem_takes_every_part() {
    let dir = Workdir::new();
    dir.write("near.py", "n, k = map(int, input().split())\nprint(abs(n - k))\n");
    dir.write("back.py", "import sys\nn, k = map(int, input().split())\nsys.exit(n < k)\n");
    dir.write("gen.py", "import sys\nprint(900 + int(sys.argv[1]) % 99, int(sys.argv[1]) % 70)\n");
    dir.write("any.py", "");
    dir.write("back.shape", "N K\n0 <= K <= N <= 50\n");
    dir.write("one.py", "print(1)\n");
    let check = |line: &str| dir.run(&format!("check 1697 {line} --cases 60 --json")).json();
    // Each of them rules out the inputs on which it is wrong, or its being wrong.
    for part in ["--validator back.py", "--checker any.py"] {
        assert_eq!(check(&format!("near.py {part}"))["failure"], serde_json::Value::Null, "{part}");
    }
    assert_eq!(check("near.py")["verdict"], "wrong_answer");
    assert_eq!(check("near.py --against near.py")["verdict"], "passed");
    for part in ["--gen gen.py", "--shape back.shape"] {
        let report = check(&format!("one.py {part}"));
        assert_eq!(
            (&report["verdict"], &report["problem"]),
            (&"wrong_answer".into(), &"1697".into()),
            "{part}"
        );
    }
}

#[test]
fn a_built_in_problem_s_own_time_limit_counts() {
    let dir = Workdir::new();
    dir.write(
        "stuck.c",
        "int solution(int** land, size_t land_rows, size_t land_cols) { for (;;); }",
    );
    let out = dir.run("check 250136 stuck.c --cases 0").out;
    assert_has(&out, &["Time limit", " 1 s"]);
}
