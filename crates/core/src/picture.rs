//! An input as something to look at.

/// The grid or the graph in an input.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Picture {
    /// The text of each cell, row by row.
    Grid(Vec<Vec<String>>),
    /// Nodes, and the edges between them.
    Graph {
        /// Each node's label.
        nodes: Vec<String>,
        /// The edges, in the input's order.
        edges: Vec<Edge>,
        /// Whether an edge is known to go one way only.
        directed: bool,
    },
}

/// One edge of a [`Picture::Graph`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Edge {
    /// Indices into the nodes.
    pub ends: [usize; 2],
    /// What else the input says of it, such as a weight; may be empty.
    pub label: String,
}
