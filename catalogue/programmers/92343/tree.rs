//! A binary tree of sheep and wolves, and the check that some edges form one.

use std::fmt::Write;

use banrye_core::{Message, message};

pub(super) type Node = u32;
/// `[parent, child]`.
pub(super) type Edge = [Node; 2];

const NONE: Node = Node::MAX;

/// Rooted at node 0, which is a sheep. Edges keep the input's order, since programs depend on it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Tree {
    pub(super) wolf: Vec<bool>,
    pub(super) edges: Vec<Edge>,
    children: Vec<[Node; 2]>,
    parent: Vec<Node>,
}

/// Why some edges are no tree.
#[derive(Debug)]
pub(super) enum Defect {
    AtEdge(usize, Message),
    AtNode(usize, Message),
}

impl Tree {
    /// Every node in `edges` must be below `wolf.len()`.
    pub(super) fn new(wolf: Vec<bool>, edges: Vec<Edge>) -> Result<Self, Defect> {
        let nodes = wolf.len();
        let mut tree =
            Self { wolf, edges, children: vec![[NONE; 2]; nodes], parent: vec![NONE; nodes] };
        match tree.link() {
            Ok(()) => Ok(tree),
            Err(defect) => Err(tree.reversed_edge().unwrap_or(defect)),
        }
    }

    /// For edges that the caller built as a tree.
    pub(super) fn built(wolf: Vec<bool>, edges: Vec<Edge>) -> Self {
        Self::new(wolf, edges).expect("these edges were built as a binary tree")
    }

    fn link(&mut self) -> Result<(), Defect> {
        if self.wolf[0] {
            return Err(Defect::AtNode(0, message!("sheep-wolf-root")));
        }
        for (index, &[parent, child]) in self.edges.iter().enumerate() {
            let (other, slots) = (self.parent[child as usize], &mut self.children[parent as usize]);
            let cause = if parent == child {
                message!("sheep-self-edge", node = child)
            } else if other == parent {
                message!("sheep-repeated-edge", parent, child)
            } else if self.parent[parent as usize] == child {
                message!("sheep-reversed-edge", parent, child)
            } else if child == 0 {
                message!("sheep-edge-to-root", parent)
            } else if other != NONE {
                message!("sheep-two-parents", node = child, first = other, second = parent)
            } else if let Some(slot) = slots.iter_mut().find(|slot| **slot == NONE) {
                (*slot, self.parent[child as usize]) = (child, parent);
                continue;
            } else {
                message!("sheep-three-children", node = parent)
            };
            return Err(Defect::AtEdge(index, cause));
        }
        if let Some(node) = (1..self.len()).find(|&node| self.parent[node] == NONE) {
            return Err(Defect::AtNode(node, message!("sheep-unreachable", node)));
        }
        let mut reached = vec![false; self.len()];
        self.below(0).into_iter().for_each(|node| reached[node as usize] = true);
        let Some(lost) = reached.iter().position(|&reached| !reached) else { return Ok(()) };
        // Every node has a parent, so going up from a lost one ends in a cycle.
        let node = (0..self.len()).fold(lost as Node, |node, _| self.parent[node as usize]);
        let index = self.edges.iter().position(|edge| edge[1] == node).unwrap_or_default();
        Err(Defect::AtEdge(index, message!("sheep-cycle", node)))
    }

    /// The first edge written child first, if the edges would form a tree but for their direction.
    fn reversed_edge(&self) -> Option<Defect> {
        let mut neighbours = vec![Vec::new(); self.len()];
        for &[from, to] in &self.edges {
            neighbours[from as usize].push(to);
            neighbours[to as usize].push(from);
        }
        let (mut above, mut pending) = (vec![NONE; self.len()], vec![0]);
        above[0] = 0;
        while let Some(node) = pending.pop() {
            for &next in &neighbours[node as usize] {
                if above[next as usize] == NONE {
                    above[next as usize] = node;
                    pending.push(next);
                }
            }
        }
        let is_tree = self.edges.len() + 1 == self.len() && !above.contains(&NONE);
        let index =
            self.edges.iter().position(|&[from, to]| is_tree && above[from as usize] == to)?;
        let [parent, child] = self.edges[index];
        Some(Defect::AtEdge(index, message!("sheep-reversed-edge", parent, child)))
    }

    pub(super) fn len(&self) -> usize {
        self.wolf.len()
    }

    pub(super) fn nodes(&self) -> std::ops::Range<Node> {
        0..self.len() as Node
    }

    pub(super) fn is_wolf(&self, node: Node) -> bool {
        self.wolf[node as usize]
    }

    pub(super) fn wolves(&self) -> usize {
        self.wolf.iter().filter(|&&wolf| wolf).count()
    }

    pub(super) fn leaves(&self) -> usize {
        self.nodes().filter(|&node| self.children(node).is_empty()).count()
    }

    /// In the order of their edges.
    pub(super) fn children(&self, node: Node) -> &[Node] {
        let slots = &self.children[node as usize];
        &slots[..slots.iter().filter(|&&child| child != NONE).count()]
    }

    pub(super) fn parent(&self, node: Node) -> Option<Node> {
        Some(self.parent[node as usize]).filter(|&parent| parent != NONE)
    }

    /// A node and all under it, level by level.
    pub(super) fn below(&self, top: Node) -> Vec<Node> {
        let (mut order, mut next) = (vec![top], 0);
        while let Some(&node) = order.get(next) {
            order.extend(self.children(node));
            next += 1;
        }
        order
    }

    /// The number of edges whose parent is numbered above its child.
    pub(super) fn falling_edges(&self) -> usize {
        self.edges.iter().filter(|[parent, child]| parent > child).count()
    }

    /// The number of edges that sort before the edge listed ahead of them.
    pub(super) fn unsorted_edges(&self) -> usize {
        self.edges.windows(2).filter(|pair| pair[0] > pair[1]).count()
    }

    /// The same tree with node `n` called `names[n]`; the root must stay 0.
    pub(super) fn renamed(&self, names: &[Node]) -> Self {
        let mut wolf = self.wolf.clone();
        names.iter().zip(&self.wolf).for_each(|(&name, &is_wolf)| wolf[name as usize] = is_wolf);
        Self::built(
            wolf,
            self.edges.iter().map(|edge| edge.map(|node| names[node as usize])).collect(),
        )
    }

    /// `info` and `edges` as JSON.
    pub(super) fn arrays(&self) -> [String; 2] {
        let info: String = self.wolf.iter().map(|&wolf| if wolf { "1," } else { "0," }).collect();
        let mut edges = String::new();
        for [parent, child] in &self.edges {
            write!(edges, "[{parent},{child}],").expect("a string takes any text");
        }
        [info, edges].map(|items| format!("[{}]", items.trim_end_matches(',')))
    }
}
