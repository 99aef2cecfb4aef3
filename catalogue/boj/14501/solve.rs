//! From the last day back, each day's job is either skipped, or taken if it ends in time.

bind!(solve([T, P]));

fn solve(jobs: Vec<[usize; 2]>) -> usize {
    let mut best_from = vec![0; jobs.len() + 1];
    for (day, [days, pay]) in jobs.into_iter().enumerate().rev() {
        let taken = best_from.get(day + days).map_or(0, |later| pay + later);
        best_from[day] = best_from[day + 1].max(taken);
    }
    best_from[0]
}
