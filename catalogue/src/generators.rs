//! What an `inputs.rs` imports: random lists, grids and graphs, and their text.

use std::collections::HashSet;
use std::ops::RangeInclusive;

pub use banrye_core::Rng;
pub use banrye_shape::{Extras, Instance};
pub use itertools::Itertools;
pub use serde_json::json;

pub use crate::grid::{FOUR, Grid};
pub use crate::solving::{line, lines};

/// So many numbers from a range.
pub fn drawn(count: usize, range: RangeInclusive<i64>, rng: &mut Rng) -> Vec<i64> {
    (0..count).map(|_| rng.between(range.clone())).collect()
}

/// A grid of numbers from a range.
pub fn drawn_grid(
    (rows, columns): (usize, usize),
    range: RangeInclusive<i64>,
    rng: &mut Rng,
) -> Vec<Vec<i64>> {
    (0..rows).map(|_| drawn(columns, range.clone(), rng)).collect()
}

/// So many different cells, or all that there are. Rows and columns count from 1.
pub fn places((rows, columns): (usize, usize), count: usize, rng: &mut Rng) -> Vec<[usize; 2]> {
    let all = (1..=rows).cartesian_product(1..=columns).map(Into::into);
    shuffled(all, rng).into_iter().take(count).collect()
}

/// A word of these ASCII letters.
pub fn word(length: usize, letters: &str, rng: &mut Rng) -> String {
    (0..length).map(|_| char::from(rng.pick(letters.as_bytes()))).collect()
}

pub fn shuffled<T>(items: impl IntoIterator<Item = T>, rng: &mut Rng) -> Vec<T> {
    let mut items = Vec::from_iter(items);
    rng.shuffle(&mut items);
    items
}

/// A height and a width, of which one is `size` and the other at least `least`.
pub fn sides(size: usize, least: usize, rng: &mut Rng) -> (usize, usize) {
    let other = if rng.percent(30) { size } else { rng.within(least..=size) };
    if rng.percent(50) { (size, other) } else { (other, size) }
}

impl Grid {
    /// Puts a symbol on a share of the cells, of up to `most` in a hundred.
    pub fn scattered(mut self, symbol: u8, most: usize, rng: &mut Rng) -> Self {
        let share = rng.within(most / 4..=most);
        self.cells.iter_mut().filter(|_| rng.percent(share)).for_each(|cell| *cell = symbol);
        self
    }

    /// Walls off every other row but for a gap at alternate ends, which leaves one long corridor.
    pub fn winding(mut self, wall: u8) -> Self {
        for (row, gap) in
            (1..self.rows - 1).step_by(2).zip([self.columns - 1, 0].into_iter().cycle())
        {
            let cells = self.cells[row * self.columns..][..self.columns].iter_mut().enumerate();
            cells.filter(|&(column, _)| column != gap).for_each(|(_, cell)| *cell = wall);
        }
        self
    }

    /// Puts each symbol on a cell of its own, as far as there are cells.
    pub fn dropped(mut self, symbols: &[u8], rng: &mut Rng) -> Self {
        let mut places = Vec::from_iter(0..self.cells.len());
        rng.shuffle(&mut places);
        places.into_iter().zip(symbols).for_each(|(at, &symbol)| self[at] = symbol);
        self
    }

    pub fn with_corners(&self, symbol: u8) -> Self {
        self.with([0, self.last()], symbol)
    }

    /// Changes one cell at a time to one of `symbols`, and keeps each change that does not lower the
    /// score, until it is `enough`. This finds grids that chance alone all but never gives.
    pub fn climbed(
        mut self,
        symbols: &[u8],
        enough: usize,
        score: impl Fn(&Self) -> Option<usize>,
        rng: &mut Rng,
    ) -> Self {
        const CELLS_SEARCHED: usize = 20_000;
        let mut best = score(&self);
        for _ in 0..CELLS_SEARCHED / self.cells.len() {
            let at = rng.below(self.cells.len());
            if best >= Some(enough) {
                break;
            } else if symbols.contains(&self[at]) {
                let changed = self.with([at], rng.pick(symbols));
                if changed != self
                    && let found = score(&changed)
                    && found >= best
                {
                    (self, best) = (changed, found);
                }
            }
        }
        self
    }

    /// Each row as a word.
    pub fn words(&self) -> Vec<String> {
        self.cells.chunks(self.columns).map(|row| String::from_utf8_lossy(row).into()).collect()
    }

    /// Each row as numbers.
    pub fn numbers(&self) -> Vec<Vec<i8>> {
        let number = |&cell: &u8| if cell == b'-' { -1 } else { (cell - b'0') as i8 };
        self.cells.chunks(self.columns).map(|row| row.iter().map(number).collect()).collect()
    }

    /// The height, the width, and the rows as words.
    pub fn text(&self) -> String {
        format!("{} {}\n{}", self.rows, self.columns, self.words().join("\n"))
    }

    /// The cells as numbers with spaces between them.
    pub fn spaced(&self) -> String {
        self.numbers().iter().map(|row| row.iter().join(" ")).join("\n")
    }
}

/// Different pairs of the nodes from 1 that connect them all, the smaller of each first. There are
/// `wanted` of them, or as near as there can be.
pub fn connected_edges(nodes: usize, wanted: usize, rng: &mut Rng) -> Vec<[usize; 2]> {
    let mut labels = Vec::from_iter(1..=nodes);
    rng.shuffle(&mut labels);
    let reach = rng.pick(&[2, 10, nodes]);
    let (mut edges, mut seen) = (Vec::new(), HashSet::new());
    while edges.len() < wanted.clamp(nodes - 1, nodes * (nodes - 1) / 2) {
        let (from, to) = match edges.len() + 1 {
            child if child < nodes => (child, child - 1 - rng.below(child.min(reach))),
            _ => (rng.below(nodes), rng.below(nodes)),
        };
        let edge = [labels[from].min(labels[to]), labels[from].max(labels[to])];
        edges.extend((from != to && seen.insert(edge)).then_some(edge));
    }
    rng.shuffle(&mut edges);
    edges
}

pub const HIDE_AND_SEEK: Extras =
    Extras { families: &[("near-a-double", near_a_double), ("far", far)], ..Extras::NONE };

/// The hider is a few steps from where some jumps lead, so passing it and walking back may pay.
fn near_a_double(size: usize, rng: &mut Rng) -> String {
    let start = (size >> rng.within(1..=4)) + rng.below(3);
    format!("{} {size}", start.min(size))
}

/// The seeker starts beyond the hider, and must walk all the way.
fn far(size: usize, rng: &mut Rng) -> String {
    format!("{size} {}", rng.below(size / 4 + 1))
}
