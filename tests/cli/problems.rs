//! The built-in problems, by their names and with a user's own parts.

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
    assert_eq!([numbers("").len(), numbers("boj").len(), numbers("no such").len()], [32, 16, 0]);
    assert_eq!(numbers("숨바꼭질"), [1697, 13549, 13913]);
    for (name, answer) in
        [("숨바꼭질", "4"), ("숨바꼭질 3", "2"), ("boj:13549", "2"), ("https://boj.kr/1697", "4")]
    {
        assert_eq!(dir.feed(&format!("solve {name}"), "5 17").out.trim(), answer, "{name}");
    }
    let refused = dir.feed("solve 1697", "5 100001");
    assert_eq!((refused.code, refused.out.as_str()), (2, ""));
    assert_has(&dir.run("solve 2187").err, &["2178", "--against"]);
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
