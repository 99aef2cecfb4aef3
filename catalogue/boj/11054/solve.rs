//! Try each value as the peak, where a rise from the left meets a rise from the right.

bind!(solve(A));

fn solve(mut values: Vec<u32>) -> usize {
    let from_left = rises(&values);
    values.reverse();
    let peaks = from_left.into_iter().zip(rises(&values).into_iter().rev());
    peaks.map(|(left, right)| left + right - 1).max().expect("there is a value")
}

/// The length of the longest increasing subsequence that ends at each value.
fn rises(values: &[u32]) -> Vec<usize> {
    let mut lengths = Vec::new();
    for value in values {
        let lower = values.iter().zip(&lengths).filter(|&(earlier, _)| earlier < value);
        lengths.push(lower.map(|(_, length)| length + 1).max().unwrap_or(1));
    }
    lengths
}
