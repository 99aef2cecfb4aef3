//! The way down repeats the way up, so it is one search from all the gates, in which a course costs
//! its longest trail.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

bind!(solution);

fn solution(
    n: usize,
    paths: Vec<[usize; 3]>,
    gates: Vec<usize>,
    summits: Vec<usize>,
) -> [usize; 2] {
    let mut trails = vec![Vec::new(); n + 1];
    for [i, j, time] in paths {
        trails[i].push((j, time));
        trails[j].push((i, time));
    }
    // A course ends at its first summit.
    summits.iter().for_each(|&summit| trails[summit].clear());
    let mut intensity = vec![None; n + 1];
    let mut heap = BinaryHeap::from_iter(gates.into_iter().map(|gate| Reverse((0, gate))));
    while let Some(Reverse((longest, at))) = heap.pop() {
        if intensity[at].is_none() {
            intensity[at] = Some(longest);
            heap.extend(trails[at].iter().map(|&(to, time)| Reverse((time.max(longest), to))));
        }
    }
    let reached = summits.into_iter().filter_map(|summit| Some((intensity[summit]?, summit)));
    let (least, summit) = reached.min().expect("the trails connect all the points");
    [summit, least]
}
