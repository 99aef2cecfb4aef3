//! The two visited sets. Each owns the function that takes a state to its key.

mod dense;
mod hashed;

pub use dense::Dense;
pub use hashed::Hashed;

/// A set of visited keys: [`Hashed`] or [`Dense`]. Name it as a bound in code that takes either.
pub trait Visited<S>: sealed::Set<S> {}

impl<S, V: sealed::Set<S>> Visited<S> for V {}

mod sealed {
    pub trait Set<S> {
        /// `older` and `layer[..first]` are marked. This marks the rest of `layer`, moves
        /// those whose keys were new up behind the kept ones, in order, and gives the new count.
        fn sift(&mut self, older: &[S], layer: &mut [S], first: usize) -> usize;
        fn same_key(&self, left: &S, right: &S) -> bool;
        /// Empties the set. `marked`, if given, has a state for every key in it.
        fn clear(&mut self, marked: Option<&[S]>);
    }
}
