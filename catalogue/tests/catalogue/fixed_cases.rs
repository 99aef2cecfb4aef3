//! The fixed cases refute every model, and tell every mistake from every other.

use banrye_core::{Input, Model};

use crate::{Loaded, find, some, unshaped};

fn fixed_cases(problem: &Loaded) -> Vec<Input> {
    let examples = problem.examples().into_iter().map(|(_, example)| example);
    some(problem.samples()).chain(examples).chain(some(problem.probes())).collect()
}

#[test]
fn fixed_cases_refute_and_separate_every_model() {
    for problem in unshaped() {
        let cases = fixed_cases(problem);
        assert!(cases.iter().all(|case| case.violations().is_empty()));
        let mut prints = Vec::new();
        for model in problem.models() {
            let print: Vec<_> = cases.iter().map(|case| problem.predict(case, model)).collect();
            assert!(
                cases.iter().zip(&print).any(|(case, told)| !told.allows(&problem.answer(case))),
                "{model:?} passes"
            );
            prints.push((model, print));
        }
        for (model, print) in &prints {
            let twin =
                prints.iter().find(|(other, same)| other.mistake != model.mistake && same == print);
            assert_eq!(twin.map(|twin| twin.0), None, "{model:?} has a twin");
        }
    }
}

#[test]
fn each_example_refutes_its_own_mistake() {
    for problem in unshaped() {
        for (mistake, (entry, case)) in some(problem.examples()).enumerate() {
            assert!(problem.refutes(&case, Model { mistake, variant: 0 }), "{}", entry.id);
        }
    }
}

/// The values were worked out from the descriptions of the mistakes, not taken from the models.
#[test]
fn models_give_the_answers_that_their_descriptions_imply() {
    for (problem, id, text, answers) in [
        ("shark", "first-found", "3  9 0 2  3 0 0  1 0 1", &["10"][..]),
        ("shark", "left-before-top", "3  9 1 1  1 0 0  0 0 0", &["4"]),
        ("shark", "start-is-wall", "3  1 9 1  3 3 3  0 0 0", &["1"]),
        ("shark", "equal-blocks", "2  9 2  2 1", &["0"]),
        ("shark", "eats-equal", "2  9 2  0 0", &["1"]),
        ("shark", "ignores-walls", "2  9 3  3 1", &["2"]),
        ("shark", "count-not-reset", "3  9 1 1  0 3 1  0 0 0", &["4"]),
        ("shark", "grows-by-weight", "3  9 1 1  0 3 2  0 0 2", &["6"]),
        ("shark", "unreachable-hang", "2  9 3  3 1", &[]),
        ("sheep", "tie-allowed", "[0,1,0] [[0,1],[1,2]]", &["2"]),
        ("sheep", "single-path", "[0,0,0] [[0,1],[0,2]]", &["2"]),
        ("sheep", "parent-is-smaller", "[0,0,0] [[0,2],[2,1]]", &["2"]),
        ("sheep", "answer-when-blocked", "[0,0,1] [[0,1],[0,2]]", &["1"]),
    ] {
        let problem = find(problem);
        let mistake = problem.examples().iter().position(|(entry, _)| entry.id == id).unwrap();
        let told = problem.predict(&problem.read(text), Model { mistake, variant: 0 });
        assert_eq!(told.answers, answers, "{id}");
    }
}
