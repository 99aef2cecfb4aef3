//! The rules, once. Each field of [`Rules`] is a point at which learners go astray.

use banrye_core::Cutoff;
use banrye_search::Search;

use super::board::{Board, Cell, LARGEST_FISH, SHARK};

pub(super) const FIRST_SIZE: u32 = 2;
pub(super) const UP_LEFT_RIGHT_DOWN: [(i16, i16); 4] = [(-1, 0), (0, -1), (0, 1), (1, 0)];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Rules {
    pub(super) directions: [(i16, i16); 4],
    /// How many of the nearest fish take part in the tie-break, in the order met.
    pub(super) compared: usize,
    pub(super) column_first: bool,
    pub(super) passes_equal: bool,
    pub(super) eats_equal: bool,
    pub(super) walls: Walls,
    pub(super) nine: Nine,
    pub(super) growth: Growth,
    pub(super) joined_key: Option<JoinedKey>,
    /// Whether the hunt ends while edible fish are left out of reach.
    pub(super) gives_up: bool,
}

impl Rules {
    pub(super) const RIGHT: Self = Self {
        directions: UP_LEFT_RIGHT_DOWN,
        compared: usize::MAX,
        column_first: false,
        passes_equal: true,
        eats_equal: false,
        walls: Walls::Block,
        nine: Nine::Cleared,
        growth: Growth::ByCount,
        joined_key: None,
        gives_up: true,
    };

    /// The number of visited keys on a board.
    pub(super) fn keys(&self, side: usize) -> usize {
        self.joined_key.map_or(side * side, |_| 2 * digit_span(side).pow(2))
    }

    pub(super) fn key(&self, cell: Cell, side: usize) -> usize {
        let Some(key) = self.joined_key else { return cell.index(side) };
        let mut parts = [cell.row, cell.column].map(|part| usize::from(part) + key.origin);
        if key.column_first {
            parts.reverse();
        }
        // The digits behind a leading 1, which keeps "011" apart from "11".
        parts.into_iter().fold(1, |digits, part| digits * digit_span(part) + part)
    }

    /// The least rank wins a tie. `met` fish came before this one.
    pub(super) fn rank(&self, cell: Cell, met: usize) -> impl Ord + use<> {
        let Cell { row, column } = cell;
        (met >= self.compared, if self.column_first { (column, row) } else { (row, column) })
    }
}

/// 10 for a number of one digit, 100 for two, and so on.
fn digit_span(number: usize) -> usize {
    10usize.pow(number.max(1).ilog10() + 1)
}

/// What larger fish do to distances.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Walls {
    Block,
    Ignored,
    /// The right fish is chosen, but the time is as the crow flies.
    IgnoredInTime,
    /// Only reachable fish count, but they are compared as the crow flies.
    IgnoredIfReachable,
}

/// What becomes of the 9 that marks the start.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Nine {
    Cleared,
    Wall,
    /// It blocks a shark below size 9, and may be food for a larger one.
    Fish {
        edible: bool,
    },
    /// It never blocks, and is food for a shark above size 9.
    Bait,
    /// It moves with the shark, which finds itself at distance 0 once above size 9.
    Follows {
        ends_hunt: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Growth {
    ByCount,
    CountNeverReset,
    ByWeight,
    ByWeightWithCarry,
    ByExactWeight,
}

/// A visited key made by writing one coordinate after the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct JoinedKey {
    pub(super) column_first: bool,
    /// Whether rows and columns count from 0 or 1.
    pub(super) origin: usize,
    /// Whether a blocked cell is marked visited too.
    pub(super) marks_walls: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Meal {
    pub(super) at: Cell,
    pub(super) distance: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum End {
    Done,
    Endless,
    Cut(Cutoff),
}

/// The shark's size and its progress to the next.
#[derive(Clone, Copy, Debug)]
pub(super) struct Appetite {
    pub(super) size: u32,
    pub(super) eaten: u32,
}

impl Appetite {
    pub(super) const NEWBORN: Self = Self { size: FIRST_SIZE, eaten: 0 };

    pub(super) fn after(self, fish: u8, growth: Growth) -> Self {
        let by_count = matches!(growth, Growth::ByCount | Growth::CountNeverReset);
        let (size, eaten) = (self.size, self.eaten + if by_count { 1 } else { fish.into() });
        match growth {
            _ if eaten < size => Self { size, eaten },
            Growth::ByExactWeight if eaten > size => Self { size, eaten },
            Growth::CountNeverReset => Self { size: size + 1, eaten },
            Growth::ByWeightWithCarry => Self { size: size + 1, eaten: eaten - size },
            _ => Self { size: size + 1, eaten: 0 },
        }
    }
}

/// The board during a hunt.
#[derive(Clone)]
pub(super) struct Sea {
    pub(super) rules: Rules,
    pub(super) side: usize,
    pub(super) cells: Vec<u8>,
    pub(super) shark: Cell,
    pub(super) appetite: Appetite,
    /// Kept only for [`Walls::IgnoredIfReachable`].
    reachable: Option<Vec<bool>>,
}

impl Sea {
    pub(super) fn new(board: &Board, rules: Rules) -> Self {
        let (side, mut cells) = (board.side, board.cells.clone());
        cells[board.start] = if rules.nine == Nine::Cleared { 0 } else { SHARK };
        let shark = Cell::at(board.start, side);
        let mut sea =
            Self { rules, side, cells, shark, appetite: Appetite::NEWBORN, reachable: None };
        sea.survey();
        sea
    }

    pub(super) fn fish(&self, cell: Cell) -> u8 {
        self.cells[cell.index(self.side)]
    }

    pub(super) fn neighbours(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        let step = move |(down, right): (i16, i16)| Cell {
            row: cell.row.wrapping_add_signed(down),
            column: cell.column.wrapping_add_signed(right),
        };
        let inside = |cell: &Cell| usize::from(cell.row.max(cell.column)) < self.side;
        self.rules.directions.into_iter().map(step).filter(inside)
    }

    pub(super) fn blocks(&self, cell: Cell) -> bool {
        match (self.fish(cell), self.rules.nine) {
            (SHARK, Nine::Wall) => true,
            (SHARK, Nine::Bait | Nine::Follows { .. }) => false,
            (fish, _) => u32::from(fish) + u32::from(!self.rules.passes_equal) > self.appetite.size,
        }
    }

    pub(super) fn can_pass(&self, cell: Cell) -> bool {
        !self.blocks(cell) || matches!(self.rules.walls, Walls::Ignored | Walls::IgnoredIfReachable)
    }

    /// The cells that the search marks from this one.
    pub(super) fn moves(&self, from: Cell) -> impl Iterator<Item = Cell> {
        let marks_walls = self.rules.joined_key.is_some_and(|key| key.marks_walls);
        let allowed = move |&to: &Cell| self.can_pass(if marks_walls { from } else { to });
        self.neighbours(from).filter(allowed)
    }

    pub(super) fn is_food(&self, cell: Cell) -> bool {
        let fish = self.fish(cell);
        let is_fish = (1..=LARGEST_FISH).contains(&fish)
            || fish == SHARK
                && !matches!(self.rules.nine, Nine::Wall | Nine::Fish { edible: false });
        is_fish
            && u32::from(fish) < self.appetite.size + u32::from(self.rules.eats_equal)
            && self.reachable.as_ref().is_none_or(|reachable| reachable[cell.index(self.side)])
    }

    pub(super) fn food(&self) -> impl Iterator<Item = Cell> {
        let cells = (0..self.cells.len()).map(|index| Cell::at(index, self.side));
        cells.filter(|&cell| self.is_food(cell))
    }

    /// The meal at a cell that the search found `steps` away, unless that is the shark itself.
    pub(super) fn meal(&self, at: Cell, steps: usize) -> Option<Meal> {
        let straight = self.rules.walls == Walls::IgnoredInTime;
        let distance = if straight { self.shark.manhattan(at) } else { steps as u32 };
        (distance > 0).then_some(Meal { at, distance })
    }

    pub(super) fn eat(&mut self, at: Cell) {
        self.appetite = self.appetite.after(self.fish(at), self.rules.growth);
        self.cells[at.index(self.side)] = 0;
        if let Nine::Follows { .. } = self.rules.nine {
            self.cells.swap(self.shark.index(self.side), at.index(self.side));
        }
        self.shark = at;
        self.survey();
    }

    /// How the hunt ends once a search brings no meal.
    pub(super) fn end(&self) -> End {
        let eats_itself =
            self.rules.nine == Nine::Follows { ends_hunt: false } && self.is_food(self.shark);
        let waits = !self.rules.gives_up && self.food().next().is_some();
        if eats_itself || waits { End::Endless } else { End::Done }
    }

    fn survey(&mut self) {
        if self.rules.walls != Walls::IgnoredIfReachable {
            return;
        }
        let mut search = Search::dense([self.cells.len()], |cell: &Cell| [cell.index(self.side)]);
        search.explore(self.shark, |&cell, next| {
            self.neighbours(cell).filter(|&to| !self.blocks(to)).for_each(|to| next.push((), to));
        });
        let mut reachable = vec![false; self.cells.len()];
        search.layers().flatten().for_each(|cell| reachable[cell.index(self.side)] = true);
        self.reachable = Some(reachable);
    }
}
