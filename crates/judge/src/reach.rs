//! Which lines of a program that has passed no input reached.
//!
//! The inputs run again, in a copy with probes. Most programs have no dead line, and for them the
//! first few inputs settle it.

use std::collections::BTreeSet;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use banrye_repair::{Original, Probes};
use banrye_runner::Mode;
use parking_lot::Mutex;

use crate::clock::Deadline;
use crate::pool::in_parallel;
use crate::{Error, Judge, Report, Settings};

/// A line is called unreached only after every input, and they get this long.
const TIME: Duration = Duration::from_secs(15);

impl Judge<'_> {
    /// The lines of a file, from 1, that none of the report's passes reaches. `None`
    /// if the file takes no [`Probes`], or the runs do not end in time.
    ///
    /// # Errors
    ///
    /// If the program cannot be run, or is interrupted.
    pub fn unreached(
        self,
        original: &Original,
        report: &Report,
        settings: &Settings,
    ) -> Result<Option<Vec<usize>>, Error> {
        if report.reaches_every_line {
            return Ok(Some(Vec::new()));
        }
        let Some(probes) = Probes::build(original)? else { return Ok(None) };
        // Any beginning of this order is spread over the sizes.
        let mut order = Vec::from_iter(0..report.passes.len());
        order.sort_by_key(|place| place.reverse_bits());
        let (deadline, next) = (Deadline::after(TIME, self.clock), AtomicUsize::new(0));
        let reached = Mutex::new(Some(BTreeSet::new()));
        let reached = || reached.lock();
        let work = |_| -> Result<(), Error> {
            let mut worker = probes.program.worker(Mode::Warm)?;
            while reached().as_ref().is_some_and(|known| !probes.unreached(known).is_empty())
                && let Some(&place) = order.get(next.fetch_add(1, Relaxed))
            {
                let (input, expected) = &report.passes[place];
                worker.expect(expected);
                let run = worker.run(input.fed(), settings.time_limit)?;
                let more = Probes::reached_by(&run).filter(|_| !deadline.has_passed());
                let mut known = reached();
                *known = known.take().zip(more).map(|(mut known, more)| {
                    known.extend(more);
                    known
                });
            }
            Ok(())
        };
        in_parallel(0..settings.jobs.max(1), work).into_iter().collect::<Result<(), _>>()?;
        Ok(reached().as_ref().map(|known| probes.unreached(known)))
    }
}
