//! Whatever a problem with a shape generates, stores or nudges is legal, and reads back as it was written.

use banrye_core::{Input, Rng};

use crate::{Loaded, assert_none, parse, shaped, some};

/// Longer inputs take most of the time, and are written as the shorter ones are.
const LONGEST_READ_BACK: usize = 20_000;

/// A family may reach the largest size only now and then.
const MOST_DRAWS: usize = 60;
/// A promise may keep an input so far above the least size that the shape allows.
const SLACK: usize = 8;

/// What is wrong with an input, if anything.
fn fault(problem: &Loaded, input: &Input) -> Option<String> {
    let (id, text) = (problem.id, input.text());
    let reads_back = |form: &str| problem.space.parse(form).is_ok_and(|it| it.input.text() == text);
    let one_line = problem.replayer.iter().map(|replayer| replayer.one_line(input));
    let is_quotable = |line: &str| !line.contains(['\n', '"', '$', '`', '\\']);
    let fault = if !input.violations().is_empty() {
        "is illegal"
    } else if text.len() > LONGEST_READ_BACK {
        return None;
    } else if !reads_back(text) {
        "does not read back"
    } else if !one_line
        .into_iter()
        .all(|line| line.is_some_and(|it| is_quotable(&it) && reads_back(&it)))
    {
        "has no sound form on one line"
    } else if problem.reference.as_ref().unwrap().answer(input).is_none() {
        "has no answer"
    } else {
        return None;
    };
    Some(format!("an input of {id} {fault}: {text:.300}"))
}

#[test]
fn the_families_give_legal_inputs_of_every_size() {
    assert_none(shaped().filter_map(|problem| {
        let below_largest = problem.space.sizes().legal.end().saturating_sub(1);
        let mut inputs = problem.of_every_size(below_largest.max(problem.ladder()[0]), 0);
        inputs.find_map(|(family, input)| Some(format!("{family}: {}", fault(problem, &input)?)))
    }));
}

/// A short array or a slow method shows only there.
#[test]
fn the_families_reach_the_largest_size() {
    assert_none(shaped().filter_map(|problem| {
        let largest = *problem.space.sizes().legal.end();
        assert_eq!(problem.ladder().last(), Some(&largest), "{}", problem.id);
        let (families, mut rng) = (problem.families().len(), Rng::new(0, 0));
        let mut inputs =
            (0..MOST_DRAWS).map(|turn| problem.space.generate(turn % families, largest, &mut rng));
        // A pass is called thorough from there on.
        match inputs.find(|input| input.size() >= largest - largest / 10) {
            Some(input) => fault(problem, &input),
            None => Some(format!("{} does not reach {largest}", problem.id)),
        }
    }));
}

#[test]
fn probes_are_legal_and_have_answers() {
    let probes = shaped().flat_map(|problem| problem.probes().map(move |probe| (problem, probe)));
    assert_none(some(probes).filter_map(|(problem, probe)| {
        // This panics if there is none, also for an input that is too long to read back.
        problem.answer(&probe);
        fault(problem, &probe)
    }));
}

#[test]
fn nudged_and_listed_inputs_are_legal() {
    assert_none(shaped().filter_map(|problem| {
        let mut rng = Rng::new(0, 0);
        let drawn = problem.drawn(problem.ladder()[0].max(10), 5).take(40);
        let nudged = drawn.filter_map(|input| problem.shrinker.nudged(&input, &mut rng));
        let listed = problem.shrinker.enumerate(problem.ladder()[0]).take(40);
        some(nudged.chain(listed)).find_map(|input| fault(problem, &input))
    }));
}

#[test]
fn an_input_that_always_fails_shrinks_through_legal_ones_to_a_small_one() {
    assert_none(shaped().filter_map(|problem| {
        let (ladder, mut rng) = (problem.ladder(), Rng::new(4, 0));
        let last = problem.families().len() - 1;
        let mut input = problem.space.generate(last, ladder[ladder.len().min(11) - 1], &mut rng);
        while let Some(simpler) = {
            let mut edits = problem.shrinker.edits(&input).filter_map(|edit| edit());
            edits.find(|it| it.bulk() < input.bulk() && it.is_legal())
        } {
            if let Some(fault) = fault(problem, &simpler) {
                return Some(fault);
            }
            input = simpler;
        }
        (input.size() > ladder[0] + SLACK).then(|| format!("{}: {:.200}", problem.id, input.text()))
    }));
}

#[test]
fn a_broken_promise_makes_an_input_illegal() {
    for (id, text) in [
        ("1012", "1  2 2 2  0 0  0 0"),
        ("1194", "1 3  0.0"),
        ("1600", "0  2 1  0 1"),
        ("2178", "2 2  10  01"),
        ("7576", "2 2  -1 -1  -1 -1"),
        ("13460", "3 5  #####  #ROB.  #####"),
        ("14502", "3 3  2 2 1  1 1 1  1 0 0"),
        ("17142", "4 2  2 0 0 0  0 0 0 0  0 0 0 0  0 0 0 0"),
        ("19238", "2 1 5  0 0  0 0  1 1  1 2 1 2"),
        ("19238", "2 1 5  0 1  0 0  1 1  1 1 1 2"),
        ("7785", "2\na leave\na enter"),
        ("15684", "3 2 1\n1 1\n1 2"),
        ("17779", &format!("7\n9 10 {}9 {}", "1 ".repeat(39), "1 ".repeat(7))),
        ("1844", "[[1,0]]"),
        ("43162", "2, [[1,1],[0,1]]"),
        ("43163", "'aaa', 'aaa', ['aaa','aab','aac']"),
        ("43164", "[['ICN','AAA'],['ICN','BBB']]"),
        ("43164", "[['ICN','AAA'],['AAA','ICN']]"),
        ("43164", "[['ICN','AAA'],['AAA','AAA'],['AAA','BBB']]"),
        ("43164", "[['ICN','AAA'],['BBB','CCC'],['CCC','BBB']]"),
        ("49189", "4, [[1,2],[2,3],[3,1]]"),
        ("60063", "[[0,0,0,0,0],[1,1,1,1,0],[1,1,1,1,0],[1,1,1,1,0],[1,1,1,1,0]]"),
        ("67259", "[[0,1,0],[1,0,0],[0,0,0]]"),
        ("72415", "[[1,1,1,0],[0,0,0,0],[0,0,0,0],[0,0,0,0]], 0, 0"),
        ("87694", "[[1,1,3,3]], 1, 1, 2, 2"),
        ("87694", "[[1,1,3,3]], 1, 1, 1, 1"),
        ("87694", "[[1,1,3,3],[2,1,4,4]], 1, 1, 4, 4"),
        ("87694", "[[1,1,2,2],[3,3,4,4]], 1, 1, 2, 2"),
        ("87694", "[[1,1,4,4],[2,2,3,3]], 1, 1, 4, 4"),
        ("87694", "[[1,3,11,4],[2,7,10,8],[3,1,4,11],[7,2,8,10]], 1, 3, 4, 5"),
        ("118669", "2, [[1,2,1]], [1], [1]"),
        ("150365", "2, 2, 1, 1, 1, 1, 2"),
        ("42576", "['a','b','b'], ['a','a']"),
        ("42888", "['Enter a b','Leave a','Change a c']"),
        ("64065", "'{{1},{2,3}}'"),
        ("81301", "'zero1'"),
        ("81303", "5, 0, ['C','Z','Z']"),
        ("81303", "5, 4, ['C','D 1']"),
        ("92341", "[1,1,1,1], ['01:00 0001 OUT']"),
    ] {
        assert!(!parse(id, text).is_legal(), "{id}: {text}");
    }
}
