//! A copy of a program that says where its time goes.
//!
//! Each statement reads the clock, and every few milliseconds the one that has just run is charged
//! with them. So a line that does much in one call is found as surely as one that runs often, and the
//! run may be stopped at any moment.

use std::collections::BTreeMap;

use banrye_runner::{End, Error, Program, Run};
use banrye_syntax::kinds::*;
use lazy_regex::regex;

use crate::{Original, probes};

/// A timed program.
pub struct Timed<'a> {
    /// The program. It answers as the original does.
    pub program: Program,
    original: &'a Original,
}

impl<'a> Timed<'a> {
    /// `None` if the compiler refuses the copy.
    ///
    /// # Errors
    ///
    /// As for [`Original::build`].
    pub fn build(original: &'a Original) -> Result<Option<Self>, Error> {
        let edits = probes::rows(original).into_iter().flatten().flat_map(|statement| {
            let tick = probes::call(original.grammar, "tick", &statement.line().to_string());
            probes::before(statement, &tick, original.grammar)
        });
        Ok(probes::build(original, edits.collect())?.map(|program| Self { program, original }))
    }

    /// The line, from 1, that took the most of a run's time, and its share in percent.
    pub fn hottest(run: &Run) -> Option<(usize, u64)> {
        let (mut spent, mut last) = (BTreeMap::<usize, u64>::new(), None);
        for found in regex!(r"(?m)^banrye_spent (\d+) (\d+) (\d+)$").captures_iter(&run.errors) {
            *spent.entry(found[1].parse().ok()?).or_default() += found[2].parse::<u64>().ok()?;
            last = found[3].parse().ok();
        }
        // A statement that never ended has had no later one to charge it.
        let (charged, whole) = (spent.values().sum::<u64>(), run.busy.as_millis() as u64);
        if run.end != End::Finished && charged * 3 < whole {
            *spent.entry(last?).or_default() += whole - charged;
        }
        spent.remove(&0);
        let total: u64 = spent.values().sum();
        let (line, time) = spent.into_iter().max_by_key(|&(_, time)| time)?;
        Some((line, (time * 100).checked_div(total)?))
    }

    /// The first line of the innermost loop round a line that is not counted out in advance.
    pub fn open_loop_round(&self, line: usize) -> Option<usize> {
        let loops = self
            .original
            .source
            .root()
            .all(LOOPS)
            .filter(|it| it.kind().starts_with("while") || it.kind().starts_with("do"));
        loops.filter(|it| (it.line()..=it.last_line()).contains(&line)).last().map(|it| it.line())
    }
}
