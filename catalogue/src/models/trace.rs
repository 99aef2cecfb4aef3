//! The record of one run: what it ran on, and each thing that it did there.

use banrye_core::Edge;
use banrye_core::scene::Mark;

use super::{Grid, Message, message};

/// Nothing larger can be followed on a screen.
const LARGEST_SIDE: usize = 128;
const MOST_NODES: usize = 200;
const MOST_EDGES: usize = 1000;
/// A run that takes more steps is not drawn.
const MOST_EVENTS: usize = 200_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Spot {
    pub board: usize,
    pub at: usize,
}

pub(super) struct Event {
    /// What the run does, as words that follow "It".
    pub action: Message,
    pub spots: Vec<Spot>,
    pub cost: usize,
    pub mark: Mark,
    /// Whether a new search starts here, with no marks.
    pub is_start: bool,
    /// The boards that have changed since the last event.
    pub redrawn: Vec<(usize, Grid)>,
}

#[derive(Default)]
pub(super) enum View {
    #[default]
    Boards,
    /// The one board is a row with each node's symbol.
    Graph { labels: Vec<String>, edges: Vec<Edge>, directed: bool },
    /// Places are numbers, and only those that are visited are drawn.
    Numbers,
}

#[derive(Default)]
pub struct Trace {
    is_on: bool,
    pub(super) view: View,
    /// Each with its title, as it was first shown.
    pub(super) boards: Vec<(Option<Message>, Grid)>,
    /// The board that the run is on.
    pub(super) board: usize,
    pub(super) events: Vec<Event>,
    redrawn: Vec<(usize, Grid)>,
    /// Why it was switched off.
    pub(super) refusal: Option<Message>,
}

impl Trace {
    /// A trace that records nothing, and costs nothing.
    pub fn off() -> Self {
        Self::default()
    }

    pub(super) fn on() -> Self {
        Self { is_on: true, ..Self::default() }
    }

    pub fn is_on(&self) -> bool {
        self.is_on
    }

    fn refuse_if(&mut self, count: usize, id: &'static str, limit: usize) {
        if self.is_on && count > limit {
            (self.is_on, self.refusal) = (false, Some(message!(id, limit)));
        }
    }

    /// Moves the run to the board with this title, which now looks like `grid`.
    pub fn show(&mut self, title: Option<Message>, grid: &Grid) {
        self.refuse_if(grid.rows.max(grid.columns), "search-too-wide", LARGEST_SIDE);
        if !self.is_on {
            return;
        }
        let known = self.boards.iter().position(|(known, _)| *known == title);
        self.board = known.unwrap_or(self.boards.len());
        match known {
            Some(board) if title.is_none() => self.redrawn.push((board, grid.clone())),
            Some(_) => {}
            None => self.boards.push((title, grid.clone())),
        }
    }

    /// Shows nodes, each with a label and a symbol, and the edges between them, each with a label.
    pub fn show_graph<L: ToString>(
        &mut self,
        nodes: impl IntoIterator<Item = (L, u8)>,
        edges: impl IntoIterator<Item = ([usize; 2], Option<usize>)>,
        directed: bool,
    ) {
        if !self.is_on {
            return;
        }
        let (labels, cells): (Vec<_>, Vec<_>) =
            nodes.into_iter().map(|(label, symbol)| (label.to_string(), symbol)).unzip();
        let edge = |(ends, weight): (_, Option<usize>)| Edge {
            ends,
            label: weight.map(|weight| weight.to_string()).unwrap_or_default(),
        };
        let edges = Vec::from_iter(edges.into_iter().map(edge));
        self.refuse_if(labels.len(), "search-too-many-nodes", MOST_NODES);
        self.refuse_if(edges.len(), "search-too-many-edges", MOST_EDGES);
        self.boards.push((None, Grid { rows: 1, columns: cells.len(), cells }));
        self.view = View::Graph { labels, edges, directed };
    }

    pub fn show_numbers(&mut self) {
        self.view = View::Numbers;
    }

    /// Records an action that is no step of a search, and the places that it concerns.
    pub fn note(
        &mut self,
        places: impl IntoIterator<Item = usize>,
        action: impl FnOnce() -> Message,
    ) {
        if self.is_on {
            let spots = places.into_iter().map(|at| Spot { board: self.board, at }).collect();
            self.record(action(), spots, 0, Mark::Candidate);
        }
    }

    /// Records one move along a way that is being built.
    pub fn go(&mut self, at: usize, steps: usize) {
        if self.is_on {
            let spot = Spot { board: self.board, at };
            let action = message!(
                "search-take",
                at = self.name(spot),
                far = message!("search-distance", cost = steps)
            );
            self.record(action, vec![spot], steps, Mark::Path);
        }
    }

    pub(super) fn record(&mut self, action: Message, spots: Vec<Spot>, cost: usize, mark: Mark) {
        let redrawn = std::mem::take(&mut self.redrawn);
        self.events.push(Event { action, spots, cost, mark, is_start: false, redrawn });
        self.refuse_if(self.events.len(), "search-too-long", MOST_EVENTS);
    }

    pub(super) fn name(&self, Spot { board, at }: Spot) -> Message {
        let (at, title) = match &self.view {
            View::Numbers => (at.to_string(), None),
            View::Graph { labels, .. } => (labels[at].clone(), None),
            View::Boards => {
                let (title, grid) = &self.boards[board];
                (format!("{:?}", grid.place(at)), title.clone())
            }
        };
        match title {
            Some(title) => message!("search-spot-on", at, title),
            None => message!("search-spot", at),
        }
    }
}
