//! The reference of sheep and both its solvers against a referee that shares no code with them; every route is replayed.

use std::collections::HashSet;

use banrye_core::{Input, Method, Options, Rng, Solution};
use proptest::prelude::*;

use crate::{find, moves, options, parse, seeded};

#[derive(serde::Deserialize)]
struct Field {
    info: Vec<u8>,
    edges: Vec<[usize; 2]>,
}

fn field(tree: &Input) -> Field {
    serde_json::from_str(tree.text()).unwrap()
}

/// Tries every legal set of visited nodes; for at most 128 nodes.
fn referee(tree: &Input) -> u64 {
    let Field { info, edges } = field(tree);
    let wolves: u128 = (0..info.len()).map(|node| u128::from(info[node]) << node).sum();
    let (mut seen, mut pending, mut best) = (HashSet::new(), vec![1u128], 0);
    while let Some(set) = pending.pop() {
        if (set & !wolves).count_ones() > (set & wolves).count_ones() && seen.insert(set) {
            best = best.max((set & !wolves).count_ones());
            pending.extend(
                edges.iter().filter(|edge| set >> edge[0] & 1 == 1).map(|edge| set | 1 << edge[1]),
            );
        }
    }
    best.into()
}

/// Solves, and checks that the route is legal and collects the answer.
fn solved(tree: &Input, options: &Options) -> Solution {
    let (solution, Field { info, edges }) = (find("sheep").solve(tree, options), field(tree));
    let mut parent = vec![0; info.len()];
    edges.iter().for_each(|&[above, child]| parent[child] = above);
    let (mut visited, mut counts) = (vec![false; info.len()], [0, 0]);
    for node in moves(&solution).iter().map(|&node| node as usize) {
        assert!(!visited[node] && (node == 0 || visited[parent[node]]), "node {node} is not open");
        visited[node] = true;
        counts[usize::from(info[node])] += 1;
        assert!(counts[0] > counts[1], "the wolves catch up at node {node}");
    }
    assert_eq!(counts[0], solution.answer);
    solution
}

fn assert_answer(tree: &Input, method: Method, expected: u64) {
    let solution = solved(tree, &options(method));
    let found = (solution.answer, solution.upper_bound, solution.cutoff);
    assert_eq!(found, (expected, Some(expected), None), "{method:?} on {}", tree.text());
    if tree.is_legal() {
        assert_eq!(find("sheep").answer(tree), expected.to_string(), "{}", tree.text());
    }
}

/// A tree grown from runs of wolves and then sheep, each hung from a chosen open place.
fn grow(first_sheep: usize, runs: &[(usize, usize, usize)]) -> Input {
    let (mut info, mut edges, mut places) = (vec![0], Vec::new(), vec![0, 0]);
    for &(choice, wolves, sheep) in [(0, 0, first_sheep)].iter().chain(runs) {
        for position in 0..wolves + sheep {
            let place = if position == 0 { choice % places.len() } else { places.len() - 1 };
            edges.push([places.swap_remove(place), info.len()]);
            places.extend([info.len(); 2]);
            info.push(u8::from(position < wolves));
        }
    }
    parse("sheep", &format!("{info:?} {edges:?}"))
}

fn runs(
    wolves: usize,
    sheep: usize,
    count: usize,
) -> impl Strategy<Value = Vec<(usize, usize, usize)>> {
    prop::collection::vec((0..1000usize, 0..=wolves, 0..=sheep), 0..=count)
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn both_methods_agree_with_the_referee(first in 0..4usize, runs in runs(2, 1, 12)) {
        let tree = grow(first, &runs);
        let expected = referee(&tree);
        assert_answer(&tree, Method::Fast, expected);
        assert_answer(&tree, Method::Bfs, expected);
    }

    /// Long runs make the order of the paid wolves matter.
    #[test]
    fn fast_agrees_with_the_referee_where_deadlines_bind(first in 2..7usize, runs in runs(6, 4, 7)) {
        let tree = grow(first, &runs);
        assert_answer(&tree, Method::Fast, referee(&tree));
    }
}

#[test]
fn every_family_agrees_with_the_referee() {
    let sheep = find("sheep");
    for family in sheep.families() {
        for index in 0..92 {
            let tree = sheep.space.generate(family, 2 + index % 23, &mut Rng::new(3, index as u64));
            assert_answer(&tree, Method::Fast, referee(&tree));
        }
    }
}

#[test]
fn bounds_are_true_whenever_a_limit_comes_first() {
    let sheep = find("sheep");
    let mut cut = 0;
    for family in sheep.families() {
        let tree = sheep.space.generate(family, 1500, &mut Rng::new(4, 0));
        let exact = solved(&tree, &options(Method::Fast));
        assert_eq!(exact.cutoff, None);
        for (method, max_states) in [Method::Fast, Method::Bfs]
            .into_iter()
            .flat_map(|method| [0, 1, 300, 3000].map(|states| (method, states)))
        {
            let mut limited = options(method);
            match max_states {
                0 => limited.deadline = Some(std::time::Instant::now()),
                _ => limited.max_states = Some(max_states),
            }
            let partial = solved(&tree, &limited);
            assert!((partial.answer..=partial.upper_bound.unwrap()).contains(&exact.answer));
            assert_eq!(partial.cutoff.is_none(), partial.upper_bound == Some(partial.answer));
            cut += usize::from(partial.cutoff.is_some());
        }
    }
    assert!(cut > 40, "only {cut} runs met their limit");
}

#[test]
fn million_node_chains_are_solved() {
    let flock = grow(999_999, &[]);
    assert_answer(&flock, Method::Fast, 1_000_000);
    assert_answer(&flock, Method::Bfs, 1_000_000);
    let chain = |animals: &[(u8, usize)]| {
        let info: Vec<u8> =
            animals.iter().flat_map(|&(animal, count)| vec![animal; count]).collect();
        let edges: Vec<_> = (1..info.len()).map(|child| [child - 1, child]).collect();
        parse("sheep", &format!("{info:?} {edges:?}"))
    };
    assert_answer(&chain(&[(0, 400_000), (1, 399_999), (0, 200_001)]), Method::Fast, 600_001);
    assert_answer(&chain(&[(0, 300_000), (1, 300_000), (0, 400_000)]), Method::Fast, 300_000);
}

/// Each leg pays for its runs at another slack, and many choices tie under the prices.
#[test]
fn a_large_spider_is_proven() {
    let sheep = find("sheep");
    let spider = sheep.space.families().iter().position(|&name| name == "spider").unwrap();
    let tree = sheep.space.generate(spider, 40_000, &mut Rng::new(1, 0));
    let solution = solved(&tree, &Options { max_states: Some(200_000), ..options(Method::Fast) });
    assert_eq!((solution.upper_bound, solution.cutoff), (Some(solution.answer), None));
}
