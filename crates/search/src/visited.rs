//! The two visited sets. Each owns the function that takes a state to its key.

use std::hash::Hash;

use rustc_hash::FxHashSet;

/// A set of visited keys: [`Hashed`] or [`Dense`]. Name it as a bound in code that takes either.
pub trait Visited<S>: sealed::Set<S> {}

impl<S, V: sealed::Set<S>> Visited<S> for V {}

pub(crate) mod sealed {
    pub trait Set<S> {
        /// Marks the state's key, and says whether it was new.
        fn insert(&mut self, state: &S) -> bool;
        fn same_key(&self, left: &S, right: &S) -> bool;
        /// Empties the set, which holds the keys of exactly these states.
        fn clear(&mut self, marked: &[S]);
        fn remove(&mut self, state: &S);
    }
}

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
    #[inline(always)]
    fn insert(&mut self, state: &S) -> bool {
        self.keys.insert((self.key)(state))
    }

    fn same_key(&self, left: &S, right: &S) -> bool {
        (self.key)(left) == (self.key)(right)
    }

    fn clear(&mut self, _marked: &[S]) {
        self.keys.clear();
    }

    fn remove(&mut self, state: &S) {
        self.keys.remove(&(self.key)(state));
    }
}

/// One bit per possible key; see [`Search::dense`](crate::Search::dense).
#[derive(Clone, Debug)]
pub struct Dense<F, const N: usize> {
    words: Vec<u64>,
    shape: [usize; N],
    key: F,
}

impl<F, const N: usize> Dense<F, N> {
    pub(crate) fn new(shape: [usize; N], key: F) -> Self {
        let bits = shape.iter().try_fold(1usize, |bits, &side| bits.checked_mul(side));
        let bits = bits.expect("the shape has more keys than usize can count");
        Self { words: vec![0; bits.div_ceil(64)], shape, key }
    }

    #[inline(always)]
    fn locate<S>(&self, state: &S) -> (usize, u64)
    where
        F: Fn(&S) -> [usize; N],
    {
        let mut index = 0;
        for (part, side) in (self.key)(state).into_iter().zip(self.shape) {
            if part >= side {
                outside_shape(part, side);
            }
            index = index * side + part;
        }
        (index / 64, 1 << (index % 64))
    }
}

#[cold]
fn outside_shape(part: usize, side: usize) -> ! {
    panic!("a dense key has index {part} on an axis of length {side}")
}

impl<S, F: Fn(&S) -> [usize; N], const N: usize> sealed::Set<S> for Dense<F, N> {
    #[inline(always)]
    fn insert(&mut self, state: &S) -> bool {
        let (word, bit) = self.locate(state);
        let word = &mut self.words[word];
        let new = *word & bit == 0;
        *word |= bit;
        new
    }

    fn same_key(&self, left: &S, right: &S) -> bool {
        (self.key)(left) == (self.key)(right)
    }

    fn clear(&mut self, marked: &[S]) {
        // A small search in a large space pays only for what it touched.
        if marked.len() * 16 < self.words.len() {
            for state in marked {
                let (word, _) = self.locate(state);
                self.words[word] = 0;
            }
        } else {
            self.words.fill(0);
        }
    }

    fn remove(&mut self, state: &S) {
        let (word, bit) = self.locate(state);
        self.words[word] &= !bit;
    }
}
