//! The robot can turn towards a side exactly when it could slide that way, since both need the two
//! cells there.

use banrye_core::{Message, message};

use crate::solving::*;

bind!(solution, rule = violation);

fn solution(board: Vec<Vec<u8>>) -> usize {
    seconds(&board).expect("the rule promises a way")
}

fn violation(board: Vec<Vec<u8>>) -> Option<Message> {
    seconds(&board).is_none().then(|| message!("p60063-stuck"))
}

/// A state is the robot's left or upper cell, and 1 if it is upright.
fn seconds(board: &[Vec<u8>]) -> Option<usize> {
    let n = board.len();
    let ends = |[r, c, upright]: [usize; 3]| ([r, c], [r + upright, c + 1 - upright]);
    let state = |a: Cell, b: Cell| [a[0].min(b[0]), a[1].min(b[1]), a[0].abs_diff(b[0])];
    let open = |from, by| step([n, n], from, by).filter(|&[r, c]| board[r][c] == 0);
    let moves = |robot| {
        let ((a, b), mut next) = (ends(robot), Vec::new());
        for by in FOUR {
            if let (Some(beside_a), Some(beside_b)) = (open(a, by), open(b, by)) {
                // Along its own length, one of these turns is the slide and the other stays put.
                next.extend([state(beside_a, beside_b), state(a, beside_a), state(b, beside_b)]);
            }
        }
        next
    };
    fewest_moves([n, n, 2], [0; 3], moves, |robot| ends(robot).1 == [n - 1, n - 1])
}
