//! From the ledger to the report. Nothing is run here.

use std::collections::HashSet;

use banrye_core::Input;

use crate::harness::Harness;
use crate::ledger::{Entry, Purpose};
use crate::report::Others;
use crate::verdict::Symptom;
use crate::{Failure, Report, Verdict, diagnose};

/// On a longer input a program may be merely slow, even if it has managed one of a larger size.
const LONGEST_STUCK: usize = 4096;

pub(crate) fn summarise(harness: &Harness) -> Report {
    let (ledger, failure) = (&harness.ledger, harness.ledger.failure());
    let cases = ledger.cases_until(failure.map_or(&Symptom::None, |it| &it.observed.symptom));
    let right = cases.iter().filter(|case| ledger.has_passed(case));
    let mut distinct = HashSet::new();
    let mutants =
        ledger.counting().filter(|it| it.purpose == Purpose::Mutant && !it.observed.failed());
    let passes = right.clone().copied().chain(mutants).map(|case| &case.observed);
    let largest_right = right.clone().map(|case| case.observed.input.size()).max();
    let passes = passes.filter(|observed| failure.is_none() && distinct.insert(observed.key));
    Report {
        verdict: failure.map_or(Verdict::Passed, |entry| entry.observed.verdict),
        cases_run: cases.len(),
        random_cases: cases.iter().filter(|case| case.purpose == Purpose::Random).count(),
        right_cases: right.count(),
        largest_right: largest_right.unwrap_or(0),
        dispute: None,
        passes: passes.map(|it| (it.input.clone(), it.expected.clone())).collect(),
        cut_short: false,
        reaches_every_line: false,
        failure: failure.map(|entry| explain(harness, entry, largest_right)),
        warnings: Vec::new(),
        tests: Vec::new(),
    }
}

fn explain(harness: &Harness, entry: &Entry, largest_right: Option<usize>) -> Failure {
    let (observed, repeatable) = (&entry.observed, entry.is_confirmed_failure());
    let (problem, seen) = (harness.observer.problem, harness.ledger.evidence(&observed.symptom));
    let (model, one_of) = match &diagnose::suspects(harness, &seen, &observed.symptom)[..] {
        &[only] if repeatable => (Some(only), Vec::new()),
        few @ ([_, _] | [_, _, _]) if repeatable => (None, few.to_vec()),
        _ => (None, Vec::new()),
    };
    let passed = seen.iter().filter(|other| !other.failed());
    let answers: HashSet<_> = passed.map(|other| &other.expected).collect();
    let smallest = harness.ledger.plainest_failure(|it| {
        it.observed.symptom == observed.symptom && !harness.ledger.is_vouched(it.observed.key)
    });
    let smallest =
        smallest.map(|it| &it.observed).filter(|it| it.input.bulk() < observed.input.bulk());
    let [wrong, right] = [true, false]
        .map(|fails| inputs(harness, |it| it.is_case() && it.observed.failed() == fails));
    let is_short = observed.stalled() && observed.input.text().len() <= LONGEST_STUCK;
    Failure {
        input: observed.input.clone(),
        is_vouched: harness.ledger.is_vouched(observed.key),
        smaller: smallest.map(|it| (it.input.clone(), it.expected.to_string(), it.run.clone())),
        expected: observed.expected.to_string(),
        run: observed.run.clone(),
        fault: observed.run.fault.clone(),
        repeatable,
        model,
        one_of,
        shared: Vec::new(),
        ignores_input: answers.len() <= 1,
        fails_nearly_all: wrong.len() >= 9 * right.len().max(1),
        seems_stuck: is_short
            && largest_right.is_none_or(|largest| observed.input.size() < largest),
        resembles: model.map_or_else(|| diagnose::resembled(problem, &seen, observed), |_| None),
        slip: diagnose::slip(&seen, observed, problem.comparison),
        failed_fixed: inputs(harness, |it| it.purpose == Purpose::Fixed && it.observed.broke()),
        others: Others {
            failing: inputs(harness, |it| {
                it.observed.broke() || it.is_case() && !harness.ledger.has_passed(it)
            }),
            answers: harness
                .ledger
                .counting()
                .map(|it| (it.observed.key, it.observed.expected.clone()))
                .collect(),
            passing: inputs(harness, |it| {
                (it.is_case() || it.purpose == Purpose::Mutant) && !it.observed.failed()
            }),
        },
    }
}

/// The inputs of the runs that are `wanted`, each once, from the smallest up.
fn inputs(harness: &Harness, wanted: impl Fn(&Entry) -> bool) -> Vec<Input> {
    let mut distinct = HashSet::new();
    let entries =
        harness.ledger.counting().filter(|it| wanted(it) && distinct.insert(it.observed.key));
    let mut inputs = Vec::from_iter(entries.map(|entry| entry.observed.input.clone()));
    inputs.sort_by_cached_key(Input::bulk);
    inputs
}
