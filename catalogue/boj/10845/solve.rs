//! Each command is one call on a queue.

use crate::solving::*;

bind!(solve(op, X));

fn solve(commands: Vec<String>, pushed: Vec<usize>) -> Vec<i64> {
    let (mut queue, mut pushed, mut printed) = (VecDeque::new(), pushed.into_iter(), Vec::new());
    for command in commands {
        let value = match command.as_str() {
            "push" => {
                queue.extend(pushed.next());
                continue;
            }
            "pop" => queue.pop_front(),
            "size" => Some(queue.len()),
            "empty" => Some(queue.is_empty().into()),
            "front" => queue.front().copied(),
            _ => queue.back().copied(),
        };
        printed.push(or_minus_one(value));
    }
    printed
}
