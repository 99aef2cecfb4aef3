//! The judge on programs that are closures, so that hundreds of them can be checked.

use std::sync::Arc;
use std::time::Duration;

use banrye_judge::{Executor, Report, Settings, Subject, Verdict, check};
use banrye_problems::*;
use banrye_runner::{End, Error, Mode, Run};

/// Gives its answer, or `None` for a run that never ends.
struct Pretend<'a, F>(&'a dyn Problem, F);

impl<F: Fn(&Input) -> Option<String> + Sync> Subject for Pretend<'_, F> {
    fn open(&self, _mode: Mode) -> Result<Box<dyn Executor + '_>, Error> {
        Ok(Box::new(self))
    }
}

impl<F: Fn(&Input) -> Option<String> + Sync> Executor for &Pretend<'_, F> {
    fn run(&mut self, input: &str, _time: Duration) -> Result<Run, Error> {
        let is_program = self.0.info().submission == Submission::Program;
        let text = if is_program { input } else { &input[1..input.len() - 1] };
        let answer = self.1(&self.0.parse(text).unwrap().case);
        let end = if answer.is_some() { End::Finished } else { End::TimeLimit };
        Ok(Run::new(end, answer.unwrap_or_default(), Duration::ZERO))
    }
}

fn judge(problem: &dyn Problem, program: impl Fn(&Input) -> Option<String> + Sync) -> Report {
    let mut settings = Settings::new(Duration::from_secs(1));
    settings.cases = Some(500);
    check(problem, &Pretend(problem, program), &settings, &|_| {}).unwrap()
}

fn act(model: Model, input: &Input) -> Option<String> {
    input.predict(model).answers.pop()
}

fn model(problem: &dyn Problem, id: &str) -> Model {
    Model {
        mistake: problem.mistakes().iter().position(|mistake| mistake.id == id).unwrap(),
        variant: 0,
    }
}

#[test]
fn models_get_their_own_names_and_examples_are_no_larger_than_what_is_found() {
    for &problem in PROBLEMS {
        for (mistake, entry) in problem.mistakes().into_iter().enumerate() {
            for variant in (0..entry.variants).step_by(entry.variants.div_ceil(3) | 1) {
                let failure =
                    judge(problem, |input| act(Model { mistake, variant }, input)).failure.unwrap();
                assert_eq!(
                    failure.model.map(|model| model.mistake),
                    Some(mistake),
                    "{} {variant}",
                    entry.id
                );
                let example = problem.parse(entry.example).unwrap().case;
                assert!(variant > 0 || example.size() == failure.input.size(), "{}", entry.id);
            }
        }
    }
}

#[test]
fn a_known_mistake_with_a_second_fault_gets_no_name() {
    let shark = find("shark").unwrap();
    let first_found = model(shark, "first-found");
    let report =
        judge(
            shark,
            |input| if input.size() == 20 { Some("-1".into()) } else { act(first_found, input) },
        );
    assert_eq!(report.failure.unwrap().model, None);
}

#[test]
fn a_wrong_answer_outranks_a_time_out() {
    let shark = find("shark").unwrap();
    let hang = model(shark, "unreachable-hang");
    let report = judge(shark, |input| {
        act(hang, input).map(|answer| if input.size() == 15 { answer + "1" } else { answer })
    });
    let failure = report.failure.unwrap();
    assert_eq!(
        (report.verdict, failure.input.size(), failure.model),
        (Verdict::WrongAnswer, 15, None)
    );
}

#[test]
fn an_unknown_fault_is_described_by_what_its_failures_share() {
    let failure = judge(find("sheep").unwrap(), |input| {
        Some(input.answer().parse::<u32>().unwrap().min(8).to_string())
    })
    .failure
    .unwrap();
    let condition = failure.shared[0];
    assert_eq!(
        (condition.fact, condition.at_least, condition.passing),
        (Fact::new("sheep-fact-answer", 9), true, 0)
    );
    assert_eq!((failure.input.size(), failure.model), (9, None));
}

/// A problem that gives the judge only a parser, a generator, a solver and a way to shrink.
struct Sum;
struct Numbers(Vec<u64>);

impl Problem for Sum {
    fn info(&self) -> Info {
        Info::new("sum", 1..=30)
    }

    fn parse(&self, text: &str) -> Result<Parsed, ParseError> {
        Ok(Parsed::new(Numbers(
            text.split_whitespace().map(|word| word.parse().unwrap()).collect(),
        )))
    }

    fn families(&self) -> Vec<&'static str> {
        vec!["random"]
    }

    fn generate(&self, _family: usize, size: usize, rng: &mut Rng) -> Input {
        Arc::new(Numbers((0..size).map(|_| rng.below(100) as u64).collect()))
    }

    fn samples(&self) -> Vec<Input> {
        Vec::new()
    }
}

impl Case for Numbers {
    fn text(&self) -> String {
        self.0.iter().map(|number| format!("{number}\n")).collect()
    }

    fn size(&self) -> usize {
        self.0.len()
    }

    fn violations(&self) -> Vec<Message> {
        Vec::from_iter(self.0.is_empty().then(|| Message::new("empty")))
    }

    fn solve(&self, _options: &Options) -> Solution {
        Solution::proven(self.0.iter().sum())
    }

    fn simpler(&self) -> Vec<Input> {
        (0..self.0.len())
            .map(|at| Arc::new(Numbers([&self.0[..at], &self.0[at + 1..]].concat())) as Input)
            .collect()
    }
}

#[test]
fn a_problem_from_outside_is_judged_and_shrunk() {
    let passed = judge(&Sum, |input| Some(input.answer()));
    assert_eq!((passed.verdict, passed.cases_run), (Verdict::Passed, 500));
    let overflows =
        judge(&Sum, |input| Some((input.answer().parse::<u64>().unwrap() % 256).to_string()));
    assert_eq!(overflows.failure.unwrap().input.size(), 3);
}
