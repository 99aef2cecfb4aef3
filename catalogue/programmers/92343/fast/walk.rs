//! A route under construction. It makes only legal moves, whatever it is asked.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::super::rules::Flock;
use super::super::tree::{Node, Tree};

pub(super) struct Walk<'a> {
    tree: &'a Tree,
    need: &'a [u32],
    route: Vec<Node>,
    visited: Vec<bool>,
    /// Open nodes by need; it may also hold nodes visited since.
    open: BinaryHeap<Reverse<(u32, Node)>>,
    flock: Flock,
}

impl<'a> Walk<'a> {
    pub(super) fn new(tree: &'a Tree, need: &'a [u32], prefix: &[Node]) -> Self {
        let (visited, flock) = (vec![false; tree.len()], Flock { sheep: 0, wolves: 0 });
        let mut walk =
            Self { tree, need, route: Vec::new(), visited, open: BinaryHeap::new(), flock };
        prefix.iter().for_each(|&node| walk.visit(node));
        walk
    }

    pub(super) fn sheep(&self) -> u32 {
        self.flock.sheep
    }

    pub(super) fn slack(&self) -> u32 {
        self.flock.sheep - self.flock.wolves - 1
    }

    pub(super) fn is_open(&self, node: Node) -> bool {
        !self.visited[node as usize]
            && self.tree.parent(node).is_some_and(|parent| self.visited[parent as usize])
    }

    pub(super) fn into_route(self) -> Vec<Node> {
        self.route
    }

    /// Visits the open node of least need for as long as the slack covers it. This never hurts.
    pub(super) fn take_what_is_free(&mut self) {
        while let Some(&Reverse((need, node))) = self.open.peek()
            && need <= self.slack()
        {
            self.open.pop();
            if self.is_open(node) {
                self.visit(node);
            }
        }
    }

    /// Spends one slack on a wolf, if it is open and there is any.
    pub(super) fn pay(&mut self, wolf: Node) {
        if self.is_open(wolf) && self.slack() > 0 {
            self.visit(wolf);
            self.take_what_is_free();
        }
    }

    fn visit(&mut self, node: Node) {
        self.visited[node as usize] = true;
        self.route.push(node);
        self.flock = self.flock.with(self.tree, node);
        self.open.extend(
            self.tree
                .children(node)
                .iter()
                .map(|&child| Reverse((self.need[child as usize], child))),
        );
    }
}
