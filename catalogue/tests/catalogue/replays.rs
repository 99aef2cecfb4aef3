//! Replays end on the answers that the reference and the models give.

use banrye_core::{Model, Rng};

use crate::{some, unshaped};

#[test]
fn both_runs_are_whole_and_part_where_the_answers_differ() {
    for problem in unshaped() {
        let random = (0..24).map(|index| {
            problem.space.generate(
                index % problem.families().len(),
                2 + index % 12,
                &mut Rng::new(5, index as u64),
            )
        });
        let (entries, examples): (Vec<_>, Vec<_>) = some(problem.examples()).unzip();
        for case in random.chain(examples) {
            for (mistake, entry) in entries.iter().enumerate() {
                let model = Model { mistake, variant: case.size() % entry.variants };
                let (replay, told) =
                    (problem.replay(&case, Some(model)).unwrap(), problem.predict(&case, model));
                assert_eq!(replay.runs[0].answer, Some(problem.answer(&case)));
                assert!(
                    replay.runs[1].answer.as_ref().is_some_and(|answer| told.allows(answer))
                        || told.may_stall
                );
                assert!(
                    replay.parting.is_some() || told.allows(&problem.answer(&case)),
                    "{} on {}",
                    entry.id,
                    case.text()
                );
                for (number, run) in replay.runs.iter().enumerate() {
                    let mut shown: Vec<_> =
                        replay.timeline.iter().map(|moment| moment[number]).collect();
                    shown.dedup();
                    assert!(shown.into_iter().eq(0..run.steps.len()));
                }
            }
        }
    }
}
