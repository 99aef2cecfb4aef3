//! A hash set over any key.
//!
//! It holds each state's number, not its key. Four bytes an entry keep the table in cache, and a
//! duplicate is mostly of a recent state, so taking that state's key again finds the cache warm.

use std::hash::{BuildHasher, Hash};
use std::hint::select_unpredictable;

use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;

use super::sealed;

/// The table grows fourfold while it is smaller than this, and then doubles.
const SMALL: usize = 1 << 20;
const SMALLEST: usize = 200;

/// A hash set of keys; see [`Search::hashed`](crate::Search::hashed).
#[derive(Clone, Debug)]
pub struct Hashed<F> {
    numbers: HashTable<u32>,
    key: F,
}

impl<F> Hashed<F> {
    pub(crate) fn new(key: F) -> Self {
        Self { numbers: HashTable::new(), key }
    }

    /// Fills a larger table from the states in order, which is quicker than moving entries.
    #[cold]
    fn grow<'a, S: 'a, K: Hash>(&mut self, states: impl Iterator<Item = &'a S>, wanted: usize)
    where
        F: Fn(&S) -> K,
    {
        assert!(u32::try_from(wanted).is_ok(), "a hashed search holds fewer than 2^32 states");
        let room = std::mem::take(&mut self.numbers).capacity();
        self.numbers = HashTable::with_capacity(
            wanted.max(SMALLEST).max(room * if room < SMALL { 4 } else { 2 }),
        );
        for (number, state) in (0..).zip(states) {
            self.numbers.insert_unique(FxBuildHasher.hash_one((self.key)(state)), number, has_room);
        }
    }
}

fn has_room(_number: &u32) -> u64 {
    unreachable!("the table is grown ahead of every batch")
}

impl<S, K: Hash + Eq, F: Fn(&S) -> K> sealed::Set<S> for Hashed<F> {
    #[inline(never)]
    fn sift(&mut self, older: &[S], layer: &mut [S], first: usize) -> usize {
        let mut kept = first;
        if older.len() + layer.len() > self.numbers.capacity().min(u32::MAX as usize) {
            self.grow(older.iter().chain(&layer[..kept]), older.len() + layer.len());
        }
        for index in first..layer.len() {
            let key = (self.key)(&layer[index]);
            let hash = FxBuildHasher.hash_one(&key);
            let is_same = |&number: &u32| {
                // Either is as likely, so this is a choice of slice and not a branch.
                let number = number as usize;
                let in_layer = (&*layer, number.wrapping_sub(older.len()));
                let (states, at) =
                    select_unpredictable(number < older.len(), (older, number), in_layer);
                (self.key)(&states[at]) == key
            };
            if self.numbers.find(hash, is_same).is_none() {
                self.numbers.insert_unique(hash, (older.len() + kept) as u32, has_room);
                layer.swap(kept, index);
                kept += 1;
            }
        }
        kept
    }

    fn same_key(&self, left: &S, right: &S) -> bool {
        (self.key)(left) == (self.key)(right)
    }

    fn clear(&mut self, _marked: Option<&[S]>) {
        self.numbers.clear();
    }
}
