//! Searches that keep the rules but look at too little: a greedy one, and ones whose visited key
//! forgets which nodes were visited.

use std::collections::VecDeque;

use banrye_search::{Limits, Search};
use rustc_hash::FxHashSet;

use super::rules::{Flock, Rules, Situation};
use super::tree::{Node, Tree};

/// Which of equally cheap sheep a greedy search takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Tie {
    Lowest,
    Highest,
    Any,
}

/// The routes on which a greedy search can end. O(nodes²) unless the tie is `Any`.
pub(super) fn greedy(tree: &Tree, tie: Tie) -> Vec<Vec<Node>> {
    let rules = Rules::RIGHT;
    let mut ends = Vec::new();
    let key = |(situation, _): &(Situation, Vec<Node>)| situation.clone();
    let mut search = Search::hashed(key).with_limits(Limits::default().max_states(100_000));
    search.explore((rules.start(tree), vec![0]), |(situation, route), next| {
        let mut ways = cheapest_sheep(tree, &situation.open);
        ways.sort_by_key(|way| way.last().copied());
        match tie {
            Tie::Lowest => ways.truncate(1),
            Tie::Highest => ways = Vec::from_iter(ways.pop()),
            Tie::Any => {}
        }
        let mut moved = false;
        for way in ways {
            if let Some(after) =
                way.iter().try_fold(situation.clone(), |at, &node| rules.visit(tree, &at, node))
            {
                next.push((), (after, [&route[..], &way].concat()));
                moved = true;
            }
        }
        ends.extend((!moved).then(|| route.clone()));
    });
    ends
}

/// The ways to the sheep behind the fewest wolves.
fn cheapest_sheep(tree: &Tree, open: &[Node]) -> Vec<Vec<Node>> {
    let mut ways: Vec<Vec<Node>> = open.iter().map(|&node| vec![node]).collect();
    let end = |way: &[Node]| way[way.len() - 1];
    while !ways.is_empty() && ways.iter().all(|way| tree.is_wolf(end(way))) {
        let longer = ways.iter().flat_map(|way| {
            tree.children(end(way)).iter().map(move |&child| [&way[..], &[child]].concat())
        });
        ways = longer.collect();
    }
    ways.retain(|way| !tree.is_wolf(end(way)));
    ways
}

/// A search with a lossy key. Its answer depends on the order in which it meets things.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Lossy {
    pub(super) key: Key,
    pub(super) traversal: Traversal,
    pub(super) order: Order,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Key {
    /// (sheep, wolves), jumping to any open node.
    Counts,
    /// (node, sheep, wolves), walking along edges; the counts include the node's animal.
    Walk,
    /// The same, with the counts from before the step.
    WalkArriving,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Traversal {
    Queue,
    Recursion,
    StackMarkingOnPush,
    StackMarkingOnPop,
}

/// The order of the moves from one state. "Older" is the parent when walking, and the nodes that
/// were open before when jumping.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Order {
    ByNumber,
    ByEdge,
    OlderFirst,
    OlderLast,
    OlderFirstThenByNumber,
    ByParentsNumber,
}

#[derive(Clone)]
struct Trail {
    route: Vec<Node>,
    /// Where it can go next, in order.
    moves: Vec<Node>,
    flock: Flock,
    key: (Node, Flock),
}

impl Lossy {
    /// The best route that the search meets.
    pub(super) fn route(self, tree: &Tree) -> Vec<Node> {
        let moves = self.moves(tree, &[], 0);
        let first_key =
            if self.key == Key::WalkArriving { Flock { sheep: 0, wolves: 0 } } else { Flock::ROOT };
        let mut best = Trail { route: vec![0], moves, flock: Flock::ROOT, key: (0, first_key) };
        let marks_on_pop =
            matches!(self.traversal, Traversal::Recursion | Traversal::StackMarkingOnPop);
        let mut marked = FxHashSet::from_iter((!marks_on_pop).then_some(best.key));
        let mut pending = VecDeque::from([best.clone()]);
        let pop = if self.traversal == Traversal::Queue {
            VecDeque::pop_front
        } else {
            VecDeque::pop_back
        };
        while let Some(mut trail) = pop(&mut pending) {
            if marks_on_pop && !marked.insert(trail.key) {
                continue;
            }
            let mut after: Vec<_> =
                trail.moves.iter().filter_map(|&node| self.step(tree, &trail, node)).collect();
            if self.traversal == Traversal::Recursion {
                after.reverse();
            }
            pending
                .extend(after.into_iter().filter(|next| marks_on_pop || marked.insert(next.key)));
            if trail.flock.sheep > best.flock.sheep {
                std::mem::swap(&mut best, &mut trail);
            }
        }
        best.route
    }

    fn step(self, tree: &Tree, from: &Trail, node: Node) -> Option<Trail> {
        let is_new = !from.route.contains(&node);
        let flock = if is_new { from.flock.with(tree, node) } else { from.flock };
        let key = match self.key {
            Key::Counts => (0, flock),
            Key::Walk => (node, flock),
            Key::WalkArriving => (node, from.flock),
        };
        flock.is_safe().then(|| {
            let route: Vec<_> = from.route.iter().copied().chain(is_new.then_some(node)).collect();
            Trail { moves: self.moves(tree, &from.moves, node), route, flock, key }
        })
    }

    fn moves(self, tree: &Tree, before: &[Node], at: Node) -> Vec<Node> {
        let older = match self.key {
            Key::Counts => before.iter().copied().filter(|&node| node != at).collect(),
            Key::Walk | Key::WalkArriving => Vec::from_iter(tree.parent(at)),
        };
        let mut moves = [&older, tree.children(at)].concat();
        let edge_to = |&node: &Node| {
            let lower = if tree.parent(at) == Some(node) { at } else { node };
            tree.edges.iter().position(|edge| edge[1] == lower)
        };
        match self.order {
            Order::ByNumber => moves.sort(),
            Order::ByEdge => moves.sort_by_key(edge_to),
            Order::OlderFirst => {}
            Order::OlderLast => moves.rotate_left(older.len()),
            Order::OlderFirstThenByNumber => moves[older.len()..].sort(),
            Order::ByParentsNumber => {
                moves.sort_by_key(|&node| tree.parent(node));
            }
        }
        moves
    }
}
