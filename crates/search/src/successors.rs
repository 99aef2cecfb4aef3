//! The sink that a successor function pushes into, so that it need not build a list.

/// Receives the successors of one state. `A` is the type of the actions; use `()` for none.
pub struct Successors<'a, S, A> {
    /// Owned, not borrowed, so that its length can stay in a register.
    pub(crate) states: Vec<S>,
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

    /// Like [`push`](Self::push) if `allowed`, but without a branch. It is quicker than an `if`
    /// when the test is hard to foresee, as walls are, and the state is cheap to build.
    ///
    /// ```
    /// # use banrye_search::Search;
    /// let outcome = Search::hashed(|&n: &u8| n).explore(0, |&n, next| next.push_if(n < 4, (), n + 1));
    /// assert_eq!(outcome.stats.states, 5);
    /// ```
    #[inline(always)]
    pub fn push_if(&mut self, allowed: bool, action: A, state: S) {
        let length = self.states.len() + usize::from(allowed);
        self.states.push(state);
        self.states.truncate(length);
        if let Some(actions) = &mut self.actions {
            actions.extend(allowed.then_some(action));
        }
    }
}
