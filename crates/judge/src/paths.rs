//! Looks for failures near the inputs that take a rare path through the program.
//!
//! A copy with probes tells each input's path, and every path gets the same attention. The copy is
//! only a guide: an input on which it fails, or comes to a new line, is run by the program itself.

use std::collections::BTreeSet;
use std::time::Duration;

use banrye_core::Input;
use banrye_repair::Probes;
use banrye_runner::Mode;

use crate::Error;
use crate::clock::Deadline;
use crate::harness::{Harness, short_limit};
use crate::ledger::Entry;
use crate::observation::{Key, Observation};
use crate::pool::{Flow, Pool};
use crate::rare::{GENERATION, Rare};

/// So many inputs that have passed, and so many that have failed, are traced first.
const SEEDS: usize = 40;
/// No more inputs with literals are made while so many wait.
const MOST_WAITING: usize = 200;
/// It ends after so many generations that come to no new line, and after this long: as a rule, and
/// after a plan that was settled.
pub(crate) const THOROUGH: (usize, Duration) = (3, Duration::from_millis(1500));
pub(crate) const BRIEF: (usize, Duration) = (1, Duration::from_millis(400));

/// What came of the search.
#[derive(Default)]
pub(crate) struct Explored {
    /// The program's run that ended it, as in [`Rare::explore`].
    pub(crate) end: Option<Observation>,
    /// Whether every line was reached, on inputs that are in the ledger.
    pub(crate) reaches_every_line: bool,
}

pub(crate) fn explore(
    harness: &mut Harness,
    (most_idle, time): (usize, Duration),
    on_failure: Flow,
) -> Result<Explored, Error> {
    let Harness { subject, settings, observer, clock, .. } = *harness;
    let Some(probes) = subject.probed() else { return Ok(Explored::default()) };
    let (mut known, shrinker) = (Rare::of(harness), &*observer.problem.shrinker);
    let mut pool = Pool::new(&probes.program, Mode::Warm, settings.jobs)?;
    let (mut paths, mut reached) = (Rare::new(settings.seed), BTreeSet::new());
    // The drawn inputs go first, and show which lines are common.
    let is_drawn = |input: &Input| harness.ledger.on(Key::of(input)).any(Entry::is_case);
    let seeds = [false, true].map(|has_failed| known.spread(has_failed, SEEDS)).concat();
    let (mut batch, mut bred): (Vec<_>, Vec<_>) = seeds.into_iter().partition(is_drawn);
    let (deadline, mut idle, mut is_first) = (Deadline::after(time, clock), 0, true);
    while idle < most_idle && !deadline.has_passed() {
        let ledger = &harness.ledger;
        let (runs, _) = pool.run(
            batch.drain(..).take_while(|_| !deadline.has_passed()),
            |executor, input| {
                Ok(observer.observe(executor, input, short_limit(ledger, settings, input))?.ok())
            },
            |run| {
                if run.as_ref().is_some_and(Observation::stalled) {
                    Flow::Stop
                } else {
                    Flow::Continue
                }
            },
        )?;
        let (mut telling, before) = (Vec::new(), reached.len());
        for observed in runs.into_iter().filter_map(|(_, observed)| observed) {
            let path = BTreeSet::from_iter(Probes::reached_by(&observed.run).unwrap_or_default());
            let is_new = !path.is_subset(&reached);
            if !observed.stalled() {
                paths.keep_as(format!("{path:?}"), &observed.input, observed.failed(), 0);
            }
            // A test within a test opens to one literal after another.
            if is_new && !is_first && batch.len() < MOST_WAITING {
                batch.extend(paths.holding(&settings.literals, Some(&observed.input), shrinker));
            }
            if (is_new || observed.failed()) && ledger.on(observed.key).next().is_none() {
                telling.push(observed.input);
            }
            reached.extend(path);
        }
        if let (_, end @ Some(_)) = harness.run_mutants(telling.into_iter(), on_failure)? {
            return Ok(Explored { end, ..Explored::default() });
        }
        if std::mem::take(&mut is_first) {
            batch.append(&mut bred);
            batch.extend(known.holding(&settings.literals, None, shrinker));
        }
        batch.extend((0..GENERATION).filter_map(|_| paths.mutant(shrinker)));
        idle = if reached.len() > before { 0 } else { idle + 1 };
    }
    Ok(Explored { end: None, reaches_every_line: probes.unreached(&reached).is_empty() })
}
