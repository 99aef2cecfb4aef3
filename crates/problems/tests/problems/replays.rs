//! Replays end on the answers that the solver and the models give.

use banrye_problems::{Model, PROBLEMS, Rng};

#[test]
fn both_runs_are_whole_and_part_where_the_answers_differ() {
    for problem in PROBLEMS {
        let random = (0..24).map(|index| {
            problem.generate(
                index % problem.families().len(),
                2 + index % 12,
                &mut Rng::new(5, index as u64),
            )
        });
        let examples =
            problem.mistakes().into_iter().map(|entry| problem.parse(entry.example).unwrap().case);
        for case in random.chain(examples) {
            for (mistake, entry) in problem.mistakes().into_iter().enumerate() {
                let model = Model { mistake, variant: case.size() % entry.variants };
                let (replay, told) = (case.replay(Some(model)).unwrap(), case.predict(model));
                assert_eq!(replay.runs[0].answer, Some(case.answer()));
                assert!(
                    replay.runs[1].answer.as_ref().is_some_and(|answer| told.allows(answer))
                        || told.may_stall
                );
                assert!(
                    replay.parting.is_some() || told.allows(&case.answer()),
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
