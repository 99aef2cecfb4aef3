//! The known mistakes, each as a branch in one run of the rules.

use crate::models::*;

flaws! {
    "one-way-edges" => OneWayEdges,
        example: Text(r#"{"n":3,"edge":[[2,1],[3,1]]}"#);
    "start-not-marked" => StartNotMarked,
        example: Text(r#"{"n":3,"edge":[[1,2],[1,3]]}"#);
    "depth-first" => DepthFirst(Dfs, bool),
        example: Text(r#"{"n":3,"edge":[[3,2],[3,1],[2,1]]}"#);
    "marked-late" => MarkedLate,
        example: Text(r#"{"n":3,"edge":[[3,2],[3,1],[2,1]]}"#);
}

pub const MISTAKES: Models = Models { slow: &["scans-everything"], ..FLAWS };

fn run(input: &Instance, flaw: Flaw, trace: &mut Trace) -> Prediction {
    let count = input.integer("n") as usize;
    let edges = Vec::from_iter(
        input.records(["a", "b"]).into_iter().map(|edge| edge.map(|end| end as usize - 1)),
    );
    trace.show_graph(
        (1..=count).map(|node| (node, b'.')),
        edges.iter().map(|&ends| (ends, None)),
        false,
    );
    let mut neighbours = vec![Vec::new(); count];
    for [a, b] in edges {
        neighbours[a].push(b);
        neighbours[b].extend((flaw != OneWayEdges).then_some(a));
    }
    if let DepthFirst(_, true) = flaw {
        neighbours.iter_mut().for_each(|list| list.sort_unstable());
    }
    let (searcher, moves) =
        (Searcher::among(trace, count), |from: usize| neighbours[from].iter().copied());
    let result = match flaw {
        DepthFirst(dfs, _) => searcher.dfs(dfs, 0, moves, |_| false),
        MarkedLate => {
            let steps = |distance: usize, from| moves(from).map(move |to| (distance + 1, to));
            searcher.with_queue((Takes::Oldest, Marks::TooLate), false, [0], steps, |_| false)
        }
        _ => searcher.spread([0], moves),
    };
    let mut distances = vec![None; count];
    result.reached.iter().for_each(|&(distance, node)| distances[node] = Some(distance));
    if flaw == StartNotMarked {
        distances[0] = Some(2);
        trace.note([0], || message!("p49189-returns"));
    }
    let farthest = distances.iter().max_set().len();
    match flaw {
        MarkedLate if result.is_cut() => lost(farthest).or_stall(true),
        DepthFirst(..) => Stack::Unknown.ending(0, result.farthest(), answer(farthest)),
        // If no edge leaves node 1, all the others may still hold its distance, 0.
        _ => answer(farthest).or(result.farthest() == 0, count),
    }
}
