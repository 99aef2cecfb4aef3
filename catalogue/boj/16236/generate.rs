//! Families of boards. A released family never changes: the same seed gives the same board for good.

use banrye_core::Rng;

use super::board::{Board, Cell, LARGEST_FISH};

type Family = (&'static str, fn(usize, &mut Rng) -> Board);

pub(super) const FAMILIES: [Family; 11] = [
    ("random", |side, rng| {
        let (percent, largest) = (rng.within(10..=100), rng.pick(&[2, 3, 4, 6, 6]));
        scatter(side, percent, largest, rng)
    }),
    ("dense", |side, rng| nursery(scatter(side, 90, 6, rng), rng)),
    ("medium", |side, rng| nursery(scatter(side, 30, 6, rng), rng)),
    ("sparse", sparse),
    ("feast", feast),
    ("maze", maze),
    ("corridor", corridor),
    ("ties", ties),
    ("unreachable", unreachable),
    ("far-apart", far_apart),
    ("no-fish", no_fish),
];

/// The 20 fish that bring a shark to size 7, each as large as it can be.
const GROWTH_DIET: [u8; 20] = [1, 1, 2, 2, 2, 3, 3, 3, 3, 4, 4, 4, 4, 4, 5, 5, 5, 5, 5, 5];

fn scatter(side: usize, percent: usize, largest: usize, rng: &mut Rng) -> Board {
    let mut cell = |_| if rng.percent(percent) { rng.within(1..=largest) as u8 } else { 0 };
    let cells = (0..side * side).map(&mut cell).collect();
    Board::new(side, cells, rng.below(side * side))
}

fn place(board: &mut Board, index: usize, fish: u8) {
    if index != board.start {
        board.cells[index] = fish;
    }
}

/// The cells at most `radius` steps from the shark, with their distances, in reading order.
fn around(board: &Board, radius: usize) -> Vec<(usize, usize)> {
    let (side, shark) = (board.side, Cell::at(board.start, board.side));
    let span = |middle: u16| {
        usize::from(middle).saturating_sub(radius)..side.min(usize::from(middle) + radius + 1)
    };
    let square =
        span(shark.row).flat_map(|row| span(shark.column).map(move |column| row * side + column));
    let measured = square.map(|index| (index, shark.manhattan(Cell::at(index, side)) as usize));
    measured.filter(|&(_, distance)| distance <= radius).collect()
}

/// Makes the fish near the shark small, so that it is not walled in at birth.
fn nursery(mut board: Board, rng: &mut Rng) -> Board {
    for (index, distance) in around(&board, 3.min(board.side / 2)) {
        board.cells[index] = board.cells[index].min(rng.within(1..=distance.max(1)) as u8);
    }
    board
}

/// One fish in a hundred cells; on a small board, a handful.
fn sparse(side: usize, rng: &mut Rng) -> Board {
    let mut board = scatter(side, 1, 6, rng);
    for _ in 0..rng.within(1..=8) {
        place(&mut board, rng.below(side * side), rng.pick(&[1, 1, 1, 2, 2, 3]));
    }
    board
}

/// The shark grows to the end and eats everything.
fn feast(side: usize, rng: &mut Rng) -> Board {
    let mut board = scatter(side, rng.pick(&[60, 90, 100, 100]), rng.pick(&[1, 2, 6, 6]), rng);
    let mut near = around(&board, 6);
    near.sort_by_key(|&(_, distance)| distance);
    for (&(index, _), largest) in near[1..].iter().zip(GROWTH_DIET) {
        board.cells[index] = rng.within(1..=largest.into()) as u8;
    }
    board
}

/// Winding passages between walls of the largest fish, with food in a few of them.
fn maze(side: usize, rng: &mut Rng) -> Board {
    let rooms = side.div_ceil(2);
    let room = |rng: &mut Rng| 2 * (rng.below(rooms) * side + rng.below(rooms));
    let mut board = Board::new(side, vec![LARGEST_FISH; side * side], room(rng));
    let mut trail = vec![board.start];
    while let Some(&here) = trail.last() {
        let (row, column) = (here / side, here % side);
        let exits = [
            (row >= 2).then(|| here - 2 * side),
            (column >= 2).then(|| here - 2),
            (column + 2 < side).then_some(here + 2),
            (row + 2 < side).then_some(here + 2 * side),
        ];
        let unseen = || exits.into_iter().flatten().filter(|&next| board.cells[next] != 0);
        let choice = rng.below(unseen().count().max(1));
        let next = unseen().nth(choice);
        match next {
            Some(next) => {
                (board.cells[next], board.cells[here.midpoint(next)]) = (0, 0);
                trail.push(next);
            }
            None => drop(trail.pop()),
        }
    }
    let meals = if side > 100 { 19 } else { rng.within(1..=side.min(20)) };
    GROWTH_DIET[..meals].iter().for_each(|&fish| place(&mut board, room(rng), fish));
    board
}

/// One snaking passage, with each size of food at the end opposite the size before.
fn corridor(side: usize, rng: &mut Rng) -> Board {
    let (transposed, flipped) = (rng.percent(50), rng.percent(50));
    let index = |row: usize, along: usize| {
        let column = if (row / 2).is_multiple_of(2) { along } else { side - 1 - along };
        let row = if flipped { side - 1 - row } else { row };
        if transposed { column * side + row } else { row * side + column }
    };
    let stretch = |row: usize| {
        (if row.is_multiple_of(2) { 0 } else { side - 1 }..side).map(move |along| (row, along))
    };
    let passage: Vec<_> =
        (0..side).flat_map(stretch).map(|(row, along)| index(row, along)).collect();
    let mut cells = vec![LARGEST_FISH; side * side];
    passage.iter().for_each(|&index| cells[index] = 0);

    let meals = rng.pick(&[1, 2, 5, 9, 14, 20, 20]).min(passage.len() / 2);
    let (far, near): (Vec<u8>, Vec<u8>) =
        GROWTH_DIET[..meals].iter().rev().partition(|&fish| fish % 2 == 1);
    passage.iter().rev().zip(&far).for_each(|(&index, &fish)| cells[index] = fish);
    passage.iter().zip(&near).for_each(|(&index, &fish)| cells[index] = fish);
    Board::new(side, cells, passage[near.len()])
}

/// Many fish at one distance, from some point of the ring on, and a few that make the choice count.
fn ties(side: usize, rng: &mut Rng) -> Board {
    let mut board = scatter(side, rng.pick(&[0, 5, 15]), 3, rng);
    let radius = rng.within(1..=side.min(40) - 1);
    let (ring, inside): (Vec<_>, Vec<_>) =
        around(&board, radius).into_iter().partition(|cell| cell.1 == radius);
    for (index, _) in inside {
        board.cells[index] = if board.cells[index] == 1 { 3 } else { board.cells[index] };
    }
    let (skipped, percent) = (rng.below(ring.len() * 2 / 3 + 1), rng.pick(&[50, 80, 100]));
    for (number, &(index, _)) in ring.iter().enumerate() {
        board.cells[index] = u8::from(number >= skipped && rng.percent(percent));
    }
    board
}

/// Food behind a wall that crosses the board.
fn unreachable(side: usize, rng: &mut Rng) -> Board {
    let mut board = scatter(side, rng.within(5..=50), 3, rng);
    let (diagonal, wall) = (rng.within(1..=2 * side - 3), rng.within(3..=6) as u8);
    for row in diagonal.saturating_sub(side - 1)..side.min(diagonal + 1) {
        place(&mut board, row * side + diagonal - row, wall);
    }
    place(&mut board, 0, 1);
    place(&mut board, side * side - 1, 1);
    board
}

/// A growing diet, each size in the corner opposite the size before.
fn far_apart(side: usize, rng: &mut Rng) -> Board {
    let mut board = no_fish(side, rng);
    let (corner, mirrored) = ((side / 4).clamp(1, 8), rng.percent(50));
    let meals = if side > 100 { 20 } else { rng.within(1..=20) };
    for &fish in GROWTH_DIET[..meals].iter().rev() {
        let (row, column) = (rng.below(corner), rng.below(corner));
        let index = row * side + if mirrored { side - 1 - column } else { column };
        place(&mut board, if fish % 2 == 0 { index } else { side * side - 1 - index }, fish);
    }
    board
}

fn no_fish(side: usize, rng: &mut Rng) -> Board {
    Board::new(side, vec![0; side * side], rng.below(side * side))
}
