//! The known mistakes, each as a branch in one run of the rules.

use crate::models::*;

flaws! {
    "parents-not-roots" => ParentsNotRoots(Option<bool>, bool, bool),
        example: Text(r#"{"n":4,"computers":[[1,0,1,0],[0,1,0,1],[1,0,1,1],[0,1,1,1]]}"#);
    "joins-nodes-not-roots" => JoinsNodesNotRoots,
        example: Text(r#"{"n":3,"computers":[[1,0,1],[0,1,1],[1,1,1]]}"#);
    "higher-numbers-only" => HigherNumbersOnly,
        example: Text(r#"{"n":3,"computers":[[1,0,1],[0,1,1],[1,1,1]]}"#);
    "direct-links-only" => DirectLinksOnly,
        example: Text(r#"{"n":3,"computers":[[1,1,0],[1,1,1],[0,1,1]]}"#);
    "n-minus-links" => NMinusLinks,
        example: Text(r#"{"n":3,"computers":[[1,1,1],[1,1,1],[1,1,1]]}"#);
}

pub const MISTAKES: Models = FLAWS;

fn run(input: &Instance, flaw: Flaw, trace: &mut Trace) -> Prediction {
    let matrix = &Grid::read(input, "computers");
    let (count, pairs) = (matrix.rows, matrix.all(b'1').map(|at| matrix.place(at)));
    let links = pairs.clone().filter(|(from, to)| from < to);
    trace.show_graph(
        (0..count).map(|node| (node, b'.')),
        links.clone().map(|(from, to)| ([from, to], None)),
        false,
    );
    let mut parents = Vec::from_iter(0..count);
    match flaw {
        NMinusLinks => {
            links.clone().for_each(|(from, to)| {
                trace.note([from, to], || message!("p43162-subtracts", from, to))
            });
            answer(count as i64 - links.count() as i64)
        }
        ParentsNotRoots(keeps_first, sees_both_halves, is_uncompressed) => {
            for (from, to) in pairs.filter(|(from, to)| from < to || sees_both_halves && from > to)
            {
                let [a, b] = [from, to].map(|node| root(&mut parents, node, !is_uncompressed));
                let (parent, child) = if keeps_first.unwrap_or(a < b) { (a, b) } else { (b, a) };
                parents[child] = parent;
                trace.note([from, to], || message!("p43162-joins", child, parent));
            }
            answer(parents.iter().unique().count())
        }
        JoinsNodesNotRoots => {
            for (from, child) in links {
                let parent = root(&mut parents, from, false);
                parents[child] = parent;
                trace.note([from, child], || message!("p43162-joins", child, parent));
            }
            answer((0..count).filter(|&node| parents[node] == node).count())
        }
        _ => {
            let moves = |(from, steps): (usize, usize)| {
                let first = match flaw {
                    HigherNumbersOnly => from,
                    DirectLinksOnly if steps > 0 => count,
                    _ => 0,
                };
                (first..count)
                    .filter(move |&to| matrix[matrix.at(from, to)] == b'1')
                    .map(move |to| (to, steps + 1))
            };
            answer(
                Searcher::among(trace, count)
                    .regions((0..count).map(|node| (node, 0)), moves)
                    .len(),
            )
        }
    }
}

fn root(parents: &mut [usize], node: usize, compresses: bool) -> usize {
    let root = if parents[node] == node { node } else { root(parents, parents[node], compresses) };
    if compresses {
        parents[node] = root;
    }
    root
}
