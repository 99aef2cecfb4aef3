//! A hash set over any key.

use std::hash::Hash;

use rustc_hash::FxHashSet;

use super::sealed;

/// Below this many keys the set grows fourfold: it is still small, and rehashing is a third of the
/// time of a set that doubles.
const SMALL: usize = 1 << 16;
const FIRST: usize = 200;

/// A hash set of keys; see [`Search::hashed`](crate::Search::hashed).
#[derive(Clone, Debug)]
pub struct Hashed<K, F> {
    keys: FxHashSet<K>,
    key: F,
}

impl<K, F> Hashed<K, F> {
    pub(crate) fn new(key: F) -> Self {
        Self { keys: FxHashSet::default(), key }
    }
}

impl<S, K: Hash + Eq, F: Fn(&S) -> K> sealed::Set<S> for Hashed<K, F> {
    #[inline(never)]
    fn sift(&mut self, states: &mut [S]) -> usize {
        let room = self.keys.capacity();
        if room < SMALL && self.keys.len() + states.len() > room {
            self.keys.reserve((4 * room).max(FIRST) - self.keys.len());
        }
        let mut kept = 0;
        for index in 0..states.len() {
            if self.keys.insert((self.key)(&states[index])) {
                states.swap(kept, index);
                kept += 1;
            }
        }
        kept
    }

    fn same_key(&self, left: &S, right: &S) -> bool {
        (self.key)(left) == (self.key)(right)
    }

    fn clear(&mut self, _marked: Option<&[S]>) {
        self.keys.clear();
    }
}
