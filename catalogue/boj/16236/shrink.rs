//! Simpler boards: fewer rows and columns first, then fewer fish, then smaller ones.

use std::ops::Range;

use banrye_core::Rng;

use super::board::{Board, LARGEST_FISH};

/// Up to this many fish or rows, edits are also tried in pairs.
const FEW: usize = 8;

pub(super) fn simpler(board: &Board) -> Vec<Board> {
    let side = board.side;
    let fish: Vec<usize> = board.fish().collect();
    let resize = |chosen: &[usize], size: &dyn Fn(u8) -> u8| {
        let mut board = board.clone();
        chosen.iter().for_each(|&index| board.cells[index] = size(board.cells[index]));
        board
    };
    let mut boards = Vec::new();
    for cut in halvings(side / 2) {
        let ends = [0..cut, side - cut..side];
        for rows in &ends {
            boards.extend(ends.iter().filter_map(|columns| without(board, rows, columns)));
        }
    }
    let groups = || halvings(fish.len()).flat_map(|length| fish.chunks(length));
    boards.extend(groups().map(|group| resize(group, &|_| 0)));
    // With many fish, these are many and slow to run, and seldom fail; they wait their turn.
    for (row, column) in (0..side * side).map(|index| (index / side, index % side)) {
        if side <= FEW || fish.len() <= 2 * FEW || row == column {
            boards.extend(without(board, &(row..row + 1), &(column..column + 1)));
        }
    }
    boards.extend(groups().map(|group| resize(group, &|_| 1)));
    boards.extend(groups().map(|group| resize(group, &|size| size.min(3))));
    boards.extend(fish.iter().map(|&index| resize(&[index], &|size| size - 1)));
    if fish.len() <= FEW {
        for (number, &first) in fish.iter().enumerate() {
            boards.extend(fish[..number].iter().map(|&second| resize(&[first, second], &|_| 0)));
        }
    }
    boards
}

/// One cell is changed, or two near ones are swapped, or the shark moves.
pub(super) fn nudged(board: &Board, rng: &mut Rng) -> Board {
    let (side, mut cells) = (board.side, board.cells.clone());
    let at = rng.below(cells.len());
    match rng.below(16) {
        0 => return Board::new(side, cells, at),
        1..8 => cells.swap(at, (at + rng.pick(&[1, side - 1, side, side + 1])) % (side * side)),
        _ => cells[at] = rng.pick(&[0, 0, 0, 1, 2, 3, 4, 5, 6, 6]),
    }
    Board::new(side, cells, board.start)
}

fn halvings(from: usize) -> impl Iterator<Item = usize> {
    std::iter::successors((from > 0).then_some(from), |&length| (length > 1).then_some(length / 2))
}

/// The board less as many rows as columns, unless the shark is on one of them.
fn without(board: &Board, rows: &Range<usize>, columns: &Range<usize>) -> Option<Board> {
    let stays = |index: &usize| {
        !rows.contains(&(index / board.side)) && !columns.contains(&(index % board.side))
    };
    let kept = || (0..board.cells.len()).filter(stays);
    let start = kept().position(|index| index == board.start)?;
    Some(Board::new(
        board.side - rows.len(),
        kept().map(|index| board.cells[index]).collect(),
        start,
    ))
}

/// Every board of a side, by number of fish and then by their total size.
pub(super) fn all_boards(side: usize) -> impl Iterator<Item = Board> {
    let others = side * side - 1;
    let weights = (0..=others)
        .flat_map(|fish| (fish..=fish * usize::from(LARGEST_FISH)).map(move |total| (fish, total)));
    weights.flat_map(move |(fish, total)| fillings(others, fish, total)).flat_map(move |filling| {
        (0..=others).map(move |start| {
            let mut cells = filling.clone();
            cells.insert(start, 0);
            Board::new(side, cells, start)
        })
    })
}

/// Every way to put `fish` fish of this `total` size into `cells` cells.
fn fillings(cells: usize, fish: usize, total: usize) -> Box<dyn Iterator<Item = Vec<u8>>> {
    if fish > cells || total < fish || total > fish * usize::from(LARGEST_FISH) {
        return Box::new(std::iter::empty());
    } else if fish == 0 {
        return Box::new(std::iter::once(vec![0; cells]));
    }
    Box::new((0..=LARGEST_FISH.min(total.min(255) as u8)).flat_map(move |last| {
        fillings(cells - 1, fish - usize::from(last > 0), total - usize::from(last)).map(
            move |mut filling| {
                filling.push(last);
                filling
            },
        )
    }))
}
