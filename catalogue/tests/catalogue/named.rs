//! The named mistakes of the problems with a shape: what their models say, and which inputs show them.

use std::collections::HashMap;

use banrye_core::{Input, Mishap, Model, Prediction};
use itertools::Itertools;

use crate::{Loaded, all, assert_none, find, shaped, some};

/// A check draws 2,000 cases when time allows, so these are well within its reach.
const DRAWS: usize = 1000;

/// Each mistake in the way of writing it that its example is for.
fn mistakes() -> impl Iterator<Item = (&'static Loaded, Model, Input, String)> {
    some(shaped().flat_map(|problem| {
        problem.examples().into_iter().enumerate().map(move |(mistake, (entry, example))| {
            (
                problem,
                Model { mistake, variant: 0 },
                example,
                format!("{} {}", problem.id, entry.id),
            )
        })
    }))
}

/// The values in the table were worked out with programs that make the mistakes, not with the models.
#[test]
fn some_model_of_each_mistake_gives_the_known_wrong_answer() {
    let rows = include_str!("named.txt").lines().filter(|line| !line.starts_with('#'));
    let mut untested = mistakes().map(|(.., name)| name).collect_vec();
    assert_none(rows.filter_map(|row| {
        let (id, name, text, right, wrong) = row.split(" | ").collect_tuple().unwrap();
        let (problem, lines) = (find(id), |text: &str| text.replace(" / ", "\n"));
        untested.retain(|other| *other != format!("{id} {name}"));
        let input = problem.read(&lines(text));
        let is_known = |told: &Prediction| match wrong {
            "crash" => told.answers.is_empty() && told.may_crash.is_some(),
            "stall" => told.answers.is_empty() && told.may_stall,
            "lost" => told.may_differ,
            _ => told.answers.last() == Some(&lines(wrong)),
        };
        let own = problem.models().into_iter().filter(|it| problem.mistake(it.mistake).id == name);
        let told = own.map(|model| problem.predict(&input, model)).collect_vec();
        let is_right = right == "any" || problem.answer(&input) == lines(right);
        (!is_right || !told.iter().any(is_known)).then(|| format!("{row}: {:?}", told.first()))
    }));
    // Their inputs are too long for the table.
    assert_eq!(untested, ["1012 recursion-limit", "250136 deep-recursion"]);
}

fn shrunk(problem: &Loaded, input: Input, model: Model) -> Input {
    let is_better = |it: &Input| it.bulk() < input.bulk() && it.violations().is_empty();
    let simpler = problem
        .shrinker
        .edits(&input)
        .filter_map(|edit| edit())
        .find(|it| is_better(it) && problem.refutes(it, model));
    simpler.map_or(input, |simpler| shrunk(problem, simpler, model))
}

/// Where a recursion ends depends on the program, so these examples are plain and not the least.
fn recurses(problem: &Loaded, example: &Input, model: Model) -> bool {
    let told = problem.predict(example, model);
    told.answers.is_empty() && told.may_crash == Some(Mishap::Depth)
}

#[test]
fn each_example_is_legal_and_refutes_its_mistake() {
    assert_none(mistakes().filter_map(|(problem, model, example, name)| {
        (!example.violations().is_empty() || !problem.refutes(&example, model)).then_some(name)
    }));
}

#[test]
fn no_shrinking_gives_a_smaller_example() {
    let shrinkable =
        mistakes().filter(|(problem, model, example, _)| !recurses(problem, example, *model));
    // Listing takes long, and a problem's mistakes can share its lists.
    let mut lists = HashMap::new();
    assert_none(some(shrinkable).filter_map(|(problem, model, example, name)| {
        let sizes = *problem.space.sizes().legal.start()..=example.size().min(16);
        let listed = sizes.flat_map(|size| {
            let list = || problem.shrinker.enumerate(size).take(500).collect_vec();
            lists.entry((problem.id, size)).or_insert_with(list).clone()
        });
        let listed =
            listed.filter(|it| it.bulk() < example.bulk()).find(|it| problem.refutes(it, model));
        let random = problem.drawn(example.size(), 6).take(50);
        let starts = random.filter(|it| problem.refutes(it, model)).take(3).chain(listed);
        let least = starts
            .chain([example.clone()])
            .map(|it| shrunk(problem, it, model))
            .min_by_key(Input::bulk)?;
        (least.bulk() < example.bulk()).then(|| format!("{name}: {:?}", least.text()))
    }));
}

#[test]
fn random_inputs_alone_refute_every_mistake() {
    assert_none(mistakes().filter_map(|(problem, model, _, name)| {
        let is_refuted =
            problem.drawn(usize::MAX, 2).take(DRAWS).any(|it| problem.refutes(&it, model));
        (!is_refuted).then_some(name)
    }));
}

/// A program gets a name only if the models of every other mistake fail to predict some run of it.
#[test]
fn small_inputs_tell_each_mistake_from_every_other() {
    let twins = mistakes().filter_map(|(problem, model, example, name)| {
        let mut rivals = problem.models();
        rivals.retain(|rival| rival.mistake != model.mistake);
        let mut inputs = [example].into_iter().chain(problem.drawn(64, 3).take(DRAWS / 2));
        while let Some(input) = inputs.next().filter(|_| !rivals.is_empty()) {
            let own = problem.predict(&input, model);
            rivals.retain(|&rival| match (problem.predict(&input, rival), own.answers.last()) {
                (told, Some(given)) => {
                    told.allows(given) || told.may_differ && *given != problem.answer(&input)
                }
                (told, None) => told.may_stall && own.may_stall || told.may_crash.is_some(),
            });
        }
        (!rivals.is_empty()).then_some(name)
    });
    // Both count the computers that have no link to a lower number, so no run can tell them apart.
    assert_eq!(twins.collect_vec(), ["43162 joins-nodes-not-roots", "43162 higher-numbers-only"]);
}

#[test]
fn every_replay_ends_as_the_reference_and_the_model_do() {
    assert_none(mistakes().flat_map(|(problem, model, example, name)| {
        let variants = problem.mistake(model.mistake).variants;
        let random = problem.drawn(12, 4).take(12).enumerate();
        let random =
            random.map(move |(turn, it)| (it, Model { variant: turn % variants, ..model }));
        // A thousand points of the number line are more than a replay draws.
        let example = (name != "13913 recursive-trace").then_some((example, model));
        example.into_iter().chain(random).find_map(|(input, model)| {
            let (right, told) = (Some(problem.answer(&input)), problem.predict(&input, model));
            let (Ok(alone), Ok(both)) =
                (problem.replay(&input, None), problem.replay(&input, Some(model)))
            else {
                return Some(format!("{name} has no replay of {:.200}", input.text()));
            };
            let ends = alone.runs.iter().chain(&both.runs).map(|run| run.answer.as_ref());
            // A mistake that may crash or stall, and changes no answer, is played as doing that.
            let may_fail = told.may_stall || told.may_crash.is_some();
            let last = told.answers.last().filter(|&it| !may_fail || Some(it) != right.as_ref());
            let is_sound = ends.eq([right.as_ref(), right.as_ref(), last])
                && (both.parting.is_some() || !problem.refutes(&input, model));
            (!is_sound).then(|| format!("{name} on {:.200}", input.text()))
        })
    }));
}

/// A `mistakes.rs` states the rules again, and its run with no flaw is what a replay shows.
#[test]
fn every_flawless_run_gives_the_answer_of_the_reference() {
    assert_none(some(all().filter(|problem| problem.replayer.is_some())).filter_map(|problem| {
        let inputs = problem.of_every_size(128, 7).map(|(_, input)| input);
        let runs = inputs.filter_map(|input| Some((problem.replay(&input, None).ok()?, input)));
        some(runs).find_map(|(replay, input)| {
            let differs = replay.runs[0].answer != Some(problem.answer(&input));
            differs.then(|| format!("{} on {:.200}", problem.id, input.text()))
        })
    }));
}
