//! For each length, only the largest value that ends a decreasing subsequence of it matters.

bind!(solve(A));

fn solve(values: Vec<u32>) -> usize {
    let mut ends = Vec::new();
    for value in values {
        let at = ends.partition_point(|&end| end > value);
        if at == ends.len() { ends.push(value) } else { ends[at] = value }
    }
    ends.len()
}
