//! Any rectangle's sum follows from those of four rectangles that start at the top left.

bind!(solve(table, [x1, y1, x2, y2]));

fn solve(table: Vec<Vec<i64>>, queries: Vec<[usize; 4]>) -> Vec<i64> {
    let mut sums = vec![vec![0; table.len() + 1]; table.len() + 1];
    for (r, row) in table.iter().enumerate() {
        for (c, value) in row.iter().enumerate() {
            sums[r + 1][c + 1] = value + sums[r][c + 1] + sums[r + 1][c] - sums[r][c];
        }
    }
    let sum = |[x1, y1, x2, y2]: [usize; 4]| {
        sums[x2][y2] - sums[x1 - 1][y2] - sums[x2][y1 - 1] + sums[x1 - 1][y1 - 1]
    };
    queries.into_iter().map(sum).collect()
}
