//! The problems, through their public interface.

mod catalogue;
mod generators;
mod parsing;
mod replays;
mod shark;
mod sheep;

use banrye_problems::{Input, Method, Options, Solution, find};
use proptest::test_runner::{Config, RngSeed};

fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(16236),
        failure_persistence: None,
        ..Config::default()
    }
}

fn parse(problem: &str, text: &str) -> Input {
    find(problem).unwrap().parse(text).unwrap_or_else(|error| panic!("{error}: {text}")).case
}

fn options(method: Method) -> Options {
    let mut options = Options::default();
    (options.method, options.witness) = (method, true);
    options
}

fn moves(solution: &Solution) -> &[u32] {
    &solution.witness.as_ref().unwrap().values
}
