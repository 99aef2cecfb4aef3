//! Searches for the regions of `1`s in a grid.

use super::{Dfs, FOUR, Grid, Prediction, Searcher, Stack, Step, Trace};

impl Grid {
    /// The regions of `1`s, in reading order.
    pub fn islands(&self, steps: &[Step], trace: &mut Trace) -> Vec<Vec<usize>> {
        Searcher::on(trace, self)
            .regions(self.all(b'1'), |at| self.onto(b'1', at, steps.iter().copied()))
    }

    /// The sizes of those regions, if an index of -1 joins opposite edges.
    pub fn wrapped_islands(&self, steps: [Step; 4], trace: &mut Trace) -> Vec<usize> {
        let moves = |state| self.wrapping(state, steps).filter(|&(to, _)| self[to] == b'1');
        let regions = Searcher::on(trace, self).regions(self.all(b'1').map(|at| (at, 0)), moves);
        regions.iter().map(Vec::len).collect()
    }

    /// How a program ends that fills each of these `islands` by recursion.
    pub fn recursing(&self, islands: &[Vec<usize>], stack: Stack, told: Prediction) -> Prediction {
        let Some(largest) = islands.iter().max_by_key(|island| island.len()) else { return told };
        let moves = |at| self.onto(b'1', at, FOUR);
        let result =
            Searcher::on(&mut Trace::off(), self).dfs(Dfs::Recursion, largest[0], moves, |_| false);
        stack.ending(result.farthest(), largest.len(), told)
    }
}
