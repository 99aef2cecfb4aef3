//! The sink that a successor function pushes into, so that it need not build a list.

use crate::Visited;

/// Receives the successors of one state. `A` is the type of the actions; use `()` for none.
pub struct Successors<'a, S, A, V> {
    pub(crate) visited: &'a mut V,
    pub(crate) fresh: &'a mut Vec<S>,
    pub(crate) duplicates: usize,
    /// While a path is rebuilt, every move goes here instead.
    pub(crate) moves: Option<&'a mut Vec<(A, S)>>,
}

impl<S, A, V: Visited<S>> Successors<'_, S, A, V> {
    /// Offers the state that `action` leads to. It is dropped if its key has been seen.
    ///
    /// Amortised O(1).
    ///
    /// ```
    /// # use banrye_search::Search;
    /// let outcome = Search::hashed(|&n: &u8| n).explore(0, |&n, next| {
    ///     next.push("step", (n + 1) % 3);
    ///     next.push("stay", n);
    /// });
    /// assert_eq!((outcome.stats.states, outcome.stats.duplicates), (3, 4));
    /// ```
    #[inline(always)]
    pub fn push(&mut self, action: A, state: S) {
        if let Some(moves) = &mut self.moves {
            moves.push((action, state));
        } else if self.visited.insert(&state) {
            self.fresh.push(state);
        } else {
            self.duplicates += 1;
        }
    }
}
