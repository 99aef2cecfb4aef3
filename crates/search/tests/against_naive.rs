//! Every query, on random graphs, against distances found by relaxing edges until nothing changes.

use banrye_search::{Limits, Search, Stop, Successors, Visited};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

type Graph = Vec<Vec<usize>>;

fn graphs() -> impl Strategy<Value = Graph> {
    (1..400usize).prop_flat_map(|n| prop::collection::vec(prop::collection::vec(0..n, 0..6), n))
}

fn distances(graph: &Graph, start: usize) -> Vec<Option<usize>> {
    let mut distance = vec![None; graph.len()];
    distance[start] = Some(0);
    loop {
        let before = distance.clone();
        for (from, targets) in graph.iter().enumerate() {
            let Some(via) = before[from].map(|known| known + 1) else { continue };
            for &to in targets {
                distance[to] = Some(distance[to].map_or(via, |known: usize| known.min(via)));
            }
        }
        if distance == before {
            return distance;
        }
    }
}

fn check_queries<V: Visited<usize>>(mut search: Search<usize, V>, graph: &Graph, modulus: usize) {
    let moves = |&node: &usize, next: &mut Successors<usize, usize>| {
        graph[node].iter().enumerate().for_each(|(edge, &to)| next.push(edge, to));
    };
    let is_goal = |&node: &usize| node % modulus == modulus - 1;
    // Several starts on one search show that nothing leaks from run to run.
    for start in [0, graph.len() / 2, graph.len() - 1] {
        let distance = distances(graph, start);
        let reached = || (0..graph.len()).filter_map(|node| Some((distance[node]?, node)));
        let follow = |edges: &[usize]| edges.iter().fold(start, |node, &edge| graph[node][edge]);

        let all = search.explore(start, moves);
        let pushed: usize = reached().map(|(_, node)| graph[node].len()).sum();
        assert_eq!((all.stop, all.stats.states), (Stop::Exhausted, reached().count()));
        assert_eq!(all.stats.expanded, all.stats.states);
        assert_eq!(all.stats.duplicates, pushed + 1 - all.stats.states);
        assert_eq!(Some(all.stats.widest_frontier), search.layers().map(<[_]>::len).max());
        for (depth, layer) in search.layers().enumerate() {
            assert!(layer.iter().all(|&node| distance[node] == Some(depth)));
        }

        let goal = reached().filter(|(_, node)| is_goal(node)).min();
        let nearest = search.nearest(start, moves, |node| is_goal(node).then_some(*node));
        assert_eq!(nearest.found.map(|found| (found.depth, found.state)), goal);
        assert_eq!(
            search.path(moves).map(|path| (path.actions.len(), follow(&path.actions))),
            goal
        );

        let path = search.shortest_path(start, moves, is_goal).found;
        assert_eq!(path.as_ref().map(|path| path.actions.len()), goal.map(|(depth, _)| depth));
        assert!(path.is_none_or(|path| is_goal(&follow(&path.actions))));

        let best = search.best(start, moves, |&node| node).found;
        assert_eq!(Some((best.depth, best.state)), reached().max_by_key(|&(_, node)| node));
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn queries_agree_with_relaxation(graph in graphs(), modulus in 1..200usize) {
        check_queries(Search::hashed(|&node: &usize| node), &graph, modulus);
        check_queries(Search::dense([20, 20], |&node: &usize| [node / 20, node % 20]), &graph, modulus);
        check_queries(Search::dense([400, 640], |&node: &usize| [node, 0]), &graph, modulus);
    }

    #[test]
    fn a_state_limit_is_exact_and_leaves_no_marks(graph in graphs(), limit in 1..100usize) {
        let mut search = Search::dense([400, 640], |&node: &usize| [node, 0])
            .with_limits(Limits::default().max_states(limit));
        for start in [0, graph.len() - 1, 0] {
            let reachable = distances(&graph, start).iter().flatten().count();
            let outcome = search.explore(start, |&node, next| graph[node].iter().for_each(|&to| next.push((), to)));
            prop_assert_eq!(outcome.stats.states, reachable.min(limit));
            prop_assert_eq!(outcome.stop == Stop::StateLimit, reachable > limit);
        }
    }
}

#[test]
fn nearest_names_no_winner_from_half_a_layer() {
    let mut search = Search::hashed(|&n: &i32| n).with_limits(Limits::default().max_states(2));
    let moves = |&n: &i32, next: &mut Successors<_, _>| {
        [1, -1].into_iter().for_each(|step| next.push((), n + step));
    };
    let outcome = search.nearest(0, moves, |&n| (n != 0).then_some(n));
    assert_eq!((outcome.found, outcome.stop), (None, Stop::StateLimit));
}

#[test]
#[should_panic(expected = "index 3 on an axis of length 3")]
fn a_key_outside_the_shape_does_not_alias_another() {
    Search::dense([3, 3], |&n: &usize| [0, n]).explore(0, |&n, next| next.push((), n + 1));
}
