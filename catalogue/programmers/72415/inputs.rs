//! Families of inputs that the shape does not draw, and simpler inputs that it does not reach.

use crate::generators::*;

pub const EXTRAS: Extras =
    Extras { families: &[("random", random), ("gaps", gaps)], simpler, ..Extras::NONE };

/// Takes out a pair, or none, and numbers the rest without gaps. The shape changes one card at a time,
/// which breaks its pair.
fn simpler(input: &Instance) -> Vec<String> {
    let board = Grid::read(input, "board");
    let cards = Vec::from_iter((b'1'..=b'6').filter(|card| board.cells.contains(card)));
    let without = |gone: u8| {
        let kept = cards.iter().filter(|&&card| card != gone).zip(b'1'..);
        let empty = Grid::filled((4, 4), b'0');
        let simple = kept.fold(empty, |simple, (&old, new)| simple.with(board.all(old), new));
        text(&simple, ["r", "c"].map(|name| input.integer(name) as usize))
    };
    cards.iter().copied().chain([b'0']).map(without).collect()
}

fn text(board: &Grid, [r, c]: [usize; 2]) -> String {
    json!({ "board": board.numbers(), "r": r, "c": c }).to_string()
}

fn write(cards: impl Iterator<Item = usize>, rng: &mut Rng) -> String {
    let board = Grid::filled((4, 4), b'0')
        .dropped(&Vec::from_iter(cards.flat_map(|card| [b'0' + card as u8; 2])), rng);
    text(&board, [rng.below(4), rng.below(4)])
}

fn random(size: usize, rng: &mut Rng) -> String {
    write(1..=size, rng)
}

/// The statement does not promise that the numbers have no gaps.
fn gaps(size: usize, rng: &mut Rng) -> String {
    write(
        Vec::from_iter((1..=size).filter(|&card| card == size || rng.percent(70))).into_iter(),
        rng,
    )
}
