//! The searches that learners write by mistake, which the library rightly does not offer: a stack for
//! a queue, a mark set too late, a plain queue where costs differ.

use std::collections::BTreeMap;

use banrye_core::scene::Mark;

use super::searcher::{State, link, way_back};
use super::{Choice, SearchResult, Searcher, message};

/// Some of these searches take exponential time. Past this many turns the model gives up.
const MOST_TURNS: usize = 1 << 20;

/// Which waiting state has the next turn.
#[derive(Clone, Copy, PartialEq)]
pub enum Takes {
    Oldest,
    Newest,
    /// A deque, with free moves pushed to the front.
    FreeFirst,
    /// A heap of costs and places.
    Cheapest,
}

/// What keeps a state from being queued again.
#[derive(Clone, Copy, PartialEq)]
pub enum Marks {
    WhenQueued,
    /// A repeat is skipped when its turn comes.
    WhenTaken,
    /// A repeat has its turn like any other.
    TooLate,
    UnlessCheaper,
    UnlessAsCheap,
}

/// A search that goes deep first, and enters each state once.
#[derive(Clone, Copy, PartialEq)]
pub enum Dfs {
    /// A stack that marks a state when it is pushed.
    Stack,
    Recursion,
    /// A stack that marks a state when it is popped.
    LateStack,
    /// A recursion that never marks the goal, and keeps its least arrival.
    KeepingLeast,
}

impl Choice for Dfs {
    const COUNT: usize = 4;

    fn nth(number: usize) -> Self {
        [Self::Recursion, Self::Stack, Self::LateStack, Self::KeepingLeast][number]
    }
}

impl<S> SearchResult<S> {
    /// Whether the search was stopped before its end.
    pub fn is_cut(&self) -> bool {
        self.reached.len() >= MOST_TURNS
    }
}

impl Searcher<'_> {
    pub fn dfs<S: State, I: IntoIterator<Item = S>>(
        self,
        dfs: Dfs,
        start: S,
        mut moves: impl FnMut(S) -> I,
        is_goal: impl Fn(S) -> bool,
    ) -> SearchResult<S> {
        let steps = |depth: usize, from| {
            let mut steps = Vec::from_iter(moves(from).into_iter().map(|to| (depth + 1, to)));
            // Pushed backwards, they have their turns in the order of a recursion.
            if matches!(dfs, Dfs::Recursion | Dfs::KeepingLeast) {
                steps.reverse();
            }
            steps
        };
        let marks = if dfs == Dfs::Stack { Marks::WhenQueued } else { Marks::WhenTaken };
        self.with_queue((Takes::Newest, marks), dfs == Dfs::KeepingLeast, [start], steps, is_goal)
    }

    /// It stops at the first goal to have its turn, unless it `keeps_least`.
    pub fn with_queue<S: State, I: IntoIterator<Item = (usize, S)>>(
        mut self,
        (takes, marks): (Takes, Marks),
        keeps_least: bool,
        starts: impl IntoIterator<Item = S>,
        mut moves: impl FnMut(usize, S) -> I,
        is_goal: impl Fn(S) -> bool,
    ) -> SearchResult<S> {
        let ((count, key), mut parents) = (self.keys(), self.parents());
        let (mut marked, mut queue) =
            (vec![None; count], Queue { takes, waiting: BTreeMap::new(), pushes: 0 });
        let marks_late = matches!(marks, Marks::WhenTaken | Marks::TooLate);
        let starts = Vec::from_iter(starts);
        for &start in &starts {
            marked[key(&start)[0]] = (!marks_late).then_some(0);
            link(&mut parents, (0, start), (0, start));
            queue.push((0, start), false);
        }
        self.start(&starts);
        let (mut reached, mut goal) = (Vec::new(), None::<(usize, S)>);
        let unit = if takes == Takes::Newest { "search-distance" } else { "search-cost" };
        while reached.len() < MOST_TURNS
            && let Some((_, (cost, state))) = queue.waiting.pop_first()
        {
            let mark = &mut marked[key(&state)[0]];
            if marks == Marks::WhenTaken && mark.is_some() {
                continue;
            }
            *mark = mark.or((!is_goal(state)).then_some(cost));
            reached.push((cost, state));
            if cost > 0 || !starts.contains(&state) {
                let action = |at| message!("search-take", at, far = message!(unit, cost));
                self.record(&[state], cost, Mark::Frontier, action);
            }
            if is_goal(state) {
                goal = goal.filter(|&(least, _)| least <= cost).or(Some((cost, state)));
                if keeps_least { continue } else { break }
            }
            for (total, next) in moves(cost, state) {
                let mark = &mut marked[key(&next)[0]];
                let is_better = |known| match marks {
                    Marks::UnlessCheaper => total < known,
                    Marks::UnlessAsCheap => total <= known,
                    _ => false,
                };
                if mark.is_none_or(is_better) {
                    *mark = (!marks_late).then_some(total);
                    link(&mut parents, (total, next), (cost, state));
                    queue.push((total, next), total == cost);
                }
            }
        }
        self.finish(reached, goal, way_back(goal, &parents), unit)
    }
}

struct Queue<S> {
    takes: Takes,
    waiting: BTreeMap<(usize, usize, isize), (usize, S)>,
    pushes: isize,
}

impl<S: State> Queue<S> {
    fn push(&mut self, (cost, state): (usize, S), is_free: bool) {
        self.pushes += 1;
        let turn = match self.takes {
            Takes::Cheapest => (cost, state.split().0, self.pushes),
            Takes::Newest => (0, 0, -self.pushes),
            Takes::FreeFirst if is_free => (0, 0, -self.pushes),
            Takes::FreeFirst | Takes::Oldest => (0, 0, self.pushes),
        };
        self.waiting.insert(turn, (cost, state));
    }
}
