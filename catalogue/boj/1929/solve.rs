//! The sieve of Eratosthenes strikes out each prime's multiples, from its square on.

bind!(solve(M, N)?);

fn solve(low: usize, high: usize) -> Option<Vec<usize>> {
    let mut is_struck = vec![false; high + 1];
    for number in 2..=high.isqrt() {
        if !is_struck[number] {
            (number * number..=high).step_by(number).for_each(|at| is_struck[at] = true);
        }
    }
    let primes = Vec::from_iter((low.max(2)..=high).filter(|&number| !is_struck[number]));
    (!primes.is_empty()).then_some(primes)
}
