//! A run as steps on grids, a tree or a graph. Renderers draw these and know no problem.

mod align;
mod recorder;

pub use recorder::Recorder;

use crate::{Edge, Message};

/// One or two runs on one stage, with a shared timeline.
#[derive(Clone, Debug)]
pub struct Replay {
    /// What the runs are drawn on.
    pub stage: Stage,
    /// What each look means.
    pub legend: Vec<(Look, Message)>,
    /// The right run, then the mistaken one if there is one.
    pub runs: Vec<Run>,
    /// For each moment, the step that each run shows. It never goes back and skips no step.
    pub timeline: Vec<Vec<usize>>,
    /// Where the runs first decide differently.
    pub parting: Option<Parting>,
    /// What a symbol stands for where there is room for a letter of the reader's own language.
    pub initials: Vec<(char, Message)>,
}

/// The places that a run moves among, numbered from 0.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Stage {
    /// Cells, row by row.
    Grid {
        /// The height.
        rows: usize,
        /// The width.
        columns: usize,
    },
    /// Each node's children; node 0 is the root.
    Tree(Vec<Vec<usize>>),
    /// Several grids. The places go through each in turn.
    Boards(Vec<Board>),
    /// Labelled nodes in rows.
    Graph {
        /// The labels, row by row, which is also the order of the places.
        rows: Vec<Vec<String>>,
        /// The edges between places.
        edges: Vec<Edge>,
        /// Whether an edge goes one way only.
        directed: bool,
    },
}

/// One grid of [`Stage::Boards`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    /// What its cells have in common, such as the keys held.
    pub title: Option<Message>,
    /// The height.
    pub rows: usize,
    /// The width.
    pub columns: usize,
}

impl Stage {
    /// The number of places.
    pub fn places(&self) -> usize {
        match self {
            Self::Grid { rows, columns } => rows * columns,
            Self::Tree(children) => children.len(),
            Self::Boards(boards) => boards.iter().map(|board| board.rows * board.columns).sum(),
            Self::Graph { rows, .. } => rows.iter().map(Vec::len).sum(),
        }
    }
}

/// One run, from start to answer.
#[derive(Clone, Debug)]
pub struct Run {
    /// Its steps; there is at least one.
    pub steps: Vec<Step>,
    /// Its answer, unless it crashes or never ends.
    pub answer: Option<String>,
    /// Whether it ends in a crash.
    pub crashes: bool,
}

/// One picture and its words.
#[derive(Clone, Debug)]
pub struct Step {
    /// What happens.
    pub caption: Message,
    /// The running counts.
    pub status: Message,
    /// The places whose look differs from the step before. All start with the default look.
    pub changes: Vec<(usize, Look)>,
    /// The place to keep in view.
    pub focus: usize,
    /// What the run settles here, if this step ends a turn. Runs are compared by these.
    pub decision: Option<Message>,
    /// Whether it is about the search itself, and so no step that a learner's program would take.
    pub is_aside: bool,
}

/// The first difference between two runs.
#[derive(Clone, Debug)]
pub struct Parting {
    /// An index into the timeline.
    pub moment: usize,
    /// The turn, from 1.
    pub turn: usize,
    /// What the right run decides.
    pub right: Message,
    /// What the mistaken run decides.
    pub wrong: Message,
}

/// How one place is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Look {
    /// An ASCII character.
    pub symbol: char,
    /// What stands there.
    pub tone: Tone,
    /// What the search makes of it.
    pub mark: Mark,
}

impl Look {
    /// A look from its parts.
    pub fn new(symbol: char, tone: Tone, mark: Mark) -> Self {
        Self { symbol, tone, mark }
    }
}

impl Default for Look {
    fn default() -> Self {
        Self::new('.', Tone::Empty, Mark::None)
    }
}

/// What stands on a place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Tone {
    /// Nothing.
    Empty,
    /// Something to collect.
    Prize,
    /// Something that neither helps nor hinders.
    Neutral,
    /// An obstacle or a danger.
    Threat,
    /// The one who moves.
    Player,
    /// Part of the ground that is never entered.
    Wall,
}

/// What the search makes of a place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Mark {
    /// Nothing yet.
    None,
    /// Visited.
    Seen,
    /// Reached just now, or open next.
    Frontier,
    /// Tried and refused.
    Refused,
    /// In the running for the next move.
    Candidate,
    /// On the way taken.
    Path,
}
