//! The known mistakes, each as a branch in one run of the rules.

use crate::models::*;

flaws! {
    "map-not-copied" => MapNotCopied(bool),
        example: Text("3 3  0 0 0  0 2 0  2 0 0");
    "column-not-restarted" => ColumnNotRestarted(bool),
        example: Text("3 3  0 0 0  0 0 0  2 0 2");
    "fewer-walls" => FewerWalls,
        example: Text("3 3  0 0 0  2 1 0  2 0 0");
    "wall-on-virus" => WallOnVirus,
        example: Text("3 3  0 0 0  0 2 0  2 0 0");
}

pub const MISTAKES: Models = Models {
    legend: &[WALL_1, ("W", Tone::Neutral, "p14502-new-wall"), ("2", Tone::Threat, "p14502-virus")],
    slow: &["every-order"],
    ..FLAWS
};

fn run(input: &Instance, flaw: Flaw, trace: &mut Trace) -> Prediction {
    let mut lab = Grid::read(input, "lab");
    let is_free = |&at: &usize| lab[at] == b'0' || flaw == WallOnVirus && lab[at] == b'2';
    let (free, columns) = (Vec::from_iter((0..=lab.last()).filter(is_free)), lab.columns);
    let counts = if flaw == FewerWalls { 1..=3 } else { 3..=3 };
    let mut best = None::<(usize, Grid)>;
    for walls in counts.flat_map(|count| free.iter().copied().combinations(count)) {
        let is_skipped = match flaw {
            ColumnNotRestarted(from_next) => walls
                .windows(2)
                .any(|pair| pair[1] % columns < pair[0] % columns + usize::from(from_next)),
            MapNotCopied(true) => walls.iter().any(|&at| lab[at] != b'0'),
            _ => false,
        };
        if is_skipped {
            continue;
        }
        let built = lab.with(walls.clone(), b'W');
        let infected = spread(&built, &mut Trace::off());
        let safe = built.all(b'0').count() + built.all(b'2').count() - infected.len();
        if let MapNotCopied(_) = flaw {
            lab = lab.with(infected.into_iter().map(|(_, at)| at), b'2').with(walls, b'0');
        }
        best = best.filter(|&(most, _)| most >= safe).or(Some((safe, built)));
    }
    let (safe, built) = best.unwrap_or((0, lab));
    trace.show(None, &built);
    let walls = || built.all(b'W').map(|at| format!("{:?}", built.place(at))).join(" ");
    trace.note(built.all(b'W'), || message!("p14502-builds", walls = walls()));
    spread(&built, trace);
    answer(safe)
}

fn spread(lab: &Grid, trace: &mut Trace) -> Vec<(usize, usize)> {
    Searcher::on(trace, lab).spread(lab.all(b'2'), |at| lab.onto(b'0', at, FOUR)).reached
}
