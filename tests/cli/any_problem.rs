//! `check --against` and `--tests`: problems that are not built in, and whose fault each trouble is.

use serde_json::{Value, json};

use crate::{Workdir, assert_has};

const RIGHT: &str = "input()\nprint(max(map(int, input().split())))\n";
/// Wrong where every number is negative.
const WRONG: &str = "input()\nprint(max(0, *map(int, input().split())))\n";
const GENERATOR: &str = "import random, sys\nrandom.seed(sys.argv[1])\nn = random.randint(1, 6)\n\
                         print(n)\nprint(*[random.randint(-9, 9) for _ in range(n)])\n";
const GIVEN: &str = "--against right.py --tests samples --limits limits.txt --cases 150";

/// The largest of N numbers.
pub fn dir() -> Workdir {
    let dir = Workdir::new();
    dir.write("right.py", RIGHT);
    dir.write("wrong.py", WRONG);
    dir.write("gen.py", GENERATOR);
    dir.write("limits.txt", "첫째 줄에 N (1 ≤ N ≤ 50), 둘째 줄에 N개의 정수 Ai (-9 ≤ Ai ≤ 9)\n");
    dir.write("samples/1.in", "5\n3 -1 7 7 2\n");
    dir.write("samples/1.out", "7\n");
    dir.write("samples/test/2.in", "3\r\n-4 2 0\r\n");
    dir.write("samples/test/2.out", "2\r\n");
    dir
}

fn pick(report: &Value, keys: &[&str]) -> Value {
    keys.iter().map(|&key| report[key].clone()).collect()
}

#[test]
fn samples_and_limits_are_enough() {
    let dir = dir();
    let ran = dir.run(&format!("check ./wrong.py {GIVEN} --json"));
    assert_eq!(
        pick(&ran.json(), &["verdict", "counterexample", "source", "legality", "mistake"]),
        json!(["differs", {"input": "1\n-1\n", "expected": "-1", "actual": "0"}, "./wrong.py", "inferred", null])
    );
    let report = dir.run(&format!("check right.py {GIVEN} --json")).json();
    assert_eq!(
        pick(&report, &["verdict", "cases_run", "random_cases"]),
        json!(["passed", 152, 150])
    );
    assert_has(&dir.run(&format!("check wrong.py {GIVEN}")).out, &["statement allows this input"]);
}

#[test]
fn a_function_takes_its_types_from_either_program_and_its_samples_from_a_table() {
    let dir = Workdir::new();
    dir.write(
        "right.py",
        "def solution(words, k):\n    return [w for w in words if len(w) >= k]\n",
    );
    dir.write(
        "Solution.java",
        "class Solution { public String[] solution(String[] words, int k) {\n\
         return java.util.Arrays.stream(words).filter(w -> w.length() >= k).distinct().toArray(String[]::new); } }",
    );
    dir.write("table.txt", "words\tk\tresult\n[\"a\", \"bcd\", \"a\", \"ef\"]\t2\t[\"bcd\", \"ef\"]\n[\"xy\"]\t1\t[\"xy\"]\n");
    let ran = dir.run("check Solution.java --against right.py --tests table.txt --json");
    let input: Value =
        serde_json::from_str(ran.json()["counterexample"]["input"].as_str().unwrap()).unwrap();
    assert_eq!(
        (input["words"].as_array().unwrap().len(), &input["words"][0]),
        (2, &input["words"][1])
    );
    assert_eq!(dir.run("check Solution.java --tests table.txt").code, 0);
}

#[test]
fn a_generator_and_a_validator_replace_the_shape_s() {
    let dir = dir();
    dir.write("valid.py", "n = int(input())\nassert n >= 3 and '-1' not in input().split()\n");
    let ran = dir.run("check wrong.py --against right.py --gen gen.py --validator valid.py --json");
    let report = ran.json();
    assert_eq!(
        (report["counterexample"]["input"].as_str(), &report["legality"]),
        (Some("3\n-2 -2 -2\n"), &json!("checked"))
    );
}

#[test]
fn an_input_on_which_the_right_program_crashes_is_left_out() {
    let dir = dir();
    dir.write(
        "crashes.py",
        "input()\nprint(max(x for x in map(int, input().split()) if x >= 0))\n",
    );
    let ran = dir.run(&format!("check wrong.py {}", GIVEN.replace("right.py", "crashes.py")));
    assert_eq!(ran.code, 0, "{}{}", ran.out, ran.err);
    assert_has(&ran.err, &["were left out"]);
}

#[test]
fn a_checker_accepts_any_right_answer() {
    let dir = dir();
    let place =
        |pick: &str| format!("input()\na = list(map(int, input().split()))\nprint({pick})\n");
    dir.write("right.py", place("a.index(max(a))"));
    dir.write("last.py", place("len(a) - 1 - a[::-1].index(max(a))"));
    dir.write("wrong.py", place("a.index(max(a, key=abs))"));
    dir.write(
        "checker.py",
        "import sys\ngiven, output, answer = (list(map(int, open(f).read().split())) for f in sys.argv[1:])\n\
         sys.exit(given[1 + output[0]] != given[1 + answer[0]])\n",
    );
    let check =
        |rest: &str| dir.run(&format!("check {rest} --against right.py --gen gen.py --cases 60"));
    assert_eq!(
        [check("last.py --checker checker.py").code, check("wrong.py --checker checker.py").code],
        [0, 1]
    );
    dir.write("many.txt", "가장 큰 수의 위치를 출력한다. 답이 여러 개인 경우 아무거나 출력한다.");
    let ran = check("last.py --limits many.txt");
    assert_eq!(ran.code, 3);
    assert_has(&ran.out, &["several right answers", "--checker"]);
}

#[test]
fn other_people_s_faults_are_never_the_learner_s() {
    let dir = dir();
    dir.write("raises.py", "raise ValueError('boom')\n");
    dir.write("exits.py", "import sys\nsys.exit(3)\n");
    dir.write("rejects.py", "import sys\nsys.exit(1)\n");
    dir.write("floods.py", "while True: print('1' * 9999)\n");
    dir.write("broken.c", "int main( {");
    dir.write("zero.py", "print(0)\n");
    dir.write(
        "chance.py",
        format!("import os\n{}", RIGHT.replace("print(", "m = ("))
            + "print(m if m > 0 else os.urandom(8).hex())\n",
    );
    dir.write("narrow.txt", "첫째 줄에 N (1 ≤ N ≤ 4)");
    dir.write("unmet.shape", "N\n\n5 <= N <= 4\n");
    for (flags, parts) in [
        ("--against missing.py --tests samples", &["missing.py", "--against"][..]),
        ("--against broken.c --tests samples", &["right program, broken.c, cannot be built"]),
        (
            "--against raises.py --tests samples",
            &["right program, raises.py, crashes", "boom", "1.in"],
        ),
        ("--against zero.py --tests samples", &["zero.py, fails the sample", "1.in"]),
        ("--against chance.py --gen gen.py", &["chance.py, gives different answers"]),
        ("--against right.py", &["needs a sample"]),
        ("--against right.py --tests samples --limits narrow.txt", &["1.in", "not at fault"]),
        ("--against right.py --shape unmet.shape", &["unmet.shape, line 1", "'N'"]),
        ("--against right.py --gen raises.py", &["generator, raises.py, crashes"]),
        ("--against right.py --gen floods.py", &["generator, floods.py", "64 MiB"]),
        (
            "--against right.py --tests samples --validator exits.py",
            &["validator, exits.py, refuses"],
        ),
        (
            "--against right.py --gen gen.py --validator exits.py --cases 3",
            &["exits.py", "no verdict"],
        ),
        ("--against right.py --tests samples --checker exits.py", &["checker, exits.py, crashes"]),
        (
            "--against right.py --tests samples --checker raises.py",
            &["checker, raises.py, crashes"],
        ),
        ("--against right.py --tests samples --checker rejects.py", &["rejects the right answer"]),
    ] {
        let ran = dir.run(&format!("check wrong.py {flags}"));
        assert_eq!((ran.code, ran.out.as_str()), (2, ""), "{flags}: {}", ran.err);
        assert_has(&ran.err, parts);
    }
}

#[test]
fn samples_that_fit_no_shape_are_still_run_and_are_no_pass() {
    let dir = Workdir::new();
    dir.write("lines.py", "import sys\nprint(len(sys.stdin.readlines()))\n");
    dir.write("zero.py", "print(0)\n");
    dir.write("samples.txt", "예제 입력 1\n3 x\n1 2 3 4\n#\n7.5 y z\n예제 출력 1\n4\n예제 입력 2\nq\n9 9\n예제 출력 2\n2\n");
    let ran = dir.run("check lines.py --against lines.py --tests samples.txt");
    assert_eq!(ran.code, 3);
    assert_has(&ran.out, &["samples.txt #", "--shape", "--gen", "Only the samples ran"]);
    assert_eq!(dir.run("check zero.py --against lines.py --tests samples.txt").code, 1);
}

#[test]
fn a_test_file_that_was_left_empty_is_named() {
    let dir = Workdir::new();
    dir.write("hello.py", "print('hello')");
    for (name, text) in [("1.in", "5"), ("1.out", "\r\n"), ("2.in", ""), ("2.out", "hello")] {
        dir.write(&format!("t/{name}"), text);
    }
    let ran = dir.run("check hello.py --tests t");
    assert_has(&ran.out, &["1.in  Wrong answer.", "2.in  Passed."]);
    assert_has(&ran.err, &["1.out is empty", "2.in is empty"]);
}

#[test]
fn tests_alone_get_a_line_each_and_the_first_difference() {
    let dir = Workdir::new();
    dir.write(
        "count.py",
        "n = int(input())\nfor i in range(n): print(i, i * i if i != 70 else 5, 'end')\n",
    );
    for (name, count) in [("1", 2), ("10", 90), ("2", 3)] {
        dir.write(&format!("t/input{name}.txt"), count.to_string());
        let answer: String = (0..count).map(|i| format!("{i} {} end\n", i * i)).collect();
        dir.write(&format!("t/Output{name}.txt"), answer);
    }
    let ran = dir.run("check count.py --tests t");
    assert_eq!(ran.code, 1);
    assert_has(
        &ran.out,
        &[
            "input1.txt   Passed.\nt/input2.txt   Passed.\nt/input10.txt  Wrong answer. Line 71, token 2, should be 4900, not 5.",
            "Right answer  70 4900 end\nYour answer   70 5 end\n                 ^\n",
        ],
    );
    let ran = dir.run("check count.py --tests t/input2.txt --json");
    assert_eq!(
        pick(&ran.json(), &["verdict", "cases_run", "random_cases"]),
        json!(["passed", 1, 0])
    );
}

#[test]
fn a_large_counterexample_is_cut_on_the_screen_and_saved_whole() {
    let dir = dir();
    dir.write("long.shape", "N\nN lines: A\n\n1 <= N <= 300\n0 <= A <= 9\n");
    dir.write("right.py", "print(input())\n");
    dir.write("short.py", "print(min(int(input()), 99))\n");
    let ran = dir.run("check short.py --against right.py --shape long.shape");
    assert!(ran.out.lines().count() < 40, "{}", ran.out);
    assert_eq!(dir.read("counterexample.in"), format!("100\n{}", "0\n".repeat(100)));
    assert_has(&ran.err, &["counterexample.in"]);
}
