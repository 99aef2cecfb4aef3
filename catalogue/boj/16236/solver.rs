//! Boards of any size, by either method.

use banrye_core::{Input, Method, Options, Solution, Solver, Witness};

use super::board::{Board, Cell};
use super::rules::{End, Meal, Rules};
use super::{bfs, fast};
use crate::unshaped::own;

pub(super) struct Hunter;

impl Solver for Hunter {
    fn solve(&self, input: &Input, options: &Options) -> Solution {
        let mut values = Vec::new();
        let mut solution = own::<Board>(input).hunt(options, |row| {
            if options.witness {
                values.extend_from_slice(row);
            }
        });
        if let Some(witness) = &mut solution.witness {
            witness.values = values;
        }
        solution
    }

    fn solve_by_rows(
        &self,
        input: &Input,
        options: &Options,
        each: &mut dyn FnMut(&[u32]),
    ) -> Option<Solution> {
        Some(own::<Board>(input).hunt(options, each))
    }
}

impl Board {
    /// Hands each meal to `each`, and leaves the witness without values.
    fn hunt(&self, options: &Options, mut each: impl FnMut(&[u32])) -> Solution {
        let mut answer = 0;
        let mut record = |meal: Meal| {
            answer += u64::from(meal.distance);
            each(&[meal.at.row.into(), meal.at.column.into(), meal.distance]);
        };
        let cutoff = match options.method {
            Method::Bfs => {
                let limits = options.limits(size_of::<Cell>() * 2);
                match bfs::hunt(self, Rules::RIGHT, limits, |_, _, meal| {
                    meal.map_or((), &mut record)
                }) {
                    End::Cut(cutoff) => Some(cutoff),
                    End::Done | End::Endless => None,
                }
            }
            Method::Fast => fast::hunt(self, options, record).err(),
        };
        let witness = Witness::new("meals", &["row", "column", "distance"], Vec::new());
        let mut solution = Solution::proven(answer);
        (solution.cutoff, solution.witness) = (cutoff, options.witness.then_some(witness));
        solution
    }
}
