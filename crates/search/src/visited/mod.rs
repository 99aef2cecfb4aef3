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
        /// Marks every key, moves the states whose keys were new to the front, in order, and
        /// counts them.
        fn sift(&mut self, states: &mut [S]) -> usize;
        fn same_key(&self, left: &S, right: &S) -> bool;
        /// Empties the set. `marked`, if given, has a state for every key in it.
        fn clear(&mut self, marked: Option<&[S]>);
    }
}
