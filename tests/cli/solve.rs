//! `solve` and `validate`.

use serde_json::json;

use crate::{Workdir, assert_has, files_in, project};

#[test]
fn every_shipped_case_gives_its_answer() {
    let (dir, mut solved) = (Workdir::new(), 0);
    for problem in ["shark", "sheep"] {
        for input in files_in(&project(&format!("tests/cases/{problem}")))
            .iter()
            .filter(|path| path.extension().unwrap() == "in")
        {
            let answer = std::fs::read_to_string(input.with_extension("ans")).unwrap();
            let is_sample = input.file_name().unwrap().to_str().unwrap().starts_with("sample");
            for method in if is_sample { &["fast", "bfs"][..] } else { &["fast"] } {
                let ran = dir.feed(
                    &format!("solve {problem} --method {method}"),
                    std::fs::read(input).unwrap(),
                );
                assert_eq!((ran.code, &ran.out, ran.err.as_str()), (0, &answer, ""), "{input:?}");
                solved += 1;
            }
        }
    }
    assert_eq!(solved, 25);
}

#[test]
fn json_has_the_witness() {
    let dir = Workdir::new();
    let meals = json!([{"row": 0, "column": 2, "distance": 3}]);
    assert_eq!(
        dir.feed("solve 아기상어 - --json", "3\n0 0 1\n0 0 0\n0 9 0\n").json(),
        json!({"problem": "shark", "answer": 3, "proven": true, "meals": meals})
    );
    assert_eq!(
        dir.run("solve 92343 --json --input '[0,0] [[0,1]]'").json(),
        json!({"problem": "sheep", "answer": 2, "proven": true, "upper_bound": 2, "route": [0, 1]})
    );
}

#[test]
fn a_large_board_gives_one_answer_from_a_file_and_a_pipe_by_both_methods() {
    let dir = Workdir::new();
    let board = dir.run("gen shark --family dense --size 500").out;
    dir.write("board.txt", &board);
    let answer = dir.run("solve shark board.txt --method bfs").out;
    assert!(answer.trim().parse::<u64>().unwrap() > 200_000);
    assert_eq!(dir.run("solve shark board.txt").out, answer);
    assert_eq!(dir.feed("solve shark", board).out, answer);
}

#[test]
fn a_limit_gives_exit_3_and_the_bounds() {
    let tree = std::fs::read(project("tests/cases/sheep/large-spider-1000.in")).unwrap();
    for flags in ["--time-limit 0", "--method bfs --max-states 100"] {
        let ran = Workdir::new().feed(&format!("solve sheep --json {flags}"), &tree);
        let (answer, bound) =
            (ran.json()["answer"].as_u64().unwrap(), ran.json()["upper_bound"].as_u64().unwrap());
        assert_eq!((ran.code, &ran.json()["proven"]), (3, &json!(false)));
        assert!((answer..=bound).contains(&156));
        assert_has(&ran.err, &[&format!("at least {answer} and at most {bound}")]);
    }
}

#[test]
fn broken_input_shows_the_line() {
    let ran = Workdir::new().feed("solve shark --lang ko", "2\n9\u{3000}0\n0\u{3000}7 \u{1b}[2J\n");
    assert_eq!((ran.code, ran.out.as_str()), (2, ""));
    assert_has(
        &ran.err,
        &["'7'", "3번째 줄, 3번째 글자", "  3 | 0\u{3000}7 \\u{1b}[2J\n    |    ^\n"],
    );
}

#[test]
fn input_past_the_limits_is_refused() {
    let dir = Workdir::new();
    std::fs::File::create(dir.path("huge.txt")).unwrap().set_len(513 << 20).unwrap();
    assert_has(&dir.run("solve shark huge.txt").err, &["512 MiB"]);
    let ran = dir.feed("solve shark", format!("10001\n{}", "0 ".repeat(100_000)));
    assert_eq!(ran.code, 2);
    assert_has(&ran.err, &["10000", "line 1"]);
}

#[test]
fn validate_holds_inputs_to_the_contest() {
    let dir = Workdir::new();
    for (problem, size, code) in
        [("shark", 20, 0), ("shark", 21, 1), ("sheep", 17, 0), ("sheep", 18, 1)]
    {
        let ran = dir.feed(
            &format!("validate {problem}"),
            dir.run(&format!("gen {problem} --size {size}")).out,
        );
        assert_eq!((ran.code, ran.out.contains(&size.to_string())), (code, code == 1));
    }
    assert_eq!(dir.feed("validate shark", "1\n9").code, 1);
    assert_eq!(dir.feed("validate shark", "2\n9").code, 2);
}
