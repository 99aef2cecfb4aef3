//! Every key costs one press, so it is one search over the cursor, the pairs that are left and the
//! card that lies face up.

use banrye_core::{Message, message};
use itertools::Itertools;

use crate::solving::*;

bind!(solution, rule = violation);

const SIZE: Size = [4, 4];
/// In the place of a cell's number, when no card lies face up.
const NONE_UP: usize = 16;

fn solution(board: [[usize; 4]; 4], r: usize, c: usize) -> usize {
    let cards = board.as_flattened();
    let all = cards.iter().fold(0, |set, card| set | 1 << card) & !1;
    let moves = |[r, c, left, up]: [usize; 4]| {
        let has_card = move |&[r, c]: &Cell| left >> board[r][c] & 1 == 1;
        let jumps =
            FOUR.into_iter().filter_map(move |by| ray(SIZE, [r, c], by).find_or_last(has_card));
        let (here, card) = (4 * r + c, board[r][c]);
        let enter = match up {
            NONE_UP => has_card(&[r, c]).then_some([r, c, left, here]),
            _ => (up != here && cards[up] == card).then_some([r, c, left ^ 1 << card, NONE_UP]),
        };
        neighbours(SIZE, [r, c]).chain(jumps).map(move |[r, c]| [r, c, left, up]).chain(enter)
    };
    fewest_moves([4, 4, 1 << 7, NONE_UP + 1], [r, c, all, NONE_UP], moves, |[_, _, left, _]| {
        left == 0
    })
    .expect("every card has its pair")
}

fn violation(board: [[usize; 4]; 4], _r: usize, _c: usize) -> Option<Message> {
    let counts = board.into_iter().flatten().filter(|&card| card > 0).counts();
    let (card, count) = counts.into_iter().filter(|&(_, count)| count != 2).min()?;
    Some(message!("p72415-no-pair", card, count))
}
