//! Keep the best value for each load, and go from heavy to light so that an item is packed once.

bind!(solve(K, [W, V]));

fn solve(capacity: usize, items: Vec<[usize; 2]>) -> usize {
    let mut best = vec![0; capacity + 1];
    for [weight, value] in items {
        for load in (weight..=capacity).rev() {
            best[load] = best[load].max(best[load - weight] + value);
        }
    }
    best[capacity]
}
