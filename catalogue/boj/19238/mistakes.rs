//! The known mistakes, each as a branch in one run of the rules.

use crate::models::*;

flaws! {
    "first-found" => FirstFound(Order),
        example: Text("3 2 4  1 0 0  0 0 0  0 0 0  1 2  2 3 1 3  2 1 1 2");
    "own-cell-skipped" => OwnCellSkipped,
        example: Text("2 1 1  0 0  0 0  1 1  1 1 1 2");
    "empty-tank-fails" => EmptyTankFails,
        example: Text("2 1 1  0 0  0 0  1 1  1 1 1 2");
    "unreachable-destination" => UnreachableDestination(bool),
        example: Text("2 1 1  0 1  1 0  1 1  1 1 2 2");
    "destination-overwritten" => DestinationOverwritten,
        example: Text("2 2 1  0 0  0 0  1 2  2 1 1 1  1 2 1 1");
}

pub const MISTAKES: Models = Models {
    legend: &[
        WALL_1,
        ("@", Tone::Player, "p19238-taxi"),
        ("P", Tone::Neutral, "p19238-passenger"),
        ("D", Tone::Prize, "p19238-destination"),
    ],
    slow: &["search-per-passenger"],
    ..FLAWS
};

fn run(input: &Instance, flaw: Flaw, trace: &mut Trace) -> Prediction {
    answer(fuel_left(input, flaw, trace).unwrap_or(-1))
}

fn fuel_left(input: &Instance, flaw: Flaw, trace: &mut Trace) -> Option<i64> {
    let map = &Grid::read(input, "map");
    let cell = |[row, column]: [i64; 2]| map.at(row as usize - 1, column as usize - 1);
    let [starts, ends] = [["r1", "c1"], ["r2", "c2"]]
        .map(|names| Vec::from_iter(input.records(names).into_iter().map(cell)));
    let (mut taxi, mut fuel) = (cell(input.records(["row", "column"])[0]), input.integer("F"));
    let mut waiting = map.with(starts.clone(), b'P');
    let steps = if let FirstFound(order) = flaw { order.of([UP, LEFT, RIGHT, DOWN]) } else { FOUR };
    let moves = |at| map.onto(b'0', at, steps);
    for _ in 0..starts.len() {
        trace.show(None, &waiting.with([taxi], b'@'));
        let rank = |at| match flaw {
            _ if waiting[at] != b'P' => None,
            OwnCellSkipped if at == taxi => None,
            FirstFound(_) => Some(0),
            _ => Some(at),
        };
        let (approach, start) = Searcher::on(trace, map).nearest([taxi], moves, rank).goal?;
        let passenger = starts.iter().position(|&at| at == start)?;
        (waiting[start], taxi) = (b'0', ends[passenger]);
        let is_erased = flaw == DestinationOverwritten && ends[passenger + 1..].contains(&taxi);

        trace.show(None, &waiting.with([start], b'@').with((!is_erased).then_some(taxi), b'D'));
        let ride =
            Searcher::on(trace, map).shortest([start], moves, |at| at == taxi && !is_erased).cost();
        let ride = ride
            .map(|steps| steps as i64)
            .or(matches!(flaw, UnreachableDestination(_)).then_some(-1))?;
        let needed =
            approach as i64 + if flaw == UnreachableDestination(true) { ride } else { ride.max(0) };
        if fuel < needed + i64::from(flaw == EmptyTankFails) {
            trace.note([taxi], || message!("p19238-runs-dry", fuel, needed));
            return None;
        }
        fuel += ride - approach as i64;
        trace.note([taxi], || message!("p19238-refuels", fuel));
    }
    Some(fuel)
}
