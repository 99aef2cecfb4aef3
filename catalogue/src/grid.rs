//! A grid of ASCII symbols, whose cells are numbered row by row, and the ways to move on it.

use std::ops::{Index, IndexMut};

use banrye_shape::Instance;

/// A change of row and of column.
pub type Step = (isize, isize);

pub const UP: Step = (-1, 0);
pub const DOWN: Step = (1, 0);
pub const LEFT: Step = (0, -1);
pub const RIGHT: Step = (0, 1);
pub const FOUR: [Step; 4] = [UP, DOWN, LEFT, RIGHT];

#[derive(Clone, PartialEq)]
pub struct Grid {
    pub rows: usize,
    pub columns: usize,
    pub cells: Vec<u8>,
}

impl Grid {
    pub fn filled((rows, columns): (usize, usize), symbol: u8) -> Self {
        Self { rows, columns, cells: vec![symbol; rows * columns] }
    }

    /// Letters stay as they are, a number below 10 becomes its digit, and -1 becomes `-`.
    pub fn read(input: &Instance, name: &str) -> Self {
        let symbol = |&value: &i64| match value {
            ..0 => b'-',
            0..10 => b'0' + value as u8,
            _ => value as u8,
        };
        let (rows, cells) =
            (input.grid(name).len(), Vec::from_iter(input.list(name).iter().map(symbol)));
        Self { rows, columns: cells.len() / rows, cells }
    }

    pub fn at(&self, row: usize, column: usize) -> usize {
        row * self.columns + column
    }

    /// A cell's row and column.
    pub fn place(&self, at: usize) -> (usize, usize) {
        (at / self.columns, at % self.columns)
    }

    /// The bottom-right cell.
    pub fn last(&self) -> usize {
        self.cells.len() - 1
    }

    pub fn all(&self, symbol: u8) -> impl Iterator<Item = usize> + Clone {
        (0..self.cells.len()).filter(move |&at| self[at] == symbol)
    }

    /// The first cell with a symbol that the problem promises.
    pub fn find(&self, symbol: u8) -> usize {
        self.all(symbol).next().expect("the shape demands this symbol")
    }

    /// A copy with a symbol on some cells.
    pub fn with(&self, places: impl IntoIterator<Item = usize>, symbol: u8) -> Self {
        let mut copy = self.clone();
        places.into_iter().for_each(|at| copy[at] = symbol);
        copy
    }

    /// The same cells, as a program reads them that takes the width for the height.
    pub fn with_sides_swapped(self) -> Self {
        Self { rows: self.columns, columns: self.rows, ..self }
    }

    pub fn step(&self, at: usize, (down, right): Step) -> Option<usize> {
        let (row, column) = self.place(at);
        let row = row.checked_add_signed(down).filter(|&row| row < self.rows)?;
        Some(self.at(row, column.checked_add_signed(right).filter(|&it| it < self.columns)?))
    }

    pub fn around(
        &self,
        at: usize,
        steps: impl IntoIterator<Item = Step>,
    ) -> impl Iterator<Item = usize> {
        steps.into_iter().filter_map(move |step| self.step(at, step))
    }

    /// The cells one step away that hold a symbol.
    pub fn onto(
        &self,
        symbol: u8,
        at: usize,
        steps: impl IntoIterator<Item = Step>,
    ) -> impl Iterator<Item = usize> {
        self.around(at, steps).filter(move |&to| self[to] == symbol)
    }

    /// The cells in one direction, up to the edge.
    pub fn ray(&self, at: usize, step: Step) -> impl Iterator<Item = usize> {
        std::iter::successors(self.step(at, step), move |&at| self.step(at, step))
    }

    /// Steps as Python takes them with no lower bound, where -1 is the far side. The second number
    /// has a bit for each of the row and the column, if it is negative.
    pub fn wrapping(
        &self,
        (at, signs): (usize, usize),
        steps: [Step; 4],
    ) -> impl Iterator<Item = (usize, usize)> {
        let (row, column) = self.place(at);
        let moved = |index: usize, is_negative: bool, by: isize, side: usize| {
            let (index, side) = (index as isize + by, side as isize);
            let index = if is_negative { index - side } else { index };
            (-side..side).contains(&index).then(|| (index.rem_euclid(side) as usize, index < 0))
        };
        steps.into_iter().filter_map(move |(down, right)| {
            let (row, above) = moved(row, signs & 1 != 0, down, self.rows)?;
            let (column, before) = moved(column, signs & 2 != 0, right, self.columns)?;
            Some((self.at(row, column), usize::from(above) | usize::from(before) << 1))
        })
    }
}

impl Index<usize> for Grid {
    type Output = u8;

    fn index(&self, at: usize) -> &u8 {
        &self.cells[at]
    }
}

impl IndexMut<usize> for Grid {
    fn index_mut(&mut self, at: usize) -> &mut u8 {
        &mut self.cells[at]
    }
}
