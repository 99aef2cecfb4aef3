//! Families of inputs that the shape does not draw.

use crate::generators::*;

pub const EXTRAS: Extras = Extras {
    families: &[("colourful", colourful), ("rainbows", rainbows), ("walled", walled)],
    ..Extras::NONE
};

fn write(size: usize, most_rainbows: usize, most_black: usize, rng: &mut Rng) -> String {
    let (colours, mut board) = (rng.within(2..=5), Grid::filled((size, size), b'0'));
    board.cells = word(size * size, &"12345"[..colours], rng).into_bytes();
    let board = board.scattered(b'0', most_rainbows, rng).scattered(b'-', most_black, rng);
    format!("{size} {colours}\n{}", board.spaced())
}

/// Many small groups tie in size, and the game is long.
fn colourful(size: usize, rng: &mut Rng) -> String {
    write(size, 12, 12, rng)
}

/// Groups share rainbow blocks, and often start with one.
fn rainbows(size: usize, rng: &mut Rng) -> String {
    write(size, 40, 20, rng)
}

/// Blocks rest on black ones, and some rainbow blocks have no colour beside them.
fn walled(size: usize, rng: &mut Rng) -> String {
    write(size, 30, 50, rng)
}
