//! The judge on programs that are closures, so that hundreds of them can be checked.

mod models;
mod scripted;

use banrye_core::{Input, Problem};
use banrye_problem::ProblemSpec;

fn built_in(name: &str) -> Problem {
    ProblemSpec::named(name, &|_| {}).unwrap().inputs.unwrap().problem
}

fn answer(problem: &Problem, input: &Input) -> String {
    problem.reference.as_ref().unwrap().answer(input).unwrap()
}
