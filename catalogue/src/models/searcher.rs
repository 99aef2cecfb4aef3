//! One search, on the search library, with each step recorded.
//!
//! A state is a place and the *rest* of the situation: the keys held, the wall broken, the way faced.
//! What gets visited is the situation, so each value of the rest has its own marks and its own board.

use std::collections::HashMap;
use std::hash::Hash;

use banrye_core::scene::Mark;
use banrye_search::{Limits, Search, Stop, Visited};

use super::trace::Spot;
use super::{Grid, Message, Trace, message};

/// A place, or a place and the rest.
pub trait State: Copy + Eq + Hash {
    fn split(self) -> (usize, usize);
}

impl State for usize {
    fn split(self) -> (usize, usize) {
        (self, 0)
    }
}

impl State for (usize, usize) {
    fn split(self) -> (usize, usize) {
        self
    }
}

/// What a search did. Each state comes with its distance or its cost.
pub struct SearchResult<S> {
    /// In the order of their turns.
    pub reached: Vec<(usize, S)>,
    pub goal: Option<(usize, S)>,
    /// From a start to the goal, if the search was traced or routed.
    pub route: Vec<S>,
}

impl<S: State> SearchResult<S> {
    pub fn cost(&self) -> Option<usize> {
        self.goal.map(|(cost, _)| cost)
    }

    pub fn farthest(&self) -> usize {
        self.reached.iter().map(|&(cost, _)| cost).max().unwrap_or(0)
    }

    /// The states that had their turn before the goal.
    pub fn before_goal(&self) -> impl Iterator<Item = S> {
        self.reached.iter().take_while(|&&it| Some(it) != self.goal).map(|&(_, state)| state)
    }

    /// The least cost of each of so many places.
    pub fn costs(&self, places: usize) -> Vec<Option<usize>> {
        let mut costs = vec![None; places];
        self.reached.iter().rev().for_each(|&(cost, state)| costs[state.split().0] = Some(cost));
        costs
    }
}

/// For each state, the state that first led to it. Where costs differ, they are part of both.
pub(super) type Parents<S> = Option<HashMap<(usize, S), (usize, S)>>;

/// The title and the picture for each value of the rest.
type Boards<'a> = Box<dyn Fn(usize) -> (Message, Grid) + 'a>;

pub struct Searcher<'a> {
    pub(super) trace: &'a mut Trace,
    places: usize,
    remembered: usize,
    limits: Limits,
    is_routed: bool,
    boards: Option<Boards<'a>>,
}

impl<'a> Searcher<'a> {
    /// A search among so many places of what the trace shows already.
    pub fn among(trace: &'a mut Trace, places: usize) -> Self {
        let is_routed = trace.is_on();
        Self { trace, places, remembered: 1, limits: Limits::default(), is_routed, boards: None }
    }

    /// A search on a grid. It shows the grid, unless the trace shows one already.
    pub fn on(trace: &'a mut Trace, grid: &Grid) -> Self {
        if trace.boards.is_empty() {
            trace.show(None, grid);
        }
        Self::among(trace, grid.cells.len())
    }

    /// A search on a grid, with a board for each value of the rest.
    pub fn on_boards(
        trace: &'a mut Trace,
        grid: &'a Grid,
        title: impl Fn(usize) -> Message + 'a,
    ) -> Self {
        Self::among(trace, grid.cells.len()).drawing(move |rest| (title(rest), grid.clone()))
    }

    /// For boards that differ in more than their titles.
    pub fn drawing(self, board: impl Fn(usize) -> (Message, Grid) + 'a) -> Self {
        Self { boards: Some(Box::new(board)), ..self }
    }

    /// Each place gets this many visited marks, and greater values of the rest share the last.
    pub fn remembering(self, remembered: usize) -> Self {
        Self { remembered, ..self }
    }

    pub fn within(self, steps: usize) -> Self {
        Self { limits: Limits::default().max_depth(steps), ..self }
    }

    pub fn routed(self) -> Self {
        Self { is_routed: true, ..self }
    }

    pub(super) fn keys<S: State>(&self) -> (usize, impl Fn(&S) -> [usize; 1] + use<S>) {
        let (places, last) = (self.places, self.remembered - 1);
        (places * self.remembered, move |state: &S| {
            [state.split().0 + places * state.split().1.min(last)]
        })
    }

    fn search<S: State>(&self) -> Search<S, impl Visited<S> + use<S>> {
        let (count, key) = self.keys();
        Search::dense([count], key).with_limits(self.limits.clone())
    }

    pub(super) fn parents<S>(&self) -> Parents<S> {
        self.is_routed.then(HashMap::new)
    }

    /// Visits all that the starts reach.
    pub fn spread<S: State, I: IntoIterator<Item = S>>(
        self,
        starts: impl IntoIterator<Item = S>,
        moves: impl FnMut(S) -> I,
    ) -> SearchResult<S> {
        self.shortest(starts, moves, |_| false)
    }

    /// Breadth first, to the end of the first layer with a goal. The goal met first wins.
    pub fn shortest<S: State, I: IntoIterator<Item = S>>(
        self,
        starts: impl IntoIterator<Item = S>,
        moves: impl FnMut(S) -> I,
        is_goal: impl Fn(S) -> bool,
    ) -> SearchResult<S> {
        self.nearest(starts, moves, |state| is_goal(state).then_some(0))
    }

    /// Likewise, but the goal of the least rank wins.
    pub fn nearest<S: State, I: IntoIterator<Item = S>>(
        mut self,
        starts: impl IntoIterator<Item = S>,
        mut moves: impl FnMut(S) -> I,
        rank: impl Fn(S) -> Option<usize>,
    ) -> SearchResult<S> {
        let (mut search, mut parents) = (self.search(), self.parents());
        let outcome = search.nearest_from(
            starts,
            |&from, next| {
                for to in moves(from) {
                    link(&mut parents, (0, to), (0, from));
                    next.push((), to);
                }
            },
            |&state| rank(state),
        );
        let reached = self.layers(search.layers().zip(0..), "search-distance");
        let goal = outcome.found.map(|found| (found.depth, found.state));
        let route = goal.zip(parents).map(|((steps, state), parents)| {
            std::iter::successors(Some((0, state)), |it| parents.get(it).copied())
                .take(steps + 1)
                .collect()
        });
        self.finish(reached, goal, route.unwrap_or_default(), "search-distance")
    }

    /// Cheapest first. A move is told the cost so far, and gives the whole cost after it.
    pub fn cheapest<S: State, I: IntoIterator<Item = (usize, S)>>(
        mut self,
        starts: impl IntoIterator<Item = S>,
        mut moves: impl FnMut(usize, S) -> I,
        is_goal: impl Fn(S) -> bool,
    ) -> SearchResult<S> {
        let (mut search, mut parents) = (self.search(), self.parents());
        let starts = Vec::from_iter(starts.into_iter().map(|start| (0, start)));
        starts.iter().for_each(|&start| link(&mut parents, start, start));
        let outcome = search.by_cost(
            starts,
            |&from, cost, next| {
                for to in moves(cost, from) {
                    link(&mut parents, to, (cost, from));
                    next.push(to.0, to.1);
                }
            },
            |&state| is_goal(state),
        );
        let reached = self.layers(search.layers().zip(outcome.found), "search-cost");
        let goal =
            reached.iter().copied().find(|&(_, it)| outcome.stop == Stop::Found && is_goal(it));
        self.finish(reached, goal, way_back(goal, &parents), "search-cost")
    }

    /// What each seed reaches that no earlier one did.
    pub fn regions<S: State, I: IntoIterator<Item = S>>(
        mut self,
        seeds: impl IntoIterator<Item = S>,
        mut moves: impl FnMut(S) -> I,
    ) -> Vec<Vec<S>> {
        let outcome = self
            .search()
            .regions(seeds, |&from, next| moves(from).into_iter().for_each(|to| next.push((), to)));
        for (region, number) in outcome.found.iter().zip(1usize..) {
            let action = |at| message!("search-region", number, count = region.len(), at);
            self.record(region, 0, Mark::Frontier, action);
        }
        outcome.found
    }

    fn layers<'s, S: State + 's>(
        &mut self,
        layers: impl Iterator<Item = (&'s [S], usize)>,
        unit: &'static str,
    ) -> Vec<(usize, S)> {
        let mut reached = Vec::new();
        for (layer, cost) in layers {
            let count = layer.len();
            if reached.is_empty() {
                self.start(layer);
            } else {
                let action = |_| message!("search-layer", count, far = message!(unit, cost));
                self.record(layer, cost, Mark::Frontier, action);
            }
            reached.extend(layer.iter().map(|&state| (cost, state)));
        }
        reached
    }

    pub(super) fn start<S: State>(&mut self, starts: &[S]) {
        self.record(starts, 0, Mark::Frontier, |at| {
            message!("search-start", count = starts.len(), at)
        });
        self.trace.events.last_mut().into_iter().for_each(|event| event.is_start = true);
    }

    /// `route` runs back from the goal.
    pub(super) fn finish<S: State>(
        mut self,
        reached: Vec<(usize, S)>,
        goal: Option<(usize, S)>,
        route: Vec<(usize, S)>,
        unit: &'static str,
    ) -> SearchResult<S> {
        let mut route = Vec::from_iter(route.into_iter().map(|(_, state)| state));
        if let Some((cost, _)) = goal {
            let action = |at| message!("search-arrive", at, far = message!(unit, cost));
            self.record(&route, cost, Mark::Path, action);
        }
        route.reverse();
        SearchResult { reached, goal, route }
    }

    /// Records some states. `action` is given the name of the first.
    pub(super) fn record<S: State>(
        &mut self,
        states: &[S],
        cost: usize,
        mark: Mark,
        action: impl FnOnce(Message) -> Message,
    ) {
        if !self.trace.is_on() || states.is_empty() {
            return;
        }
        let mut known = HashMap::new();
        let spots = Vec::from_iter(states.iter().map(|state| {
            let (at, rest) = state.split();
            if let Some(draw) = &self.boards {
                self.trace.board = *known.entry(rest).or_insert_with(|| {
                    let (title, grid) = draw(rest);
                    self.trace.show(Some(title), &grid);
                    self.trace.board
                });
            }
            Spot { board: self.trace.board, at }
        }));
        if self.trace.is_on() {
            let action = action(self.trace.name(spots[0]));
            self.trace.record(action, spots, cost, mark);
        }
    }
}

pub(super) fn link<S: State>(parents: &mut Parents<S>, child: (usize, S), parent: (usize, S)) {
    if let Some(parents) = parents {
        parents.entry(child).or_insert(parent);
    }
}

/// Back from the goal to a start, which is its own parent.
pub(super) fn way_back<S: State>(
    goal: Option<(usize, S)>,
    parents: &Parents<S>,
) -> Vec<(usize, S)> {
    let parent =
        |child: &(usize, S)| parents.as_ref()?.get(child).copied().filter(|it| it != child);
    std::iter::successors(goal, parent).collect()
}
