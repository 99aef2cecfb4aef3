//! Folders in testcase.ac's layout, with each of the parts that some of them lack.

use serde_json::{Value, json};

use crate::any_problem::dir;
use crate::folders::counterexample;
use crate::{Workdir, assert_has, finish};

/// From 2 to 50 numbers.
const VALIDATOR: &str = "n = int(input())\nassert 2 <= n <= 50 and len(input().split()) == n\n";
const SAMPLE: [(&str, &str); 2] = [("sample_1.in", "5\n3 -1 7 7 2\n"), ("sample_1.out", "7\n")];

/// The folder `p`, for the largest of N numbers. A text such as `gen.py` stands for that file's.
fn folder(files: &[(&str, &str)]) -> Workdir {
    let dir = dir();
    dir.write("p/metadata.yaml", "title: p\n");
    for &(name, text) in files {
        let text = if text.ends_with(".py") { dir.read(text) } else { text.to_owned() };
        dir.write(&format!("p/{name}"), text);
    }
    dir
}

fn verdict(dir: &Workdir, source: &str) -> Value {
    dir.run(&format!("check p {source} --cases 60 --json")).json()["verdict"].clone()
}

#[test]
fn a_testcase_ac_folder_opens_as_it_is_and_its_failures_shrink() {
    let dir = dir();
    let write = |name: &str, text: &str| dir.write(&format!("repo/testcase/boj/1/{name}"), text);
    dir.write("repo/third_party/testlib/testlib.h", "#include <cstdio>\ninline int readInt() { int n; return scanf(\"%d\", &n) == 1 ? n : 0; }\n");
    write(
        "metadata.yaml",
        "title: \"최댓값: 하나\"\ntimeLimitMs: 1000\nmemoryLimitMb: 128\nauthors:\n  correct.py: x\n",
    );
    write("correct.py", &dir.read("right.py"));
    write("correct_1.rs", "fn main() {}");
    write("generator_small.py", &dir.read("gen.py"));
    write("singlegen_max.py", "print(900)\nprint(*[5] * 900)\n");
    write("testcase_1.txt", "3\n8 8 1");
    write("sample_1.in", "2\n1 2\n");
    write("sample_1.out", "2\n");
    write(
        "validator.cpp",
        "#include \"testlib.h\"\n#ifdef BOJ\nint main() { return readInt() >= 2 ? 0 : 3; }\n#endif\n",
    );
    assert_eq!(counterexample(&dir, "repo/testcase/boj/1"), "2\n-1 -1\n");
    let report = dir.run("check repo/testcase/boj/1 right.py --cases 5 --json").json();
    assert_eq!((&report["problem"], &report["cases_run"]), (&"최댓값: 하나".into(), &8.into()));
}

#[test]
fn only_the_validator_bounds_the_shrinking() {
    // Its lists are long, sorted and without repeats, and their numbers are large.
    let generator = "import random, sys\nrandom.seed(sys.argv[1])\nn = random.randint(9, 14)\n\
                     print(n)\nprint(*sorted(random.sample(range(500, 900), n)))\n";
    let dir = folder(&[
        ("correct.py", "right.py"),
        ("generator.py", generator),
        ("validator.py", VALIDATOR),
    ]);
    dir.write("wrong.py", "input()\nprint(sum(map(int, input().split())))\n");
    assert_eq!(counterexample(&dir, "p"), "2\n1 1\n");
}

#[test]
fn stored_inputs_are_enough() {
    for (name, text) in
        [("testcase_1.txt", "3\n-5 -6 -7"), ("singlegen.py", "print(2)\nprint(-5, -6)")]
    {
        let dir = folder(&[("correct.py", "right.py"), ("validator.py", VALIDATOR), (name, text)]);
        assert_eq!(
            [verdict(&dir, "wrong.py"), verdict(&dir, "right.py")],
            ["wrong_answer", "inconclusive"],
            "{name}"
        );
    }
}

#[test]
fn a_problem_with_no_input_is_judged_on_its_one_output() {
    for part in [("metadata.yaml", "outputOnly: true"), ("generator.py", "pass")] {
        let dir = folder(&[("correct.py", "print('meow')"), part]);
        dir.write("dog.py", "print('woof')");
        let ran = dir.run("check p p/correct.py --json");
        assert_eq!((&ran.json()["verdict"], ran.err.as_str()), (&json!("passed"), ""), "{part:?}");
        assert_eq!(verdict(&dir, "dog.py"), "wrong_answer");
    }
}

#[test]
fn a_generator_that_gives_no_input_does_not_end_the_check() {
    let sometimes =
        format!("import sys\nif int(sys.argv[1]) % 3 == 0: sys.exit()\n{}", dir().read("gen.py"));
    for generator in ["pass", "1 / 0", "(", &sometimes] {
        let parts = [
            ("correct.py", "right.py"),
            ("validator.py", VALIDATOR),
            ("generator_a.py", generator),
            ("generator_b.py", "gen.py"),
        ];
        let dir = folder(&parts);
        let ran = dir.run("check p wrong.py --json");
        assert_eq!(ran.json()["counterexample"]["input"], "2\n-1 -1\n", "{generator}");
        let said = format!("{}{}", ran.err, ran.out);
        assert_eq!(said.contains("goes on without it"), generator != sometimes, "{said}");
    }
}

#[test]
fn with_no_right_program_a_crash_is_still_found_and_nothing_passes() {
    let dir = folder(&[("generator.py", "gen.py"), ("validator.py", VALIDATOR)]);
    assert_has(&dir.run("check p wrong.py").out, &["has no right program", "--against"]);
    dir.write("crash.py", "input()\nprint(input().split()[2])\n");
    assert_eq!(
        [verdict(&dir, "crash.py"), verdict(&dir, "wrong.py")],
        ["runtime_error", "inconclusive"]
    );
}

#[test]
fn a_rejected_program_is_never_the_right_one_and_a_tag_chooses_pypy() {
    let only_pypy = format!("import __pypy__\n{}", dir().read("right.py"));
    let dir = folder(&[
        ("metadata.yaml", "codes:\n  correct_a.py: wrong\n  correct_b.py: pypy3\n"),
        ("correct_a.py", "wrong.py"),
        ("correct_b.py", &only_pypy),
        ("rejected_a.py", "wrong.py"),
        ("generator.py", "gen.py"),
        ("validator.py", VALIDATOR),
    ]);
    assert_eq!(counterexample(&dir, "p"), "2\n-1 -1\n");
}

#[test]
fn a_right_program_may_be_in_rust_go_or_c_sharp() {
    let rust = "fn main() { let text = std::io::read_to_string(std::io::stdin()).unwrap();\n\
        println!(\"{}\", text.split_whitespace().skip(1).map(|it| it.parse::<i32>().unwrap()).max().unwrap()); }";
    let go = "package main\nimport \"fmt\"\nfunc main() { n, x, most := 0, 0, -99; fmt.Scan(&n)\n\
        for ; n > 0; n-- { fmt.Scan(&x); if x > most { most = x } }; fmt.Println(most) }";
    let csharp =
        "Console.ReadLine(); Console.WriteLine(Console.ReadLine().Split().Max(int.Parse));";
    for (name, code, tool) in [
        ("correct.rs", rust, "rustc"),
        ("correct.go", go, "needs go"),
        ("correct.cs", csharp, "dotnet"),
    ] {
        let dir = folder(&[(name, code), SAMPLE[0], SAMPLE[1]]);
        let ran = dir.feed("solve p", "3\n-4 -2 -9");
        assert_eq!(ran.out, "-2\n", "{name}: {}", ran.err);
        let ran = finish(dir.command("solve p").env("PATH", ""), b"2\n1 2");
        assert_eq!(ran.code, 2);
        assert_has(&ran.err, &[name, tool, "Install it with"]);
    }
}
