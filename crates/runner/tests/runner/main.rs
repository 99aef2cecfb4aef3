//! The runner with the real toolchains.

mod cache;
mod declarations;
mod faults;
mod like_the_judge;
mod more_languages;
mod projects;
#[cfg(target_os = "linux")]
mod sandbox;
mod sanitisers;
#[cfg(target_os = "linux")]
mod secrets;
mod test_calls;
mod typed;
mod warmth;
mod workers;

use std::time::Duration;

use banrye_core::{Signature, Type};
use banrye_runner::{End, Mode, Program, Run, Setup, Style};

const TIME: Duration = Duration::from_secs(30);

/// Confined where the system allows, as the command line runs programs.
fn setup(style: Style) -> Setup {
    let mut setup = Setup::new(style);
    setup.sandbox = true;
    setup
}

#[track_caller]
fn build_with(name: &str, source: &str, setup: &Setup) -> Program {
    Program::build(name, source.as_bytes(), setup)
        .unwrap_or_else(|error| panic!("{source}\n{error}"))
}

#[track_caller]
fn whole(name: &str, source: &str) -> Program {
    build_with(name, source, &setup(Style::Program))
}

/// From types such as `int[] string -> long`.
fn typed(types: &str) -> Style {
    let kind = |name: &str| {
        let scalars = [Type::Int, Type::Long, Type::Double, Type::Boolean, Type::String];
        let scalar = scalars.into_iter().find(|each| name.starts_with(&each.to_string()));
        scalar.unwrap().nested(name.matches("[]").count())
    };
    let (parameters, result) = types.split_once(" -> ").unwrap();
    let parameters = parameters.split(' ').map(|name| (String::new(), kind(name))).collect();
    Style::Typed(Signature { parameters, result: kind(result) })
}

#[track_caller]
fn function(name: &str, source: &str, types: &str) -> Program {
    build_with(name, source, &setup(typed(types)))
}

fn java(body: &str) -> String {
    format!(
        "public class Main {{ public static void main(String[] a) throws Exception {{\n{body}\n}} }}"
    )
}

fn once(program: &Program, input: &str) -> Run {
    program.worker(Mode::Fresh).unwrap().run(input, TIME).unwrap()
}

/// Runs all cases on one warm worker, which must stay as warm as it was, and then fresh.
#[track_caller]
fn assert_answers(program: &Program, cases: &[(&str, &str)]) {
    for mode in [Mode::Warm, Mode::Fresh] {
        let mut worker = program.worker(mode).unwrap();
        let was_warm = worker.is_warm();
        for &(input, answer) in cases {
            worker.expect(answer);
            let run = worker.run(input, TIME).unwrap();
            assert_eq!(
                (run.end, run.answer.trim_ascii(), worker.is_warm()),
                (End::Finished, answer, was_warm),
                "{}, {mode:?}, {input}: {}",
                program.language().name,
                run.errors
            );
        }
    }
}
