//! One stage for the traces of both runs, and the place on it of each spot that fits.

use std::collections::{HashMap, HashSet};

use banrye_core::Edge;
use banrye_core::scene::{Board, Mark, Stage};

use super::trace::{Spot, View};
use super::{Grid, Itertools, Message, Searcher, Trace, message};

/// Boards are added while there are fewer than this many, with fewer cells than this in all.
const MOST_BOARDS: usize = 24;
const MOST_CELLS: usize = 12_000;
/// Of the numbers at one distance, this many are drawn besides those that matter.
const WIDEST_ROW: usize = 12;
const MOST_ROWS: usize = 200;

pub(super) struct Layout {
    pub stage: Stage,
    /// What is not here is left out.
    pub places: HashMap<Spot, usize>,
}

/// Gives every trace all the boards of all, in one order, so that equal spots are the same.
pub(super) fn share_boards(traces: &mut [Trace]) {
    let mut all: Vec<(Option<Message>, Grid)> = Vec::new();
    for trace in traces.iter_mut() {
        let is_same = |own: &(Option<Message>, Grid), other: &(Option<Message>, Grid)| {
            (&own.0, own.1.rows, own.1.columns) == (&other.0, other.1.rows, other.1.columns)
        };
        let mut boards = all.clone();
        let moved = Vec::from_iter(trace.boards.drain(..).map(|own| {
            let known = all.iter().position(|other| is_same(&own, other));
            match known {
                Some(board) => boards[board] = own,
                None => [&mut all, &mut boards].into_iter().for_each(|list| list.push(own.clone())),
            }
            known.unwrap_or(all.len() - 1)
        }));
        for event in trace.events.iter_mut().filter(|_| !moved.is_empty()) {
            let redrawn = event.redrawn.iter_mut().map(|(board, _)| board);
            let boards = event.spots.iter_mut().map(|spot| &mut spot.board).chain(redrawn);
            boards.for_each(|board| *board = moved[*board]);
        }
        trace.boards = boards;
    }
    traces.iter_mut().for_each(|trace| trace.boards.extend_from_slice(&all[trace.boards.len()..]));
}

impl Layout {
    /// The spots on the routes, and the one where the runs part, have the first claim to a place.
    pub fn new(traces: &[Trace], parting: Option<Spot>) -> Result<Self, Message> {
        let routes =
            traces.iter().flat_map(|trace| &trace.events).filter(|event| event.mark == Mark::Path);
        let wanted =
            parting.into_iter().chain(routes.flat_map(|event| event.spots.iter().copied()));
        Ok(match &traces[0].view {
            View::Boards => boards(&traces[0], wanted),
            View::Numbers => numbers(traces, wanted.collect())?,
            View::Graph { labels, edges, directed } => {
                let first = traces[0].events.first().filter(|event| event.is_start);
                let starts = first.iter().flat_map(|event| &event.spots).map(|spot| spot.at);
                in_rows(
                    by_distance(labels.len(), edges, starts.collect()),
                    |at| labels[at].clone(),
                    edges,
                    *directed,
                )
            }
        })
    }
}

fn boards(trace: &Trace, wanted: impl Iterator<Item = Spot>) -> Layout {
    let mut cells = 0;
    let fits = |&board: &usize| {
        let has_room = cells < MOST_CELLS;
        cells += trace.boards[board].1.cells.len();
        has_room
    };
    let claims = wanted.map(|spot| spot.board).chain(0..trace.boards.len()).unique();
    let drawn = Vec::from_iter(claims.take(MOST_BOARDS).take_while(fits).sorted());
    let spots = drawn.iter().flat_map(|&board| {
        (0..trace.boards[board].1.cells.len()).map(move |at| Spot { board, at })
    });
    let board = |&board: &usize| {
        let (title, grid) = &trace.boards[board];
        Board { title: title.clone(), rows: grid.rows, columns: grid.columns }
    };
    Layout {
        places: spots.zip(0..).collect(),
        stage: Stage::Boards(drawn.iter().map(board).collect()),
    }
}

/// A row for each distance.
fn numbers(traces: &[Trace], wanted: HashSet<Spot>) -> Result<Layout, Message> {
    let (mut rows, mut seen) = (Vec::<Vec<usize>>::new(), HashSet::new());
    for event in
        traces.iter().flat_map(|trace| &trace.events).filter(|event| event.mark == Mark::Frontier)
    {
        if event.cost >= MOST_ROWS {
            // A run that has lost its way may wander on; the rest of it is left out.
            if wanted.iter().all(|spot| seen.contains(spot)) {
                continue;
            }
            return Err(message!("search-too-long", limit = MOST_ROWS));
        }
        rows.resize(rows.len().max(event.cost + 1), Vec::new());
        for spot in &event.spots {
            let is_drawn = rows[event.cost].len() < WIDEST_ROW || wanted.contains(spot);
            rows[event.cost].extend((is_drawn && seen.insert(*spot)).then_some(spot.at));
        }
    }
    rows.iter_mut().for_each(|row| row.sort_unstable());
    Ok(in_rows(rows, |at| at.to_string(), &[], false))
}

/// The nodes by their distance from the starts, and then each other component by itself.
fn by_distance(nodes: usize, edges: &[Edge], mut starts: Vec<usize>) -> Vec<Vec<usize>> {
    let (mut rows, mut left) = (Vec::<Vec<usize>>::new(), Vec::from_iter(0..nodes));
    let neighbours = |at: usize| {
        edges
            .iter()
            .filter(move |edge| edge.ends.contains(&at))
            .map(move |edge| edge.ends[0] + edge.ends[1] - at)
    };
    while let Some(&first) = left.first() {
        starts.extend(starts.is_empty().then_some(first));
        for (distance, node) in
            Searcher::among(&mut Trace::off(), nodes).spread(starts.drain(..), neighbours).reached
        {
            rows.resize(rows.len().max(distance + 1), Vec::new());
            rows[distance].push(node);
            left.retain(|&other| other != node);
        }
    }
    rows
}

fn in_rows(
    rows: Vec<Vec<usize>>,
    label: impl Fn(usize) -> String,
    edges: &[Edge],
    directed: bool,
) -> Layout {
    let places =
        HashMap::from_iter(rows.iter().flatten().map(|&at| Spot { board: 0, at }).zip(0..));
    let moved = |edge: &Edge| Edge {
        ends: edge.ends.map(|at| places[&Spot { board: 0, at }]),
        ..edge.clone()
    };
    let (rows, edges) = (
        rows.into_iter().map(|row| row.into_iter().map(&label).collect()),
        edges.iter().map(moved),
    );
    Layout {
        stage: Stage::Graph { rows: rows.collect(), edges: edges.collect(), directed },
        places,
    }
}
