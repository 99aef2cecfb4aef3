//! Lays out the grid or the graph of an input for the page.

use std::collections::{BTreeSet, HashMap};
use std::f64::consts::TAU;

use banrye_core::{Edge, Picture};

const MOST_COLUMNS: usize = 40;
const MOST_NODES: usize = 24;
const MOST_EDGES: usize = 60;
/// As many as the style sheet has.
const SHADES: usize = 6;
/// The room for one node, and its radius.
const CELL: f64 = 64.0;
const RADIUS: f64 = 16.0;

pub enum Drawing<'a> {
    /// Each cell's text and shade.
    Grid(Vec<Vec<(&'a str, usize)>>),
    Graph(Graph<'a>),
}

pub struct Graph<'a> {
    pub size: Point,
    pub nodes: Vec<(Point, &'a str)>,
    /// An SVG path, and the place and text of its label.
    pub edges: Vec<(String, Point, &'a str)>,
    pub directed: bool,
}

type Point = [f64; 2];

impl<'a> Drawing<'a> {
    /// `None` if it is too large to take in at a glance.
    pub fn new(picture: &'a Picture) -> Option<Self> {
        match picture {
            Picture::Grid(rows) if rows.iter().all(|row| row.len() <= MOST_COLUMNS) => {
                // Shades tell a few kinds of cell apart. Where there are many, they would be noise.
                let kinds: BTreeSet<&String> = rows.iter().flatten().collect();
                let shade = |cell| {
                    kinds.iter().position(|&it| it == cell).filter(|_| kinds.len() <= SHADES)
                };
                let cell = |cell: &'a String| (cell.as_str(), shade(cell).unwrap_or(0));
                Some(Self::Grid(rows.iter().map(|row| row.iter().map(cell).collect()).collect()))
            }
            Picture::Graph { nodes, edges, directed }
                if (1..=MOST_NODES).contains(&nodes.len()) && edges.len() <= MOST_EDGES =>
            {
                let places = layers(nodes.len(), edges).unwrap_or_else(|| circle(nodes.len()));
                let size =
                    [0, 1].map(|axis| places.iter().map(|it| it[axis]).fold(0.0, f64::max) + CELL);
                let mut repeats = HashMap::new();
                let edge = |edge: &'a Edge| {
                    let [from, to] = edge.ends;
                    let repeat = repeats
                        .entry((from.min(to), from.max(to)))
                        .and_modify(|it| *it += 1)
                        .or_insert(0);
                    let (path, middle) = curve(places[from], places[to], *repeat);
                    (path, middle, edge.label.as_str())
                };
                let edges = edges.iter().map(edge).collect();
                let nodes = places.into_iter().zip(nodes.iter().map(String::as_str)).collect();
                Some(Self::Graph(Graph { size, nodes, edges, directed: *directed }))
            }
            _ => None,
        }
    }
}

fn circle(count: usize) -> Vec<Point> {
    let radius = (count as f64 * CELL / TAU).max(CELL * 0.9);
    let place = |index: usize| {
        let (sine, cosine) = (TAU * index as f64 / count as f64).sin_cos();
        [CELL + radius * (1.0 + sine), CELL + radius * (1.0 - cosine)].map(f64::round)
    };
    (0..count).map(place).collect()
}

/// Each node below its parent and over the middle of its leaves, if the graph is a forest.
fn layers(count: usize, edges: &[Edge]) -> Option<Vec<Point>> {
    fn hang(
        node: usize,
        depth: f64,
        edges: &[Edge],
        leaves: &mut f64,
        places: &mut [Option<Point>],
    ) {
        let first = *leaves;
        places[node] = Some([0.0; 2]);
        for edge in edges.iter().filter(|edge| edge.ends.contains(&node)) {
            let other = edge.ends[0] + edge.ends[1] - node;
            if places[other].is_none() {
                hang(other, depth + 1.0, edges, leaves, places);
            }
        }
        *leaves = leaves.max(first + 1.0);
        places[node] = Some([(first + *leaves + 1.0) / 2.0 * CELL, depth * CELL]);
    }
    let (mut places, mut leaves, mut roots) = (vec![None; count], 0.0, 0);
    while let Some(root) = places.iter().position(Option::is_none) {
        hang(root, 1.0, edges, &mut leaves, &mut places);
        roots += 1;
    }
    (edges.len() + roots == count).then(|| places.into_iter().flatten().collect())
}

/// An edge from rim to rim, and its middle. Each `repeat` of a pair bends further out.
fn curve(from: Point, to: Point, repeat: u8) -> (String, Point) {
    let ([x, y], repeat) = (from, f64::from(repeat));
    if from == to {
        let (top, reach) = (y - RADIUS + 2.0, 34.0 + 10.0 * repeat);
        let path = format!("M{} {top}c-20 -{reach} 36 -{reach} 16 0", x - 8.0);
        return (path, [x, top - reach * 0.75]);
    }
    let along = [to[0] - x, to[1] - y];
    let bend = 36.0 * repeat / along[0].hypot(along[1]);
    let control = [x + along[0] / 2.0 + along[1] * bend, y + along[1] / 2.0 - along[0] * bend];
    let [[start_x, start_y], [end_x, end_y]] = [from, to].map(|end| {
        let towards = [control[0] - end[0], control[1] - end[1]];
        [0, 1]
            .map(|axis| (end[axis] + towards[axis] * RADIUS / towards[0].hypot(towards[1])).round())
    });
    let path = format!("M{start_x} {start_y}Q{:.0} {:.0} {end_x} {end_y}", control[0], control[1]);
    // Off centre, so that the labels of edges that cross in the middle stay apart.
    (path, [0, 1].map(|axis| (0.36 * from[axis] + 0.48 * control[axis] + 0.16 * to[axis]).round()))
}
