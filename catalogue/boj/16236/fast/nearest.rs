//! The nearest fish in open water, where the distance is the Manhattan distance.

use std::hint::select_unpredictable;

use super::tiles::{LEFT, Point, Tiles};

/// `WITHIN[cell][distance]` is the set of a tile's cells at most that far from `cell`.
static WITHIN: [[u64; 16]; 64] = {
    let mut table = [[0; 16]; 64];
    let mut entry: usize = 0;
    while entry < 64 * 64 {
        let (from, to) = (entry / 64, entry % 64);
        let mut distance = (from / 8).abs_diff(to / 8) + (from % 8).abs_diff(to % 8);
        while distance < 16 {
            table[from][distance] |= 1 << to;
            distance += 1;
        }
        entry += 1;
    }
    table
};

/// The shark's surroundings as one word, with the shark at row 3, column 3. Most meals are in it.
pub(super) struct Window {
    corner: Point,
    fish: u64,
    shark: u32,
}

impl Window {
    const MIDDLE: u32 = 3 * 8 + 3;
    /// It holds every cell this near the middle.
    pub(super) const REACH: usize = 3;

    /// The shark's own cell counts as empty.
    #[inline(always)]
    pub(super) fn around(food: &Tiles, shark: Point) -> Self {
        let corner = Point { row: shark.row - Self::REACH, column: shark.column - Self::REACH };
        let (index, down, right) = (food.index(corner), corner.row % 8 * 8, corner.column % 8);
        let tiles = &food.words[index..index + food.width + 2];
        let stacked = |at: usize| tiles[at] >> down | tiles[at + food.width] << 1 << (63 - down);
        let from_left = LEFT * (0xff >> right);
        let fish = stacked(0) >> right & from_left | stacked(1) << (8 - right) & !from_left;
        Self { corner, fish: fish & !(1 << Self::MIDDLE), shark: Self::MIDDLE }
    }

    /// Eats a fish beside the shark. Good for [`Self::REACH`] calls.
    #[inline(always)]
    pub(super) fn step(&mut self) -> Option<Point> {
        // The four cells round bit 8.
        const CROSS: u64 = 1 | 1 << 7 | 1 << 9 | 1 << 16;
        let beside = self.fish & CROSS.rotate_left(self.shark.wrapping_sub(8));
        (beside != 0).then(|| {
            self.shark = beside.trailing_zeros();
            self.fish ^= beside & beside.wrapping_neg();
            self.corner.plus(self.shark)
        })
    }

    /// Whether every cell of the rows below the middle has a fish.
    #[inline(always)]
    pub(super) fn is_full_below(&self) -> bool {
        self.fish.leading_ones() >= 32
    }

    /// The nearest fish two or three steps from the middle, and its distance.
    #[inline(always)]
    pub(super) fn hop(&self) -> Option<(Point, u32)> {
        let [two, three] =
            [2, 3].map(|distance| self.fish & WITHIN[Self::MIDDLE as usize][distance]);
        let ring = select_unpredictable(two != 0, two, three);
        (three != 0).then(|| (self.corner.plus(ring.trailing_zeros()), 2 + u32::from(two == 0)))
    }
}

/// The nearest fish anywhere. Looks at squares of tiles, wider and wider, until nothing outside
/// the square can be as near as the best inside it.
#[inline(always)]
pub(super) fn anywhere(food: &Tiles, shark: Point) -> Option<(Point, u32)> {
    let (middle_row, middle_column, last) = (shark.row / 8, shark.column / 8, food.width - 1);
    let margin = [shark.row % 8, shark.column % 8].map(|at| at.min(7 - at));
    let margin = margin[0].min(margin[1]);
    let mut best = in_tile(food, shark, middle_row, middle_column);
    for reach in 1..food.width {
        if best >> 32 <= (8 * (reach - 1) + margin) as u64 {
            break;
        }
        let span = |middle: usize| middle.saturating_sub(reach)..last.min(middle + reach) + 1;
        for row in span(middle_row) {
            if row.abs_diff(middle_row) == reach {
                for column in span(middle_column) {
                    best = best.min(in_tile(food, shark, row, column));
                }
            } else {
                for column in [middle_column.saturating_sub(reach), last.min(middle_column + reach)]
                {
                    best = best.min(in_tile(food, shark, row, column));
                }
            }
        }
    }
    let at = Point { row: (best >> 16 & 0xffff) as usize, column: (best & 0xffff) as usize };
    (best != u64::MAX).then_some((at, (best >> 32) as u32))
}

/// The nearest fish of one tile as distance, row and column packed to compare as one number.
#[inline(always)]
fn in_tile(food: &Tiles, shark: Point, row: usize, column: usize) -> u64 {
    let fish = food.words[row * food.width + column];
    if fish == 0 {
        return u64::MAX;
    }
    // Every shortest way into the tile can pass through its cell nearest the shark.
    let corner = Point { row: 8 * row, column: 8 * column };
    let entry = Point {
        row: shark.row.max(corner.row).min(corner.row + 7),
        column: shark.column.max(corner.column).min(corner.column + 7),
    };
    let within = &WITHIN[entry.bit()];
    let inside = within.iter().filter(|&&disc| fish & disc == 0).count();
    let at = corner.plus((fish & within[inside % 16]).trailing_zeros());
    let distance = shark.row.abs_diff(entry.row) + shark.column.abs_diff(entry.column) + inside;
    (distance as u64) << 32 | (at.row as u64) << 16 | at.column as u64
}
