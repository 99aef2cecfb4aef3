//! The plain method: breadth-first search over situations.
//!
//! One node can be reached in many situations, so marking the node as visited would lose answers.
//! The visited key is the whole situation: sheep, wolves and the nodes open next.

use banrye_core::{Cutoff, Options};
use banrye_search::{Search, Successors};

use super::rules::{Collected, Rules, Situation};
use super::tree::{Node, Tree};

/// O(situations × open nodes²); the situations can be exponential in the nodes.
pub(super) fn collect(tree: &Tree, rules: Rules, options: &Options) -> Collected {
    let bytes_per_state = 96 + size_of::<Node>() * tree.leaves();
    let mut search = Search::hashed(Situation::clone).with_limits(options.limits(bytes_per_state));
    let best =
        search.best(rules.start(tree), visits(tree, rules), |situation| situation.flock.sheep);
    let visited = search.path(visits(tree, rules)).into_iter().flat_map(|path| path.actions);

    let (sheep, cutoff) = (best.found.state.flock.sheep, Cutoff::of(best.stop));
    let upper_bound = if cutoff.is_some() { (tree.len() - tree.wolves()) as u32 } else { sheep };
    Collected { route: [0].into_iter().chain(visited).collect(), sheep, upper_bound, cutoff }
}

/// The successor function: every open node that is safe to visit.
pub(super) fn visits(
    tree: &Tree,
    rules: Rules,
) -> impl Fn(&Situation, &mut Successors<Situation, Node>) {
    move |situation, next| {
        for &node in situation.open.iter() {
            if let Some(after) = rules.visit(tree, situation, node) {
                next.push(node, after);
            }
        }
    }
}
