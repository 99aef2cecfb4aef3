//! Walk in from both ends: a negative sum rules out the lower value, any other the higher.

use crate::solving::*;

bind!(solve(A), checker = accepts);

fn solve(values: Vec<i64>) -> String {
    let (mut rest, mut best) = (&values[..], [values[0], values[1]]);
    while let &[low, .., high] = rest {
        if (low + high).abs() < (best[0] + best[1]).abs() {
            best = [low, high];
        }
        rest = if low + high < 0 { &rest[1..] } else { &rest[..rest.len() - 1] };
    }
    line(best)
}

fn accepts((values,): (Vec<i64>,), answer: &str, output: &str) -> bool {
    let distance = |text: &str| {
        let value = |token: &str| token.parse().ok().filter(|it| values.binary_search(it).is_ok());
        let [low, high] = text.split_ascii_whitespace().map(value).collect_array()?;
        (low? < high?).then_some((low? + high?).abs())
    };
    distance(output) == distance(answer)
}
