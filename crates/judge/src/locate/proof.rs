//! Tries hard to refute a patch. It is built by itself, and meets cases that ran before, fresh
//! ones, ones that hold the programs' literals, and the neighbours of those that are rare or that the
//! original failed.

use std::time::Duration;

use banrye_core::Input;
use banrye_repair::Patch;
use banrye_runner::Program;

use super::Inquiry;
use crate::harness::Harness;
use crate::pool::Flow;
use crate::rare::{LONGEST_KEPT, Rare, scattered};
use crate::stress::Stress;
use crate::{Error, literals};

/// Of the failing inputs and of the passing ones, so many short ones and so many long ones run again.
/// Shrinking leaves thousands that are much alike.
const MOST_OLD: [usize; 2] = [500, 8];
/// Each of its own literals is put into so many inputs.
const PARENTS: usize = 4;
const FRESH_CASES: usize = 300;
const FRESH_TIME: Duration = Duration::from_millis(1000);
/// How many neighbours are tried, and for how long: as a rule, and where one answer is rare.
const MUTANTS: [(usize, Duration); 2] =
    [(800, Duration::from_millis(1000)), (3000, Duration::from_millis(2500))];

impl Inquiry<'_> {
    /// An input on which an edited program fails. Those that have refuted others come first.
    pub(super) fn refute(
        self,
        (patch, program): (&Patch, &Program),
        refuters: &[Input],
        rare: &mut Rare,
    ) -> Result<Option<Input>, Error> {
        let (judge, others) = (self.judge, &self.failure.others);
        let mut settings = self.settings.clone();
        // The values that the patch itself takes out or puts in are the likeliest to undo it.
        let own = literals([patch.before.as_str(), &patch.after]);
        let holding = (0..PARENTS).flat_map(|_| rare.holding(&own, None, &*judge.problem.shrinker));
        settings.extras = [
            std::slice::from_ref(&self.failure.input),
            refuters,
            &Vec::from_iter(holding),
            &std::mem::take(&mut settings.tests),
            &some_of(&others.failing),
            &some_of(&others.passing),
            &settings.extras,
        ]
        .concat();
        (settings.seed, settings.is_patient) = (settings.seed.wrapping_add(1), true);
        let mut harness = judge.harness(program, &settings)?;
        let mut stress = Stress::new(judge.problem, judge.generator, &settings, &|_| {});
        stress.narrow(&settings, FRESH_CASES, usize::MAX, FRESH_TIME);
        while failed(&harness).is_none() && stress.advance(&mut harness)? {}
        if let Some(input) = failed(&harness) {
            return Ok(Some(input));
        }
        let effort = MUTANTS[usize::from(Rare::of(&harness).is_lopsided())];
        Ok(rare.explore(&mut harness, effort, Flow::Stop)?.map(|observed| observed.input))
    }
}

fn some_of(inputs: &[Input]) -> Vec<Input> {
    let (short, long): (Vec<_>, Vec<_>) =
        inputs.iter().cloned().partition(|it| it.text().len() <= LONGEST_KEPT);
    [scattered(&short, MOST_OLD[0]), scattered(&long, MOST_OLD[1])].concat()
}

fn failed(Harness { ledger, .. }: &Harness) -> Option<Input> {
    let failed = ledger.lead().map(|lead| &lead.observed).or(ledger.open_stalls().first().copied());
    failed.map(|observed| observed.input.clone())
}
