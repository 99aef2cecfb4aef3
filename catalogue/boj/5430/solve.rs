//! R only changes the end from which D takes, so the array is turned at most once.

use crate::solving::*;

bind!(solve(p, x));

fn solve(program: String, array: Vec<u8>) -> String {
    let (mut array, mut is_reversed) = (VecDeque::from(array), false);
    for function in program.bytes() {
        if function == b'R' {
            is_reversed = !is_reversed;
        } else if (if is_reversed { array.pop_back() } else { array.pop_front() }).is_none() {
            return "error".into();
        }
    }
    if is_reversed {
        array.make_contiguous().reverse();
    }
    format!("[{}]", array.iter().join(","))
}
