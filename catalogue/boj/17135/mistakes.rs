//! The known mistakes, each as a branch in one run of the rules.

use crate::models::*;

flaws! {
    "removed-at-once" => RemovedAtOnce,
        example: Text("3 4 2  0 0 0 0  1 1 1 1  1 0 1 0");
    "kill-counted-twice" => KillCountedTwice,
        example: Text("3 3 2  0 0 0  0 0 0  0 0 1");
    "tie-by-row" => TieByRow(bool),
        example: Text("3 4 2  1 1 0 0  1 0 0 0  0 1 1 1");
    "board-not-restored" => BoardNotRestored,
        example: Text("3 4 1  0 0 0 0  0 0 0 0  0 0 0 1");
    "range-too-long" => RangeTooLong,
        example: Text("3 4 1  0 0 0 0  0 0 0 1  1 1 1 0");
}

pub const MISTAKES: Models = Models {
    legend: &[
        ("1", Tone::Threat, "p17135-enemy"),
        ("A", Tone::Player, "p17135-archer"),
        ("=", Tone::Wall, "p17135-castle"),
    ],
    ..FLAWS
};

fn run(input: &Instance, flaw: Flaw, trace: &mut Trace) -> Prediction {
    let (field, range) = (
        &Grid::read(input, "field"),
        input.integer("D") as usize + usize::from(flaw == RangeTooLong),
    );
    let placements = (0..field.columns).array_combinations().take(if flaw == BoardNotRestored {
        1
    } else {
        usize::MAX
    });
    let best = placements.min_by_key(|&archers| {
        std::cmp::Reverse(play(field, archers, range, flaw, &mut Trace::off()))
    });
    answer(play(field, best.expect("there are three columns"), range, flaw, trace))
}

fn play(field: &Grid, archers: [usize; 3], range: usize, flaw: Flaw, trace: &mut Trace) -> usize {
    let (mut enemies, mut kills) = (Vec::from_iter(field.all(b'1').map(|at| field.place(at))), 0);
    for (castle, turn) in (1..=field.rows).rev().zip(1usize..) {
        enemies.retain(|&(row, _)| row < castle);
        let mut hit = Vec::new();
        for archer in archers {
            let aim = |&(row, column): &(usize, usize)| {
                let tie = match flaw {
                    TieByRow(from_top) => {
                        if from_top {
                            row
                        } else {
                            castle - row
                        }
                    }
                    _ => 0,
                };
                (castle - row + column.abs_diff(archer), tie, column)
            };
            let standing = enemies
                .iter()
                .copied()
                .filter(|enemy| flaw != RemovedAtOnce || !hit.contains(enemy));
            hit.extend(standing.min_by_key(aim).filter(|enemy| aim(enemy).0 <= range));
        }
        kills += if flaw == KillCountedTwice { hit.len() } else { hit.iter().unique().count() };
        if trace.is_on() {
            let at = |&(row, column): &(usize, usize)| field.at(row + turn - 1, column);
            let ground = Grid::filled((field.rows + 1, field.columns), b'0')
                .with(enemies.iter().map(at), b'1');
            let wall = |column| field.at(field.rows, column);
            trace.show(
                None,
                &ground.with((0..field.columns).map(wall), b'=').with(archers.map(wall), b'A'),
            );
            let targets =
                hit.iter().map(|enemy| format!("{:?}", ground.place(at(enemy)))).join(" ");
            let id = if hit.is_empty() { "p17135-waits" } else { "p17135-shoots" };
            trace.note(hit.iter().map(at), || {
                message!(id, archers = archers.iter().join(", "), targets, kills)
            });
        }
        enemies.retain(|enemy| !hit.contains(enemy));
    }
    kills
}
