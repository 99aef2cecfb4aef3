//! Trees of any size, by either method.

use banrye_core::{Input, Method, Options, Solution, Solver, Witness};

use super::rules::Rules;
use super::{bfs, fast};
use crate::unshaped::own;

pub(super) struct Collector;

impl Solver for Collector {
    fn solve(&self, input: &Input, options: &Options) -> Solution {
        let found = match options.method {
            Method::Bfs => bfs::collect(own(input), Rules::RIGHT, options),
            Method::Fast => fast::collect(own(input), &[0], options),
        };
        Solution {
            answer: found.sheep.into(),
            cutoff: found.cutoff.filter(|_| found.sheep < found.upper_bound),
            upper_bound: Some(found.upper_bound.into()),
            witness: options.witness.then(|| Witness::new("route", &[], found.route)),
        }
    }

    fn solve_by_rows(&self, _: &Input, _: &Options, _: &mut dyn FnMut(&[u32])) -> Option<Solution> {
        None
    }
}
