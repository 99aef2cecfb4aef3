//! Bridges do not cross, so choosing the N eastern sites settles them all.

bind!(solve([N, M]));

fn solve(cases: Vec<[u64; 2]>) -> Vec<u64> {
    let choices = |[west, east]: [u64; 2]| (0..west).fold(1, |ways, i| ways * (east - i) / (i + 1));
    cases.into_iter().map(choices).collect()
}
