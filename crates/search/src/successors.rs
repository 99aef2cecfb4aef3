//! The sink that a successor function pushes into, so that it need not build a list.

/// Receives the successors of one state. `A` is the type of the actions; use `()` for none.
pub struct Successors<'a, S, A> {
    pub(crate) states: &'a mut Vec<S>,
    /// Actions are kept only while a path is rebuilt.
    pub(crate) actions: Option<&'a mut Vec<A>>,
}

impl<S, A> Successors<'_, S, A> {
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
        self.states.push(state);
        if let Some(actions) = &mut self.actions {
            actions.push(action);
        }
    }
}
