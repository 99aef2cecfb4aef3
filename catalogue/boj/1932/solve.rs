//! From the base up, each number gains the better of the two routes below it.

bind!(solve(row));

fn solve(rows: Vec<Vec<u32>>) -> u32 {
    let mut best = vec![0; rows.len() + 1];
    for row in rows.iter().rev() {
        for (i, number) in row.iter().enumerate() {
            best[i] = number + best[i].max(best[i + 1]);
        }
    }
    best[0]
}
