//! The rules, once. Each field of [`Rules`] is a point at which learners go astray.

use std::rc::Rc;

use banrye_core::Cutoff;

use super::tree::{Node, Tree};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Rules {
    pub(super) tie_allowed: bool,
    /// Whether nodes stay open when the walk goes elsewhere.
    pub(super) returns: bool,
    pub(super) edges: Edges,
}

/// How an edge's ends are told apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Edges {
    AsGiven,
    /// The smaller number is taken for the parent, in lists of children.
    SmallerFirst,
    /// The same in an array of parents, where a later edge overwrites an earlier one.
    SmallerOverwrites,
}

impl Rules {
    pub(super) const RIGHT: Self =
        Self { tie_allowed: false, returns: true, edges: Edges::AsGiven };

    pub(super) fn start(&self, tree: &Tree) -> Situation {
        Situation { flock: Flock::ROOT, open: self.opened(tree, &[], 0) }
    }

    /// The situation after visiting an open node, unless the wolves would catch up.
    pub(super) fn visit(&self, tree: &Tree, from: &Situation, node: Node) -> Option<Situation> {
        let flock = from.flock.with(tree, node);
        let still_open = if self.returns { &from.open[..] } else { &[] };
        let is_safe = flock.is_safe() || self.tie_allowed && flock.sheep == flock.wolves;
        is_safe.then(|| Situation { flock, open: self.opened(tree, still_open, node) })
    }

    fn opened(&self, tree: &Tree, before: &[Node], visited: Node) -> Rc<[Node]> {
        let children =
            tree.children(visited).iter().filter(|&&child| self.sees(tree, visited, child));
        let mut open: Vec<Node> =
            before.iter().filter(|&&node| node != visited).chain(children).copied().collect();
        open.sort();
        open.into()
    }

    fn sees(&self, tree: &Tree, parent: Node, child: Node) -> bool {
        match self.edges {
            Edges::AsGiven => true,
            Edges::SmallerFirst => parent < child,
            Edges::SmallerOverwrites => {
                tree.edges.iter().rfind(|edge| edge[0].max(edge[1]) == child)
                    == Some(&[parent, child])
            }
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Flock {
    pub(super) sheep: u32,
    pub(super) wolves: u32,
}

impl Flock {
    pub(super) const ROOT: Self = Self { sheep: 1, wolves: 0 };

    pub(super) fn with(self, tree: &Tree, node: Node) -> Self {
        let wolf = u32::from(tree.is_wolf(node));
        Self { sheep: self.sheep + 1 - wolf, wolves: self.wolves + wolf }
    }

    pub(super) fn is_safe(self) -> bool {
        self.sheep > self.wolves
    }
}

/// All that matters about the visits so far. Their order does not.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Situation {
    pub(super) flock: Flock,
    /// The unvisited children of visited nodes, sorted.
    pub(super) open: Rc<[Node]>,
}

/// The best route that a solver found.
#[derive(Clone, Debug)]
pub(super) struct Collected {
    /// Nodes in the order of their first visit, from the root.
    pub(super) route: Vec<Node>,
    pub(super) sheep: u32,
    pub(super) upper_bound: u32,
    pub(super) cutoff: Option<Cutoff>,
}
