//! Two prefixes either end in a shared letter, or one of them can lose its last.

bind!(solve(first, second));

fn solve(first: String, second: String) -> usize {
    let mut above = vec![0; second.len() + 1];
    for a in first.bytes() {
        let mut row = vec![0];
        for (i, b) in second.bytes().enumerate() {
            row.push(if a == b { above[i] + 1 } else { above[i + 1].max(row[i]) });
        }
        above = row;
    }
    above[second.len()]
}
