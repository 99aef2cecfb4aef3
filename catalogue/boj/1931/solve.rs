//! Take the meeting that ends first; of those that end together, the one that starts first.

bind!(solve([end, start]));

fn solve(mut meetings: Vec<[u32; 2]>) -> usize {
    meetings.sort_unstable();
    let (mut held, mut free_from) = (0, 0);
    for [end, start] in meetings {
        if start >= free_from {
            (held, free_from) = (held + 1, end);
        }
    }
    held
}
