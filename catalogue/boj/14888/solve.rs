//! Ten operators of four kinds have at most 25,200 orders, so each is tried.

bind!(solve(A, operators)?);

fn solve(numbers: Vec<i64>, operators: Vec<u8>) -> Option<(i64, i64)> {
    extremes(numbers[0], &numbers[1..], &mut operators.clone())
}

/// The greatest and the least result, unless a value on the way passes a billion.
fn extremes(value: i64, rest: &[i64], left: &mut [u8]) -> Option<(i64, i64)> {
    if value.abs() > 1_000_000_000 {
        return None;
    }
    let [next, rest @ ..] = rest else { return Some((value, value)) };
    let (mut greatest, mut least) = (i64::MIN, i64::MAX);
    for (kind, value) in
        [value + next, value - next, value * next, value / next].into_iter().enumerate()
    {
        if left[kind] > 0 {
            left[kind] -= 1;
            let (high, low) = extremes(value, rest, left)?;
            (greatest, least) = (greatest.max(high), least.min(low));
            left[kind] += 1;
        }
    }
    Some((greatest, least))
}
