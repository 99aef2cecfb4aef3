//! Programs that tempt a checker into a false verdict or a wrong cause.

use crate::{Ran, Workdir, assert_has, project};

#[track_caller]
fn assert_report(ran: &Ran, verdict: &str, line: Option<u64>, words: &str) {
    let report = ran.json();
    assert_eq!(
        (report["verdict"].as_str(), report["suspect"]["line"].as_u64()),
        (Some(verdict), line),
        "{report}"
    );
    assert_has(&ran.out, &[words]);
}

#[test]
fn each_gets_its_verdict_and_its_words() {
    for (file, verdict, line, words) in [
        ("shark-dead-local-file.py", "runtime_error", Some(28), "NameError"),
        ("sheep-returns-text.java", "wrong_answer", None, "returns the text"),
    ] {
        let (problem, path) = (&file[..5], project("tests/faults").join(file));
        let ran =
            Workdir::new().run(&format!("check {problem} '{}' --cases 40 --json", path.display()));
        assert_report(&ran, verdict, line, words);
    }
}

#[test]
fn so_does_a_right_example_with_one_thing_changed() {
    let (dir, call) = (Workdir::new(), "print(solution([0, 0, 0], [[0, 1], [0, 2]]))");
    let globals = "info = [0, 0]\nedges = [[0, 1]]\nresult = solution(info, edges)";
    for (file, changes, verdict, line, words) in [
        (
            "sheep/table.cpp",
            &[("int solution", "double solution"), ("return answer", "return answer + 0.5")][..],
            "wrong_answer",
            None,
            "\"2.5\"",
        ),
        (
            "shark/priority-queue.java",
            &[("static void main", "void main")],
            "passed",
            None,
            "cannot start the main",
        ),
        ("sheep/frozensets.py", &[(call, globals)], "wrong_answer", Some(21), "top-level call"),
        (
            "shark/sort-candidates.py",
            &[("print(time)", r"print('\ufeff%d' % time)")],
            "wrong_answer",
            None,
            "\u{feff}",
        ),
    ] {
        let (problem, name) = file.split_once('/').unwrap();
        let right = dir.read(&format!("examples/{problem}/passed/{name}"));
        dir.write(name, changes.iter().fold(right, |text, (old, new)| text.replace(old, new)));
        assert_report(
            &dir.run(&format!("check {problem} {name} --cases 40 --json")),
            verdict,
            line,
            words,
        );
    }
}

#[test]
fn a_pass_that_the_judge_would_refuse_is_not_told_to_submit_as_it_is() {
    let dir = Workdir::new();
    let right = dir.read("examples/shark/passed/sort-candidates.py");
    dir.write("plain.py", &right);
    dir.write("outside.py", format!("if 0: import numpy\n{right}"));
    let hint =
        |name| dir.run(&format!("check shark {name} --cases 5 --json")).json()["hint"].take();
    assert_has(hint("plain.py").as_str().unwrap(), &["Submit it."]);
    assert_has(hint("outside.py").as_str().unwrap(), &["Read the note"]);
}

#[test]
fn an_invisible_character_is_shown() {
    let dir = Workdir::new();
    dir.write("a.py", "print('0\\u200b')");
    assert_has(&dir.run("check shark a.py").out, &["Your answer   0\\u{200b}"]);
}

#[test]
fn a_right_answer_before_a_bad_exit_code_is_shown_and_explained() {
    let dir = Workdir::new();
    dir.write("Main.java", "class Main { public static void main(String[] a) { System.out.println(0); System.exit(1); } }");
    let ran = dir.run("check shark Main.java");
    assert_has(
        &ran.out,
        &["Runtime error", "Your answer   0", "exit code 1", "any exit code but 0"],
    );
}

#[test]
fn a_module_that_the_judge_lacks_gets_a_note_and_one_that_only_we_lack_no_verdict() {
    let dir = Workdir::new();
    let import = "def unused():\n    import numpy\n";
    dir.write("a.py", import.to_owned() + &dir.read("examples/shark/passed/sort-candidates.py"));
    assert_has(&dir.run("check shark a.py --cases 0").err, &["numpy", "only the standard library"]);
    dir.write("b.py", "import banrye_absent\ndef solution(info, edges): return 1\n");
    assert_eq!(dir.run("check sheep b.py").code, 2);
}

#[test]
fn a_sanitiser_gives_a_failure_s_line_and_warns_of_a_harmless_fault() {
    let dir = Workdir::new();
    let right = dir.read("examples/shark/passed/array-queue.c");
    let line = right.lines().position(|line| line == "    for (;;) {").unwrap() + 1;
    let plant =
        |code: &str| right.replacen("\n    for (;;) {", &format!("\n{code} for (;;) {{"), 1);
    dir.write("harmless.c", plant("static volatile int few[4]; few[0] = few[n > 4 ? 4 : 0];"));
    let report = dir.run("check shark harmless.c --cases 100 --json").json();
    let warning = &report["warnings"][0];
    assert_eq!((&report["verdict"], &warning["line"]), (&"passed".into(), &line.into()));
    assert!(warning["input"].as_str().unwrap().starts_with("5\n"), "{report}");

    dir.write("overflows.c", plant("volatile int big = 500000000 * n; time += big < 0;"));
    let report = dir.run("check shark overflows.c --json").json();
    assert_eq!(
        (&report["verdict"], &report["suspect"]["line"]),
        (&"wrong_answer".into(), &line.into())
    );
}

#[test]
fn a_time_out_says_that_the_other_answers_were_right() {
    let ran = Workdir::new()
        .run("check sheep examples/sheep/time_limit/all-orders.java --time-limit 1 --json");
    assert!(ran.json()["random_cases"].as_u64() > Some(200), "{}", ran.out);
    assert_has(&ran.out, &["Every answer that it did give was right"]);
}

#[cfg(target_os = "linux")]
#[test]
fn a_refused_write_is_explained_and_the_flag_allows_it() {
    let dir = Workdir::new();
    let write = format!("open({:?}, 'w').close()\n", dir.path("outside.txt"));
    dir.write("a.py", write + &dir.read("examples/shark/passed/sort-candidates.py"));
    assert_has(&dir.run("check shark a.py").out, &["outside its own folder", "--no-sandbox"]);
    assert!(!dir.path("outside.txt").exists());
    let report = dir.run("check shark a.py --cases 0 --no-sandbox --json").json();
    assert_eq!((&report["verdict"], &report["sandbox"]), (&"passed".into(), &false.into()));
}

#[test]
fn a_read_only_page_is_not_replaced() {
    let dir = Workdir::new();
    dir.write("kept.html", "mine");
    let mut permissions = dir.path("kept.html").metadata().unwrap().permissions();
    permissions.set_readonly(true);
    std::fs::set_permissions(dir.path("kept.html"), permissions).unwrap();
    let ran = dir.run("replay shark examples/shark.txt --html kept.html");
    assert_eq!((ran.code, dir.read("kept.html").as_str()), (2, "mine"));
}
