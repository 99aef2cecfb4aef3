//! The board before the hunt.

pub(super) const LARGEST_FISH: u8 = 6;
/// How the input writes the shark.
pub(super) const SHARK: u8 = 9;

/// A place on the board. The derived order is the tie-break: top row, then left column.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[repr(align(4))]
pub(super) struct Cell {
    pub(super) row: u16,
    pub(super) column: u16,
}

impl Cell {
    pub(super) fn at(index: usize, side: usize) -> Self {
        Self { row: (index / side) as u16, column: (index % side) as u16 }
    }

    pub(super) fn index(self, side: usize) -> usize {
        usize::from(self.row) * side + usize::from(self.column)
    }

    pub(super) fn manhattan(self, other: Self) -> u32 {
        u32::from(self.row.abs_diff(other.row) + self.column.abs_diff(other.column))
    }
}

/// A square of fish sizes, 0 for water, and one shark, which stands on water.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Board {
    pub(super) side: usize,
    pub(super) cells: Vec<u8>,
    pub(super) start: usize,
}

impl Board {
    pub(super) fn new(side: usize, mut cells: Vec<u8>, start: usize) -> Self {
        cells[start] = 0;
        Self { side, cells, start }
    }

    /// The indices of the cells with a fish.
    pub(super) fn fish(&self) -> impl Iterator<Item = usize> {
        (0..self.cells.len()).filter(|&index| self.cells[index] != 0)
    }

    /// The side, then each row after a `row_break`.
    pub(super) fn write(&self, row_break: char) -> String {
        let mut text = self.side.to_string();
        text.reserve(2 * self.cells.len() + 1);
        for (row, cells) in self.cells.chunks(self.side).enumerate() {
            for (column, &size) in cells.iter().enumerate() {
                let is_start = row * self.side + column == self.start;
                text.push(if column == 0 { row_break } else { ' ' });
                text.push(char::from(b'0' + if is_start { SHARK } else { size }));
            }
        }
        text
    }
}
