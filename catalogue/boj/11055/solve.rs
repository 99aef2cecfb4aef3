//! The best sum that ends at a value adds it to the best that ends at an earlier, smaller one.

bind!(solve(A));

fn solve(values: Vec<u32>) -> u32 {
    let mut sums = Vec::new();
    for value in &values {
        let lower = values.iter().zip(&sums).filter(|&(earlier, _)| earlier < value);
        sums.push(lower.map(|(_, sum)| sum + value).max().unwrap_or(*value));
    }
    sums.into_iter().max().expect("there is a value")
}
