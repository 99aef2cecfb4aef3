//! Which inputs are run, and in what order: the fixed ones, then rounds of random ones.
//!
//! Every round goes from the smallest size to the largest, so the first failure is usually small
//! and a check that is cut short has still seen every size.

use banrye_problems::{Input, Problem, Rng};

use crate::Settings;

const ROUND: usize = 250;

pub(crate) struct Schedule<'a> {
    problem: &'a dyn Problem,
    seed: u64,
    pub(crate) fixed: Vec<Input>,
    /// Each size as often as its share, ascending.
    sizes: Vec<usize>,
    families: usize,
    round: usize,
}

impl<'a> Schedule<'a> {
    pub(crate) fn new(problem: &'a dyn Problem, settings: &Settings) -> Self {
        let examples = problem
            .mistakes()
            .into_iter()
            .filter_map(|mistake| problem.parse(mistake.example).ok());
        let mut fixed = problem.samples();
        fixed.extend(
            examples
                .map(|parsed| parsed.case)
                .chain(settings.tests.iter().cloned())
                .chain(problem.probes()),
        );
        let sizes = problem
            .info()
            .contest_sizes
            .flat_map(|size| vec![size; problem.size_share(size)])
            .collect();
        let round = settings.cases.unwrap_or(ROUND).clamp(1, ROUND);
        Self {
            problem,
            seed: settings.seed,
            fixed,
            sizes,
            families: problem.families().len(),
            round,
        }
    }

    /// The input at any index; the random ones never run out.
    pub(crate) fn input(&self, index: usize) -> Input {
        let Some(number) = index.checked_sub(self.fixed.len()) else {
            return self.fixed[index].clone();
        };
        // Only the first round is shortened to fit a small number of cases.
        let (position, length) = match number.checked_sub(self.round) {
            None => (number, self.round),
            Some(later) => (later % ROUND, ROUND),
        };
        let size = self.sizes[((position + 1) * self.sizes.len() - 1) / length];
        self.problem.generate(number % self.families, size, &mut Rng::new(self.seed, number as u64))
    }
}
