//! The known mistakes, each as a branch in one run of the rules.

use crate::models::*;

flaws! {
    "unsorted" => Unsorted,
        example: Text("5  00000  00000  00000  00100  00101");
    "sorted-as-text" => SortedAsText,
        example: Text("5  01100  10000  11000  01101  01111");
    "start-not-marked" => StartNotMarked,
        example: Text("5  00000  00000  00000  00000  00100");
    "diagonals-join" => DiagonalsJoin,
        example: Text("5  00000  00000  00000  00100  01000");
    "wraps-round" => WrapsRound(Order),
        example: Text("5  00000  00000  10001  00000  00000");
}

pub const MISTAKES: Models = Models { legend: &[("1", Tone::Prize, "p2667-house")], ..FLAWS };

const EIGHT: [Step; 8] = [UP, DOWN, LEFT, RIGHT, (-1, -1), (-1, 1), (1, -1), (1, 1)];

fn run(input: &Instance, flaw: Flaw, trace: &mut Trace) -> Prediction {
    let map = Grid::read(input, "map");
    let mut sizes = match flaw {
        WrapsRound(order) => map.wrapped_islands(order.of(FOUR), trace),
        DiagonalsJoin => map.islands(&EIGHT, trace).iter().map(Vec::len).collect(),
        _ => map.islands(&FOUR, trace).iter().map(Vec::len).collect(),
    };
    if flaw == StartNotMarked {
        sizes.iter_mut().filter(|size| **size == 1).for_each(|size| *size = 0);
    }
    match flaw {
        Unsorted => {}
        SortedAsText => sizes.sort_by_key(usize::to_string),
        _ => sizes.sort_unstable(),
    }
    answer([sizes.len()].iter().chain(&sizes).join("\n"))
}
