//! Parentheses can make every number after the first minus count against the total.

use crate::solving::*;

bind!(solve(formula), mend = mend);

fn solve(formula: String) -> i64 {
    let (added, taken) = formula.split_once('-').unwrap_or((&formula, ""));
    numbers_in(added).iter().sum::<i64>() - numbers_in(taken).iter().sum::<i64>()
}

/// Drops a sign that follows no number or ends the formula, and each digit after the fifth.
fn mend(formula: String) -> String {
    let mut mended = String::new();
    for term in formula.split_inclusive(['+', '-']) {
        let (digits, sign) = term.split_at(term.find(['+', '-']).unwrap_or(term.len()));
        if !digits.is_empty() {
            let number = &digits[..digits.len().min(5)];
            mended += if number.bytes().all(|digit| digit == b'0') { "1" } else { number };
            mended += sign;
        }
    }
    if mended.is_empty() { "1".into() } else { mended.trim_end_matches(['+', '-']).into() }
}
