//! `bind!` passes arguments and prints results by their types.

use banrye_core::{Message, Problem, Rng};
use banrye_shape::{Extras, Shape, ShapeSpace};

use crate::binding::Binding;

fn problem(binding: Binding, shape: &str) -> Problem {
    let extras = Extras { violation: binding.violation, mended: binding.mended, ..Extras::NONE };
    binding
        .problem(Some(ShapeSpace::new(Shape::parse(shape).unwrap(), None, None, extras).unwrap()))
}

fn answer(problem: &Problem, text: &str) -> Option<String> {
    problem.reference.as_ref().unwrap().answer(&problem.space.parse(text).unwrap().input)
}

#[test]
fn a_program_takes_words_decimals_records_and_ragged_rows() {
    bind!(solve(title, rate, [name, age], [name, age, score], row));
    type Person = (String, u8);
    fn solve(
        title: String,
        rate: f64,
        ages: Vec<Person>,
        scores: Vec<(String, u8, f64)>,
        rows: Vec<Vec<i32>>,
    ) -> String {
        format!("{title} {rate} {ages:?} {scores:?} {rows:?}")
    }
    let shape = "title rate N\nN lines: name age score\nN lines: k row[k]\n1 <= N, k, age <= 9\n\
        -9 <= row <= 9\n0 <= rate, score <= 9\nrate, score: 1 decimals\ntitle, name: 2 letters \"a-z\"";
    assert_eq!(
        answer(&problem(BINDING, shape), "ab 1.5 2\ncd 3 0.5\nef 4 2.0\n1 -7\n2 8 9").unwrap(),
        r#"ab 1.5 [("cd", 3), ("ef", 4)] [("cd", 3, 0.5), ("ef", 4, 2.0)] [[-7], [8, 9]]"#
    );
}

#[test]
fn each_case_is_one_call_and_must_keep_the_rule() {
    bind!(solve(A), rule = violation);
    fn solve(list: Vec<i64>) -> Vec<Vec<i64>> {
        vec![vec![list.iter().sum()], list]
    }
    fn violation(list: Vec<i64>) -> Option<Message> {
        (list == [7]).then(|| Message::new("seven"))
    }
    let problem = problem(BINDING, "T\nT cases:\n  N\n  A[N]\n1 <= T, N, A <= 9");
    assert_eq!(answer(&problem, "2\n2\n1 2\n1\n5").unwrap(), "3\n1 2\n5\n5");
    assert_eq!(answer(&problem, "2\n2\n1 2\n1\n7"), None);
    assert!(problem.mistakes.is_none() && problem.replayer.is_none());
    assert!(problem.reference.unwrap().checker().is_none());
}

#[test]
fn a_solution_travels_as_json_and_may_have_a_checker() {
    bind!(solution, checker = accepts);
    fn solution(words: Vec<String>) -> String {
        words[0].clone()
    }
    fn accepts((words,): (Vec<String>,), _: &str, output: &str) -> bool {
        words.iter().any(|word| word == output.trim_matches('"'))
    }
    let problem =
        problem(BINDING, "solution(words: string[2]) -> string\nwords: 1 letters \"a-z\"");
    assert_eq!(answer(&problem, r#"["a","b"]"#).unwrap(), r#""a""#);
    let input = problem.space.parse(r#"["a","b"]"#).unwrap().input;
    let checker = problem.reference.as_ref().unwrap().checker().unwrap();
    assert_eq!([r#""b""#, r#""c""#].map(|it| checker.accepts(&input, r#""a""#, it)), [true, false]);
}

const PROMISE: &str = "promise";

mod sorted_with_an_even_sum {
    bind!(solution?, mend = mend);

    fn solution(list: Vec<u32>) -> Option<u32> {
        Some(list.iter().sum()).filter(|sum: &u32| sum.is_multiple_of(2))
    }

    fn mend((list,): &mut (Vec<u32>,)) {
        list.sort_unstable();
    }
}

#[test]
fn a_promise_is_kept_by_mending_and_by_asking_the_solution() {
    let shape = "solution(list: int[N]) -> int\n1 <= N, list <= 30";
    let problem = problem(sorted_with_an_even_sum::BINDING, shape);
    let answers = ["[1,3]", "[3,1]", "[1,2]"].map(|text| answer(&problem, text));
    assert_eq!(answers, [Some("4".to_owned()), None, None]);
    let unsorted = problem.space.parse("[3,1]").unwrap().input;
    assert_eq!(unsorted.violations(), [Message::new(PROMISE)]);
    // Chance alone would never sort so many.
    let drawn = problem.space.generate(0, 30, &mut Rng::new(0, 0));
    assert!(drawn.is_legal() && drawn.size() == 30);
}

mod sorted_lines_with_an_even_sum {
    use crate::binding::Line;

    bind!(solve(A)?, mend = mend);

    fn solve(list: Vec<u32>) -> Option<u32> {
        Some(list.iter().sum()).filter(|sum: &u32| sum.is_multiple_of(2))
    }

    fn mend(mut list: Vec<u32>) -> String {
        list.sort_unstable();
        format!("{}\n{}", list.len(), list.line())
    }
}

#[test]
fn a_whole_program_keeps_a_promise_in_the_same_ways() {
    let problem = problem(sorted_lines_with_an_even_sum::BINDING, "N\nA[N]\n1 <= N, A <= 30");
    let answers = ["2\n1 3", "2\n3 1", "2\n1 2"].map(|text| answer(&problem, text));
    assert_eq!(answers, [Some("4".to_owned()), None, None]);
    let drawn = problem.space.generate(0, 30, &mut Rng::new(0, 0));
    assert!(drawn.is_legal() && drawn.size() == 30);
}
