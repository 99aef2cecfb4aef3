//! Each node's need, bottom up.
//!
//! A subtree keeps one key per sheep that no wolf has claimed: the slack needed to fetch it. A wolf
//! claims the cheapest, and the rest can then be had no sooner than the wolf. Equal keys are kept as
//! a count, so raising them costs nothing, and the smaller heap is poured into the larger.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::super::tree::Tree;

/// The need of a wolf that is never paid back.
pub(super) const NEVER: u32 = u32::MAX;

/// 0 for a sheep. O(n log² n).
pub(super) fn of_every_node(tree: &Tree) -> Vec<u32> {
    let mut need = vec![0; tree.len()];
    let mut heaps: Vec<BinaryHeap<(Reverse<u32>, u32)>> = vec![BinaryHeap::new(); tree.len()];
    for node in tree.below(0).into_iter().rev() {
        let mut keys = BinaryHeap::new();
        for &child in tree.children(node) {
            keys.append(&mut std::mem::take(&mut heaps[child as usize]));
        }
        if !tree.is_wolf(node) {
            keys.push((Reverse(0), 1));
        } else if let Some(&(Reverse(least), _)) = keys.peek() {
            let mut count = 0;
            while keys.peek().is_some_and(|&(Reverse(key), _)| key <= least + 1) {
                count += keys.pop().map_or(0, |(_, count)| count);
            }
            keys.extend((count > 1).then_some((Reverse(least + 1), count - 1)));
            need[node as usize] = least + 1;
        } else {
            need[node as usize] = NEVER;
        }
        heaps[node as usize] = keys;
    }
    need
}
