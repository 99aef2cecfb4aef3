//! A bitset over keys that are indices.

use super::sealed;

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
    /// Whether a state is new is a coin toss to the processor, so nothing branches on it.
    #[inline(never)]
    fn sift(&mut self, _older: &[S], states: &mut [S], first: usize) -> usize {
        let mut kept = first;
        for index in first..states.len() {
            let (word, bit) = self.locate(&states[index]);
            let is_new = self.words[word] & bit == 0;
            self.words[word] |= bit;
            states.swap(kept, index);
            kept += usize::from(is_new);
        }
        kept
    }

    fn same_key(&self, left: &S, right: &S) -> bool {
        (self.key)(left) == (self.key)(right)
    }

    fn clear(&mut self, marked: Option<&[S]>) {
        // A small search in a large space pays only for what it touched.
        let Some(few) = marked.filter(|marked| marked.len() * 8 < self.words.len()) else {
            return self.words.fill(0);
        };
        for state in few {
            let (word, _) = self.locate(state);
            self.words[word] = 0;
        }
    }
}
