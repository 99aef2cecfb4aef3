//! A heap ordered by the absolute value, and then by the value itself.

use crate::solving::*;

bind!(solve(x));

fn solve(operations: Vec<i32>) -> Vec<i32> {
    let (mut heap, mut printed) = (BinaryHeap::new(), Vec::new());
    for value in operations {
        match value {
            0 => printed.push(heap.pop().map_or(0, |Reverse((_, least))| least)),
            _ => heap.push(Reverse((value.abs(), value))),
        }
    }
    printed
}
