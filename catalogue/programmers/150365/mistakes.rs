//! The known mistakes, each as a branch in one run of the rules.

use crate::models::*;

flaws! {
    "too-far-unchecked" => TooFarUnchecked,
        example: Text(r#"{"n":2,"m":3,"x":1,"y":1,"r":2,"c":3,"k":1}"#);
    "pads-at-end" => PadsAtEnd,
        example: Text(r#"{"n":2,"m":2,"x":1,"y":1,"r":1,"c":2,"k":3}"#);
    "no-revisits" => NoRevisits,
        example: Text(r#"{"n":2,"m":2,"x":1,"y":1,"r":1,"c":2,"k":3}"#);
    "letter-order" => LetterOrder(Order),
        example: Text(r#"{"n":2,"m":2,"x":1,"y":2,"r":2,"c":1,"k":2}"#);
    "deep-recursion" => DeepRecursion(Stack),
        example: Text("2, 2, 1, 1, 2, 2, 1010");
}

pub const MISTAKES: Models = Models {
    legend: &[("S", Tone::Player, "search-origin"), ("E", Tone::Prize, "search-goal")],
    slow: &["no-pruning"],
    ..FLAWS
};

const LETTERS: [(char, Step); 4] = [('d', DOWN), ('l', LEFT), ('r', RIGHT), ('u', UP)];

fn run(input: &Instance, flaw: Flaw, trace: &mut Trace) -> Prediction {
    let [n, m, x, y, r, c, k] =
        ["n", "m", "x", "y", "r", "c", "k"].map(|name| input.integer(name) as usize);
    let (start, exit) = ((x - 1) * m + y - 1, (r - 1) * m + c - 1);
    let maze = &Grid::filled((n, m), b'.').with([start], b'S').with([exit], b'E');
    let distance = |at: usize| (at / m).abs_diff(r - 1) + (at % m).abs_diff(c - 1);
    let shortest = distance(start);
    trace.show(None, maze);
    trace.note([start, exit], || message!("p150365-measures", shortest, k));
    if flaw == NoRevisits {
        Searcher::on(trace, maze).shortest([start], |at| maze.around(at, FOUR), |at| at == exit);
    }
    let is_refused = match flaw {
        TooFarUnchecked => false,
        NoRevisits => k != shortest,
        _ => k < shortest,
    };
    if is_refused || k % 2 != shortest % 2 {
        let told = answer(json!("impossible"));
        return if let DeepRecursion(_) = flaw { Stack::Unknown.ending(0, k, told) } else { told };
    }
    let [d, l, r, u] = LETTERS;
    let letters = if let LetterOrder(order) = flaw { order.of([l, r, u, d]) } else { LETTERS };
    let (mut at, mut walk, steps) = (start, String::new(), k.max(shortest));
    for taken in 1..=steps {
        // To walk straight to the exit and then to and fro is to allow no step to spare.
        let left = if flaw == PadsAtEnd { distance(at).abs_diff(1) } else { steps - taken };
        let safe = |&(letter, step): &(char, Step)| {
            Some((letter, maze.step(at, step).filter(|&to| distance(to) <= left)?))
        };
        let (letter, to) = letters.iter().find_map(safe).expect("some step leads towards the exit");
        at = to;
        walk.push(letter);
        trace.go(at, taken);
    }
    match flaw {
        TooFarUnchecked if k < shortest => lost(json!(walk)),
        DeepRecursion(stack) => stack.ending(k, k, answer(json!(walk))),
        _ => answer(json!(walk)),
    }
}
