//! The known mistakes, each as one change to the rules or to the search.

use std::sync::LazyLock;

use banrye_core::{Mistake, Model, Options, Prediction};
use banrye_search::{Limits, Search, Stop};

use super::rules::{Edges, Rules, Situation};
use super::strategies::{self, Key, Lossy, Order, Tie, Traversal};
use super::tree::{Node, Tree};
use super::{bfs, fast, orders};

/// Every language tries this many orders of visits in a blink.
const QUICK_ORDERS: u64 = 20_000;
/// No language tries this many without a pause that shows.
const SLOW_ORDERS: u64 = 1_000_000_000;
/// A model gives up on a tree with more situations; no tree of the contest's size has them.
pub(super) const MOST_SITUATIONS: usize = 300_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Flaw {
    Rules(Rules),
    Greedy(Tie),
    Key(Lossy),
    /// The answer starts as `initial`, and is raised only where a wolf is refused.
    RecordsWhenBlocked {
        initial: u32,
    },
    AllOrders,
}

pub const COUNT: usize = 7;

/// Each id with its variants. `examples.txt` has their counterexamples.
static VARIANTS: LazyLock<[(&str, Vec<Flaw>); COUNT]> = LazyLock::new(|| {
    let right = Rules::RIGHT;
    let with_edges = |edges| Flaw::Rules(Rules { edges, ..right });
    [
        ("tie-allowed", vec![Flaw::Rules(Rules { tie_allowed: true, ..right })]),
        ("single-path", vec![Flaw::Rules(Rules { returns: false, ..right })]),
        ("greedy", [Tie::Lowest, Tie::Highest, Tie::Any].map(Flaw::Greedy).into()),
        ("counts-as-key", lossy_searches()),
        (
            "parent-is-smaller",
            [Edges::SmallerFirst, Edges::SmallerOverwrites].map(with_edges).into(),
        ),
        ("answer-when-blocked", [0, 1].map(|initial| Flaw::RecordsWhenBlocked { initial }).into()),
        ("all-orders", vec![Flaw::AllOrders]),
    ]
});

fn lossy_searches() -> Vec<Flaw> {
    use Order::*;
    use Traversal::*;
    let mut flaws = Vec::new();
    for key in [Key::Counts, Key::Walk, Key::WalkArriving] {
        for traversal in [Queue, Recursion, StackMarkingOnPush, StackMarkingOnPop] {
            for order in
                [ByNumber, ByEdge, OlderFirst, OlderLast, OlderFirstThenByNumber, ByParentsNumber]
            {
                if key == Key::Counts || order != ByParentsNumber {
                    flaws.push(Flaw::Key(Lossy { key, traversal, order }));
                }
            }
        }
    }
    flaws
}

pub(super) fn list() -> Vec<Mistake> {
    VARIANTS.iter().map(|(id, variants)| Mistake { id, variants: variants.len() }).collect()
}

pub(super) fn flaw(model: Model) -> Flaw {
    VARIANTS[model.mistake].1[model.variant]
}

pub(super) fn predict(tree: &Tree, model: Model) -> Prediction {
    let (answers, may_stall) = match flaw(model) {
        Flaw::Greedy(tie) => (
            strategies::greedy(tree, tie).iter().map(|route| sheep_on(tree, route)).collect(),
            false,
        ),
        Flaw::AllOrders => {
            let orders = orders::census(tree, |_, _| {}).orders;
            let answer = (orders < SLOW_ORDERS)
                .then(|| fast::collect(tree, &[0], &Options::default()).sheep);
            (Vec::from_iter(answer), orders > QUICK_ORDERS)
        }
        flaw => (Vec::from_iter(run(tree, flaw).map(|(_, answer)| answer)), false),
    };
    let mut answers: Vec<_> = answers.iter().map(u32::to_string).collect();
    answers.sort();
    answers.dedup();
    Prediction::new(answers, may_stall)
}

/// The route that a flawed program takes and its answer, unless the tree is too large to tell.
pub(super) fn run(tree: &Tree, flaw: Flaw) -> Option<(Vec<Node>, u32)> {
    let best_route = || fast::collect(tree, &[0], &Options::default()).route;
    let route = match flaw {
        Flaw::Rules(rules) => {
            let options = Options { max_states: Some(MOST_SITUATIONS), ..Options::default() };
            Some(bfs::collect(tree, rules, &options)).filter(|found| found.cutoff.is_none())?.route
        }
        Flaw::Greedy(tie) => {
            strategies::greedy(tree, tie).into_iter().min_by_key(|route| sheep_on(tree, route))?
        }
        Flaw::Key(lossy) => lossy.route(tree),
        Flaw::RecordsWhenBlocked { initial } => {
            return Some((best_route(), most_when_blocked(tree)?.max(initial)));
        }
        Flaw::AllOrders => best_route(),
    };
    let answer = sheep_on(tree, &route);
    Some((route, answer))
}

fn sheep_on(tree: &Tree, route: &[Node]) -> u32 {
    route.iter().filter(|&&node| !tree.is_wolf(node)).count() as u32
}

fn most_when_blocked(tree: &Tree) -> Option<u32> {
    let rules = Rules::RIGHT;
    let recorded = |situation: &Situation| {
        let blocked =
            situation.open.iter().any(|&node| !situation.flock.with(tree, node).is_safe());
        if blocked { situation.flock.sheep } else { 0 }
    };
    let mut search =
        Search::hashed(Situation::clone).with_limits(Limits::default().max_states(MOST_SITUATIONS));
    let best = search.best(rules.start(tree), bfs::visits(tree, rules), recorded);
    (best.stop == Stop::Exhausted).then(|| recorded(&best.found.state))
}
