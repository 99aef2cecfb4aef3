//! Families of inputs that the shape does not draw.

use super::solve::last_turn;
use crate::generators::*;

pub const EXTRAS: Extras =
    Extras { families: &[("ending", ending), ("late", late)], ..Extras::NONE };

/// Of so many random games, the one that ends last. Most never end, which hides every fault.
fn latest(size: usize, games: usize, rng: &mut Rng) -> String {
    let game = |_| {
        let blue = rng.pick(&[0, 10, 25]);
        let mut colour = |_| if rng.percent(blue) { 2 } else { rng.pick(&[0, 1]) };
        let board: Vec<Vec<u8>> = (0..size).map(|_| (0..size).map(&mut colour).collect()).collect();
        let cells = places((size, size), rng.within(size.min(8)..=10), rng);
        (board, Vec::from_iter(cells.into_iter().map(|[r, c]| [r, c, rng.within(1..=4)])))
    };
    let games = (0..games).map(game);
    let (board, pieces) =
        games.max_by_key(|game| last_turn(&game.0, &game.1)).expect("there is a game");
    format!("{size} {}\n{}\n{}", pieces.len(), lines(board), lines(pieces))
}

fn ending(size: usize, rng: &mut Rng) -> String {
    latest(size, 4, rng)
}

fn late(size: usize, rng: &mut Rng) -> String {
    latest(size, 20, rng)
}
