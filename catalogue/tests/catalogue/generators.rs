//! The inputs of shark and sheep are legal, and their families reach what they are for.

use banrye_core::{Cutoff, Method, Options, Rng};

use crate::{find, unshaped};

#[test]
fn every_family_gives_legal_inputs_of_every_size() {
    for problem in unshaped() {
        for family in problem.families() {
            for (size, seed) in
                problem.ladder().into_iter().flat_map(|size| (0..20).map(move |seed| (size, seed)))
            {
                let case = problem.space.generate(family, size, &mut Rng::new(seed, 0));
                let read = problem.read(case.text());
                assert_eq!((read.size(), read.violations()), (size, &[][..]));
                let line = problem.replayer.as_ref().unwrap().one_line(&case).unwrap();
                assert_eq!(problem.read(&line).text(), case.text());
            }
        }
    }
}

#[test]
fn enumeration_is_whole_and_lightest_first() {
    // 4 places for the shark × 7³ fish; 15 labelled binary trees × 3! orders of edges × 2³ animals.
    for (problem, size, count) in [("shark", 2, 1372), ("sheep", 4, 720)] {
        let cases: Vec<_> = find(problem).shrinker.enumerate(size).collect();
        let distinct: std::collections::HashSet<_> = cases.iter().map(|case| case.text()).collect();
        assert_eq!((cases.len(), distinct.len()), (count, count));
        assert!(cases.is_sorted_by_key(|case| case.weight()[0]));
    }
}

#[test]
fn families_reach_the_extremes() {
    for (problem, family, fact, least) in [
        ("shark", "feast", "shark-fact-meals", 399),
        ("shark", "maze", "shark-fact-hop", 40),
        ("shark", "corridor", "shark-fact-hop", 205),
        ("shark", "corridor", "shark-fact-answer", 1024),
        ("shark", "ties", "shark-fact-tied", 20),
        ("shark", "unreachable", "shark-fact-out-of-reach", 1),
        ("sheep", "chain", "sheep-fact-depth", 16),
        ("sheep", "all-sheep", "sheep-fact-answer", 17),
        ("sheep", "wolf-runs", "sheep-fact-wolves-met", 6),
        ("sheep", "shuffled-labels", "sheep-fact-falling-edges", 1),
        ("sheep", "shuffled-edges", "sheep-fact-early-edges", 1),
    ] {
        let problem = find(problem);
        let number = problem.family(family);
        let cases = (0..60).map(|seed| {
            problem.space.generate(
                number,
                *problem.space.sizes().legal.end(),
                &mut Rng::new(seed, 0),
            )
        });
        let place = (0..).find(|&place| problem.measures.fact_name(place).id == fact).unwrap();
        let most = cases.map(|case| problem.measures.facts(&case)[place]).max();
        assert!(most >= Some(least), "{family} reaches {fact} = {most:?}");
    }
}

#[test]
fn a_cancelled_search_says_that_it_was_cancelled() {
    for (name, family, size) in [("shark", "feast", 300), ("sheep", "spider", 3000)] {
        let problem = find(name);
        let input = problem.space.generate(problem.family(family), size, &mut Rng::new(1, 0));
        for method in [Method::Fast, Method::Bfs] {
            let cancel = Some(std::sync::Arc::new(true.into()));
            let options = Options { method, cancel, ..Options::default() };
            assert_eq!(
                problem.solve(&input, &options).cutoff,
                Some(Cutoff::Cancelled),
                "{name} {method:?}"
            );
        }
    }
}
