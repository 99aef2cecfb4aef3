//! A verdict says only what the evidence shows: `differs`, `inconclusive`, and what a pass is worth.

use serde_json::{Value, json};

use crate::any_problem::dir;
use crate::{Workdir, assert_has, finish, project};

const GIVEN: &str = "--against right.py --tests samples --limits limits.txt --cases 150";

fn said(report: &Value) -> String {
    format!("{} {} {}", report["diagnosis"], report["hint"], report["notes"])
}

#[test]
fn each_kind_of_false_verdict_is_mended() {
    let dir = Workdir::new();
    for (case, code, verdict, failure, words) in [
        ("leading-spaces", 1, "wrong_answer", "wrong_answer", "Only the spacing differs"),
        ("checker-not-asked", 1, "wrong_answer", "wrong_answer", "one of the samples"),
        ("blank-lines-in-input", 0, "passed", "", ""),
        ("promise-in-words", 0, "passed", "", "K <= sum(a)"),
        ("bounds-in-the-story", 3, "inconclusive", "", "No bound was found for N, K"),
        ("most-inputs-dropped", 3, "inconclusive", "", "Most inputs were left out"),
        ("right-program-overflows", 3, "inconclusive", "", "right.cpp, line 8, overflows"),
        ("shape-drops-limits", 3, "inconclusive", "", "--checker"),
        ("efficiency-limits", 1, "differs", "time_limit", "Count the steps"),
        ("empty-answer", 1, "wrong_answer", "wrong_answer", ""),
        ("string-table", 0, "passed", "", ""),
        ("other-headings", 1, "differs", "wrong_answer", "Does the statement allow"),
        ("typeset-minus", 0, "passed", "", ""),
        ("exit-hook", 1, "wrong_answer", "wrong_answer", ""),
    ] {
        let folder = project("tests/faults").join(case);
        let arguments = std::fs::read_to_string(folder.join("args")).unwrap();
        let line = format!("check {} --json --cases 300 --time-limit 1", arguments.trim());
        let ran = finish(dir.command(&line).current_dir(folder), b"");
        let report = ran.json();
        let failure = json!(Some(failure).filter(|it| !it.is_empty()));
        assert_eq!(
            (ran.code, &report["verdict"], &report["failure"]),
            (code, &json!(verdict), &failure),
            "{case}: {report}"
        );
        assert_has(&said(&report), &[words]);
    }
}

#[test]
fn a_difference_calls_nothing_wrong_and_hides_no_sentence() {
    let dir = dir();
    let unread =
        Vec::from_iter((b'a'..=b'i').map(|it| format!("{}번 방은 비지 않는다.", it as char)));
    dir.write("limits.txt", dir.read("limits.txt") + &unread.join("\n"));
    dir.write("main.py", dir.read("wrong.py"));
    for (lang, question, judgements) in [
        ("en", "Does the statement allow this input?", ["wrong", "right answer"]),
        ("ko", "이 입력을 허용하나요?", ["틀", "정답"]),
    ] {
        let ran = dir.run(&format!("check main.py {GIVEN} --lang {lang} --locate-time 10"));
        assert_eq!(ran.code, 1);
        assert_has(&ran.out, &[question, "right.py"]);
        assert_has(&ran.out, &Vec::from_iter(unread.iter().map(String::as_str)));
        let all = (ran.out + &ran.err).to_lowercase();
        assert!(!judgements.iter().any(|word| all.contains(word)), "{all}");
    }
    assert_eq!(
        dir.run("new stored --against right.py --tests samples --limits limits.txt").code,
        0
    );
    let report = dir.run("check stored main.py --json").json();
    assert_eq!(report["verdict"], "differs");
    assert_has(&said(&report), &[&unread[8]]);
}

#[test]
fn a_check_that_could_not_find_a_bug_is_no_pass() {
    let dir = dir();
    dir.write("same.py", "print(3)\nprint(1, 5, 2)\n");
    dir.write("wide.shape", "N\nA[N]\n\n1 <= N <= 50\n0 <= A <= 10^9\n");
    dir.write("rare.py", "input()\nprint('YES' if str(352 * 351) in input().split() else 'NO')\n");
    dir.write("no.py", "print('NO')\n");
    for (arguments, words) in [
        ("right.py --against right.py --tests samples", "No bound was found"),
        ("right.py --against right.py --gen same.py --cases 40", "Only 1 different"),
        ("no.py --against rare.py --shape wide.shape --cases 200", "were 'NO'"),
    ] {
        let ran = dir.run(&format!("check {arguments} --json"));
        assert_eq!((ran.code, &ran.json()["verdict"]), (3, &json!("inconclusive")), "{arguments}");
        assert_has(&said(&ran.json()), &[words]);
    }
    dir.write("tiny.shape", "N\n\n1 <= N <= 3\n");
    dir.write("echo.py", "print(input())\n");
    for arguments in [
        "right.py --against right.py --shape wide.shape --cases 5",
        "echo.py --against echo.py --shape tiny.shape --cases 200",
    ] {
        assert_eq!(dir.run(&format!("check {arguments}")).code, 0, "{arguments}");
    }
    let both = dir.run("check right.py right.py --against right.py --tests samples --cases 20");
    assert_eq!(both.code, 3);
}

#[test]
fn a_pass_advises_submitting_only_after_vouched_inputs_of_the_largest_size() {
    let dir = dir();
    dir.write("all.shape", "N\nA[N]\n\n1 <= N <= 50\n-9 <= A <= 9\n");
    for (flags, words, advises) in [
        ("--against right.py --shape all.shape --cases 150", "N = 50.", true),
        ("--against right.py --shape all.shape --gen gen.py --cases 150", "go up to 50", false),
        (GIVEN, "N = 50.", false),
    ] {
        let report = dir.run(&format!("check right.py {flags} --json")).json();
        assert_has(&said(&report), &["different inputs", words]);
        let hint = report["hint"].as_str().unwrap().to_lowercase();
        assert_eq!(
            (&report["verdict"], hint.contains("submit")),
            (&json!("passed"), advises),
            "{flags}"
        );
    }
}

#[test]
fn a_pass_names_the_lines_that_no_input_reached() {
    let dir = Workdir::new();
    dir.write("n.shape", "N\n\n1 <= N <= 30\n");
    dir.write("right.py", "print(input())\n");
    let braces =
        "\nif (n > 99)\nn = 0;\nelse if (n == 17) {\nn = 34 / 2;\n}\nwhile (n < 0) {\nn++;\n}\n";
    for (name, text, lines) in [
        ("a.py", "n = int(input())\nif n > 99:\n    n = 0\nelif n == 17: n = 34 // 2\ndef f():\n    'Unused.'\n    return 1\nprint(n)\n".into(), json!([3, 7])),
        ("a.js", format!("let n = +require('fs').readFileSync(0, 'utf8'){braces}console.log(n)"), json!([3, 8])),
        ("a.c", format!("int scanf(const char*, ...), printf(const char*, ...); int main() {{ int n; scanf(\"%d\", &n);{braces}printf(\"%d\", n); }}"), json!([3, 8])),
        ("A.java", format!("public class Main {{ public static void main(String[] a) {{ int n = new java.util.Scanner(System.in).nextInt();{braces}System.out.println(n); }} }}"), json!([3, 8])),
        ("right.py", dir.read("right.py"), json!([])),
    ] {
        dir.write(name, text);
        let report = dir.run(&format!("check {name} --against right.py --shape n.shape --cases 250 --json")).json();
        assert_eq!(report["unreached"], lines, "{name}: {report}");
    }
    let ran = dir.run("check a.py --against right.py --shape n.shape --cases 250");
    assert_has(&ran.out, &["No input reached these lines of a.py", "  3 | n = 0"]);
}

#[test]
fn the_learner_is_not_accused_where_the_right_program_is_in_doubt() {
    let dir = dir();
    dir.write("wide.shape", "N\nA[N]\n\n1 <= N <= 9\n-9 <= A <= 10^9\n");
    dir.write(
        "null.py",
        "input()\nprint(max((x for x in map(int, input().split()) if x >= 0), default=None))\n",
    );
    dir.write(
        "Wraps.java",
        "public class Main { public static void main(String[] x) { java.util.Scanner in = new java.util.Scanner(System.in);\n\
         int n = in.nextInt(), best = -9; String out = \"\";\n\
         while (n-- > 0) { int a = in.nextInt(); a *= 3; best = Math.max(best, a / 3 + 0); }\n\
         out += best; System.out.println(out + '\\n' + (char) ('a' - 65)); } }",
    );
    dir.write(
        "beyond.c",
        "#include <stdio.h>\nint a[4], b[9];\nint main() { int n, best = -9; scanf(\"%d\", &n);\n\
         for (volatile int i = 0; i < n; i++) { int x; scanf(\"%d\", &x); if (x > best) best = x; if (i == 4) best += 1 + 0 * ((volatile int*)a)[i]; }\n\
         printf(\"%d\", best); }",
    );
    for (right, words) in [
        ("null.py", "null.py gives an answer of a form that no sample has"),
        ("Wraps.java", "Wraps.java, line 3, overflows"),
        ("beyond.c", "beyond.c, line 4, has undefined behaviour"),
    ] {
        let report = dir
            .run(&format!("check right.py --against {right} --shape wide.shape --cases 60 --json"))
            .json();
        assert_eq!(
            (&report["verdict"], &report["counterexample"]),
            (&json!("inconclusive"), &json!(null)),
            "{report}"
        );
        assert_ne!(report["disputed"]["expected"], report["disputed"]["actual"]);
        assert_has(&said(&report), &[words]);
    }
    // It goes on to other inputs, and a sample can show that such an answer is in order.
    dir.write("pairs.py", "n = int(input())\nprint(max(map(int, input().split())) + (n == 7))\n");
    let check = |rest: &str| {
        dir.run(&format!("check {rest} --against null.py --shape wide.shape --json")).json()
    };
    assert_eq!(check("pairs.py")["counterexample"]["input"], "7\n0 0 0 0 0 0 0\n");
    dir.write("shown.txt", "Input\n2\n5 5\nOutput\n5\nInput\n1\n-3\nOutput\nNone\n");
    assert_eq!(check("right.py --tests shown.txt")["counterexample"]["input"], "1\n-1\n");
}

#[test]
fn the_majority_of_right_programs_decides() {
    let dir = dir();
    dir.write("second.py", dir.read("right.py"));
    dir.write("odd.py", dir.read("wrong.py"));
    let check = |source: &str, others: &str| {
        dir.run(&format!("check {source} {others} {GIVEN} --json")).json()
    };
    let report = check("wrong.py", "--against odd.py --against second.py");
    assert_eq!(
        (&report["verdict"], &report["counterexample"]["expected"]),
        (&json!("differs"), &json!("-1"))
    );
    assert_has(&said(&report), &["odd.py disagrees with the other programs"]);
    assert_eq!(check("right.py", "--against odd.py --against second.py")["verdict"], "passed");
    let report = check("wrong.py", "--against odd.py");
    assert_eq!(report["verdict"], "inconclusive");
    assert_has(&said(&report), &["disagree here"]);
}

#[test]
fn the_limits_count_beside_a_shape_and_a_tolerance_only_where_it_is_stated() {
    let dir = Workdir::new();
    dir.write("n.shape", "N\n\n2 <= N <= 50\n");
    dir.write("right.py", "print(f'{int(input()) ** 0.5:.12f}')\n");
    dir.write("near.py", "print(f'{int(input()) ** 0.5:.8f}')\n");
    dir.write("slow.py", "import time\ntime.sleep(9)\n");
    dir.write("limits.txt", "시간 제한 0.01초\n절대 오차는 10^-6까지 허용한다.\n");
    let check = |rest: &str| {
        dir.run(&format!("check {rest} --against right.py --shape n.shape --cases 30"))
    };
    assert_has(&check("near.py").out, &["Wrong answer", "no tolerance was stated"]);
    assert_eq!(check("near.py --limits limits.txt").code, 0);
    assert_has(&check("slow.py --limits limits.txt").out, &["within 2.03 s"]);
}

#[test]
fn no_judge_is_said_to_lack_a_module_unless_it_is_known() {
    let dir = dir();
    dir.write("outside.py", format!("import no_such_package\n{}", dir.read("right.py")));
    let ran = dir.run(&format!("check outside.py {GIVEN}"));
    assert_eq!(ran.code, 2);
    assert_has(&ran.err, &["this computer lacks"]);
    assert_has(&dir.run("check 2178 outside.py").err, &["Baekjoon has only the standard library"]);
}
