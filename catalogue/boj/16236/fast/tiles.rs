//! Sets of cells as 8 × 8 tiles, one `u64` each.
//!
//! Bit `8 × row + column` of a tile is that cell, so the lowest set bit wins the tie-break. A border
//! of empty tiles surrounds the board, which saves the checks at its edges.

use multiversion::multiversion;

use super::super::board::{Board, Cell};

/// The leftmost column of a tile.
pub(super) const LEFT: u64 = 0x0101_0101_0101_0101;

/// A cell, counted from the corner of the border. The derived order is the tie-break.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Point {
    pub(super) row: usize,
    pub(super) column: usize,
}

impl Point {
    #[inline(always)]
    pub(super) fn bit(self) -> usize {
        self.row % 8 * 8 + self.column % 8
    }

    /// The cell at `bit` of an 8 × 8 square with this top-left corner.
    #[inline(always)]
    pub(super) fn plus(self, bit: u32) -> Self {
        Self { row: self.row + bit as usize / 8, column: self.column + bit as usize % 8 }
    }
}

impl From<Cell> for Point {
    fn from(cell: Cell) -> Self {
        Self { row: usize::from(cell.row) + 8, column: usize::from(cell.column) + 8 }
    }
}

impl From<Point> for Cell {
    #[inline(always)]
    fn from(point: Point) -> Self {
        Self { row: (point.row - 8) as u16, column: (point.column - 8) as u16 }
    }
}

#[derive(Clone)]
pub(super) struct Tiles {
    /// Tiles per row and per column, with the border.
    pub(super) width: usize,
    pub(super) words: Vec<u64>,
}

impl Tiles {
    #[inline(always)]
    pub(super) fn index(&self, point: Point) -> usize {
        point.row / 8 * self.width + point.column / 8
    }

    #[inline(always)]
    pub(super) fn has(&self, point: Point) -> bool {
        self.words[self.index(point)] >> point.bit() & 1 == 1
    }

    #[inline(always)]
    pub(super) fn remove(&mut self, point: Point) {
        let index = self.index(point);
        self.words[index] &= !(1 << point.bit());
    }

    pub(super) fn is_empty(&self) -> bool {
        self.words.iter().all(|&word| word == 0)
    }
}

/// The three bits of every cell's size, as three sets. Cells off the board have size 7.
pub(super) struct Sizes([Tiles; 3]);

impl Sizes {
    pub(super) fn new(board: &Board) -> Self {
        let width = board.side.div_ceil(8) + 2;
        let mut planes = [(); 3].map(|()| Tiles { width, words: vec![!0; width * width] });
        for (number, rows) in board.cells.chunks(8 * board.side).enumerate() {
            let band = (number + 1) * width + 1..(number + 2) * width - 1;
            slice_band(
                rows,
                board.side,
                planes.each_mut().map(|plane| &mut plane.words[band.clone()]),
            );
        }
        Self(planes)
    }

    pub(super) fn remove(&mut self, point: Point) {
        self.0.iter_mut().for_each(|plane| plane.remove(point));
    }

    /// The cells whose size is from `least` to `most`.
    pub(super) fn between(&self, least: u32, most: u32) -> Tiles {
        let mut words = vec![0; self.0[0].words.len()];
        select_all(self, least, most, &mut words);
        Tiles { width: self.0[0].width, words }
    }

    /// Whether some fish is larger than `size`.
    pub(super) fn any_above(&self, size: u32) -> bool {
        self.select(size + 1, 6).any(|word| word != 0)
    }

    #[inline(always)]
    fn select(&self, least: u32, most: u32) -> impl Iterator<Item = u64> {
        // A comparison of 64 three-bit numbers at once, from the lowest bit up.
        let at_least = |bits: [u64; 3], bound: u32| {
            (0..3).fold(!0, |so_far: u64, place| {
                let (bit, wanted) = (bits[place], u64::from(bound >> place & 1).wrapping_neg());
                bit & so_far | (bit | so_far) & !wanted
            })
        };
        let [ones, twos, fours] = self.0.each_ref().map(|plane| &plane.words);
        let tiles = ones.iter().zip(twos).zip(fours).map(|((&one, &two), &four)| [one, two, four]);
        tiles.map(move |bits| at_least(bits, least) & !at_least(bits, most + 1))
    }
}

#[multiversion(targets("x86_64+avx2"))]
fn select_all(sizes: &Sizes, least: u32, most: u32, words: &mut [u64]) {
    words.iter_mut().zip(sizes.select(least, most)).for_each(|(word, cells)| *word = cells);
}

/// Clears the bits that up to eight rows of sizes lack, in a row of full tiles for each of the three.
#[multiversion(targets("x86_64+avx2"))]
fn slice_band(rows: &[u8], side: usize, mut planes: [&mut [u64]; 3]) {
    for (row, sizes) in rows.chunks_exact(side).enumerate() {
        let (eights, rest) = sizes.as_chunks();
        let mut last = [7; 8];
        last[..rest.len()].copy_from_slice(rest);
        for (bit, tiles) in planes.iter_mut().enumerate() {
            let clear =
                |tile: &mut u64, eight| *tile ^= (!u64::from_le_bytes(eight) >> bit & LEFT) << row;
            tiles.iter_mut().zip(eights).for_each(|(tile, &eight)| clear(tile, eight));
            tiles.get_mut(eights.len()).into_iter().for_each(|tile| clear(tile, last));
        }
    }
    // That left each column in a byte; three swaps across the diagonal put each row in one.
    for tiles in planes {
        for tile in tiles {
            for (shift, mask) in
                [(7, 0x00aa_00aa_00aa_00aa), (14, 0x0000_cccc_0000_cccc), (28, 0xf0f0_f0f0)]
            {
                let swapped = (*tile ^ *tile >> shift) & mask;
                *tile ^= swapped ^ swapped << shift;
            }
        }
    }
}
