//! The known mistakes, each as a branch in one run of the rules.

use crate::models::*;

flaws! {
    "summits-unsorted" => SummitsUnsorted,
        example: Text(r#"{"n":3,"paths":[[1,2,1],[1,3,1]],"gates":[1],"summits":[3,2]}"#);
    "through-summit" => ThroughSummit,
        example: Text(r#"{"n":3,"paths":[[1,2,1],[2,3,1]],"gates":[3],"summits":[1,2]}"#);
    "first-summit-wins" => FirstSummitWins,
        example: Text(r#"{"n":4,"paths":[[2,4,1],[1,3,1],[1,4,1]],"gates":[1],"summits":[2,3]}"#);
    "sums-times" => SumsTimes,
        example: Text(r#"{"n":3,"paths":[[1,2,1],[1,3,1]],"gates":[2],"summits":[3]}"#);
}

pub const MISTAKES: Models = Models {
    legend: &[("G", Tone::Player, "p118669-gate"), ("S", Tone::Prize, "p118669-summit")],
    slow: &["search-per-gate", "scans-lists"],
    ..FLAWS
};

fn run(input: &Instance, flaw: Flaw, trace: &mut Trace) -> Prediction {
    let count = input.integer("n") as usize;
    let [gates, summits] = ["gates", "summits"]
        .map(|name| Vec::from_iter(input.list(name).iter().map(|&it| it as usize - 1)));
    let kinds =
        &Grid::filled((1, count), b'.').with(gates.clone(), b'G').with(summits.clone(), b'S');
    let paths = input
        .records(["i", "j", "w"])
        .into_iter()
        .map(|[i, j, w]| ([i as usize - 1, j as usize - 1], w as usize));
    trace.show_graph(
        (1..).zip(kinds.cells.iter().copied()),
        paths.clone().map(|(ends, time)| (ends, Some(time))),
        false,
    );
    let mut trails = vec![Vec::new(); count];
    for ([i, j], time) in paths {
        trails[i].push((j, time));
        trails[j].push((i, time));
    }
    let moves = |cost: usize, from: usize| {
        let onward =
            trails[from].iter().filter(move |_| kinds[from] != b'S' || flaw == ThroughSummit);
        onward.map(move |&(to, time)| {
            (if flaw == SumsTimes { cost + time } else { cost.max(time) }, to)
        })
    };
    let searcher = Searcher::among(trace, count);
    let best = if flaw == FirstSummitWins {
        searcher
            .with_queue((Takes::Cheapest, Marks::UnlessCheaper), false, gates, moves, |at| {
                kinds[at] == b'S'
            })
            .goal
    } else {
        let costs = searcher.cheapest(gates, moves, |_| false).costs(count);
        let reached = summits.into_iter().filter_map(|summit| Some((costs[summit]?, summit)));
        reached
            .min_by_key(|&(cost, summit)| (cost, if flaw == SummitsUnsorted { 0 } else { summit }))
    };
    let (intensity, summit) = best.expect("the trails connect all the points");
    answer(json!([summit + 1, intensity]))
}
