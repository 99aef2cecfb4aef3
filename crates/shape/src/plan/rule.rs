//! What a legal input must keep to, beyond its layout.

use super::{AxisId, Expr, Test, VariableId};
use crate::syntax::{Membership, Relation};

#[derive(Debug)]
pub(crate) struct Rule {
    /// The statement that asked for it, and that statement's byte offset in the shape.
    pub text: String,
    pub offset: usize,
    pub demand: Demand,
    /// Whether it binds only the inputs that are made, and not those that are given.
    pub is_assumed: bool,
    /// The last variable in the order that it needs. It is repaired once that one is chosen.
    pub due: Option<VariableId>,
}

#[derive(Debug)]
pub(crate) enum Demand {
    /// For each element of the axis.
    Test(Test, AxisId),
    /// The variable keeps to its set and its step.
    Member(VariableId),
    Distinct(Key),
    Sorted(Key, Relation),
    /// Each item of the key is, or is not, an item of the pool. They have one scope.
    Among {
        key: Key,
        pool: Key,
        membership: Membership,
    },
    Balanced(VariableId),
    /// No space at an end, or beside another.
    Trimmed(VariableId),
    /// A line of text is not blank.
    Visible(VariableId),
    /// No element of the axis starts with the line that ends it.
    Unlike(AxisId),
    Symmetric(VariableId),
    Border(VariableId, i64),
    Diagonal(VariableId, i64),
    /// The cells with these values touch side to side as one region.
    Region(VariableId, Vec<i64>),
    /// They lead from the first cell to the last.
    Path(VariableId, Vec<i64>),
    Graph(Graph),
}

/// Variables that are compared as one tuple.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Key {
    pub variables: Vec<VariableId>,
    /// Each element of this axis has a tuple. If it is a word's letters, they are compared singly.
    pub items: AxisId,
    /// Tuples are compared only within one element of this axis.
    pub scope: AxisId,
}

#[derive(Clone, Debug)]
pub(crate) struct Graph {
    pub ends: [VariableId; 2],
    pub edges: AxisId,
    /// Each element of this axis has a graph.
    pub scope: AxisId,
    /// The first and the last node.
    pub first: Expr,
    pub last: Expr,
    pub connected: bool,
    pub directed: bool,
    pub acyclic: bool,
    pub no_loops: bool,
    pub no_repeats: bool,
    /// With a root, it is a tree whose edges lead from parent to child.
    pub root: Option<Expr>,
    pub most_children: Option<usize>,
    /// Whether another rule puts the lower end first, or the higher.
    pub ascending: Option<bool>,
}

impl Graph {
    pub fn is_forest(&self) -> bool {
        self.acyclic && (!self.directed || self.root.is_some())
    }

    /// Whether it may hold an edge and its reverse as two different edges.
    pub fn has_both_ways(&self) -> bool {
        self.directed && !self.acyclic && self.ascending.is_none()
    }
}

impl Demand {
    pub fn variables(&self) -> Vec<VariableId> {
        match self {
            Self::Test(test, _) => test.variables().collect(),
            Self::Distinct(key) | Self::Sorted(key, _) => key.variables.clone(),
            Self::Among { key, pool, .. } => [&key.variables[..], &pool.variables].concat(),
            Self::Member(id)
            | Self::Balanced(id)
            | Self::Trimmed(id)
            | Self::Visible(id)
            | Self::Symmetric(id)
            | Self::Border(id, _)
            | Self::Diagonal(id, _)
            | Self::Region(id, _)
            | Self::Path(id, _) => vec![*id],
            Self::Unlike(_) => Vec::new(),
            Self::Graph(graph) => graph.ends.to_vec(),
        }
    }
}
