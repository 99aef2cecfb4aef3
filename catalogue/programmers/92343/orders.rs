//! Counts the orders of visits that the visited key merges into each situation.

use banrye_search::{Limits, Search, Stop};
use rustc_hash::FxHashMap;

use super::bfs;
use super::rules::{Rules, Situation};
use super::tree::{Node, Tree};

/// More than any tree of the contest's size has.
const MOST_SITUATIONS: usize = 20_000;

pub(super) struct Census {
    pub(super) situations: usize,
    /// The legal orders of visits of every length; saturates.
    pub(super) orders: u64,
    /// Whether every situation was counted.
    pub(super) complete: bool,
}

/// `watch` sees every move in the search's order: the route that it makes, and the earlier route
/// to the same situation if there is one.
pub(super) fn census(tree: &Tree, mut watch: impl FnMut(&[Node], Option<&[Node]>)) -> Census {
    let (rules, limits) = (Rules::RIGHT, Limits::default().max_states(MOST_SITUATIONS));
    let mut search = Search::hashed(Situation::clone).with_limits(limits);
    let outcome = search.explore(rules.start(tree), bfs::visits(tree, rules));

    let mut known = FxHashMap::from_iter([(rules.start(tree), (1u64, vec![0]))]);
    let mut total = 0u64;
    for situation in search.layers().flatten() {
        let Some((orders, route)) = known.remove(situation) else { continue };
        total = total.saturating_add(orders);
        for &node in situation.open.iter() {
            let Some(after) = rules.visit(tree, situation, node) else { continue };
            let route = [&route[..], &[node]].concat();
            watch(&route, known.get(&after).map(|(_, earlier)| &earlier[..]));
            let count = &mut known.entry(after).or_insert((0, route)).0;
            *count = count.saturating_add(orders);
        }
    }
    Census {
        situations: outcome.stats.states,
        orders: total,
        complete: outcome.stop == Stop::Exhausted,
    }
}
