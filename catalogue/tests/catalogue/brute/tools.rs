//! Boards as maps and searches as repeated improvement: slow, and too plain to be wrong.

use std::collections::{BTreeMap, BTreeSet};

pub type Cell = (i64, i64);
pub type Cells = BTreeSet<Cell>;
pub type Board = BTreeMap<Cell, char>;

pub const SIDES: [Cell; 4] = [(1, 0), (0, -1), (0, 1), (-1, 0)];

pub fn numbers(text: &str) -> Vec<i64> {
    text.split_whitespace().map(|word| word.parse().unwrap()).collect()
}

/// Spaces are passed over, and -1 becomes `-`.
pub fn board(rows: &[impl AsRef<str>]) -> Board {
    let mut board = Board::new();
    for (y, row) in (0..).zip(rows) {
        let row = row.as_ref().replace("-1", "-").replace(' ', "");
        board.extend((0..).zip(row.chars()).map(|(x, symbol)| ((y, x), symbol)));
    }
    board
}

pub fn holding(board: &Board, symbols: &str) -> Cells {
    board.keys().copied().filter(|cell| symbols.contains(board[cell])).collect()
}

pub fn only(board: &Board, symbol: &str) -> Cell {
    let found = holding(board, symbol);
    assert_eq!(found.len(), 1);
    *found.first().unwrap()
}

pub fn corner(board: &Board) -> Cell {
    *board.keys().last().unwrap()
}

pub fn plus(cell: Cell, step: Cell) -> Cell {
    (cell.0 + step.0, cell.1 + step.1)
}

pub fn around(cell: Cell) -> impl Iterator<Item = Cell> {
    SIDES.into_iter().map(move |step| plus(cell, step))
}

/// The least cost of every state that can be reached. `next` gives each move with its own cost.
pub fn costs<S: Ord + Copy, I: IntoIterator<Item = (S, i64)>>(
    start: S,
    next: impl Fn(S) -> I,
) -> BTreeMap<S, i64> {
    let (mut best, mut improved) = (BTreeMap::from([(start, 0)]), BTreeSet::from([start]));
    while !improved.is_empty() {
        for from in std::mem::take(&mut improved) {
            for (to, cost) in next(from) {
                if best.get(&to).is_none_or(|&known| best[&from] + cost < known) {
                    best.insert(to, best[&from] + cost);
                    improved.insert(to);
                }
            }
        }
    }
    best
}

pub fn distances<S: Ord + Copy, I: IntoIterator<Item = S>>(
    start: S,
    next: impl Fn(S) -> I,
) -> BTreeMap<S, i64> {
    costs(start, |from| next(from).into_iter().map(|to| (to, 1)))
}

pub fn least<S>(costs: BTreeMap<S, i64>, is_goal: impl Fn(S) -> bool) -> Option<i64> {
    costs.into_iter().filter_map(|(state, cost)| is_goal(state).then_some(cost)).min()
}

pub fn walk(open: &Cells, start: Cell) -> BTreeMap<Cell, i64> {
    distances(start, |cell| around(cell).filter(|to| open.contains(to)))
}

pub fn groups(cells: &Cells) -> BTreeSet<Cells> {
    cells.iter().map(|&cell| walk(cells, cell).into_keys().collect()).collect()
}

/// The cells on a shortest path between the corners.
pub fn cells_across(board: &Board, open: &Cells) -> Option<i64> {
    assert!(open.contains(&(0, 0)) && open.contains(&corner(board)));
    walk(open, (0, 0)).get(&corner(board)).map(|steps| steps + 1)
}
