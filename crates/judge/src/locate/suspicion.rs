//! What the edits that were no repair say about the lines.
//!
//! An edit that mends many failing inputs and breaks few passing ones is seldom far from the fault.
//! Failing that, a line that only failing runs reach is, and last one whose value decides the failures
//! though every edit of it breaks much.

use std::collections::BTreeMap;

use banrye_repair::Variants;

use super::race::{Entrant, Race};

/// A bolder edit can mend some inputs from anywhere, so each step in cost takes this off its worth.
const PER_COST: f64 = 0.06;
/// Most faults are in a test. What it guards can mend the same inputs, and is seldom to blame.
const FOR_TEST: f64 = 0.1;
/// An edit that is worth less is a last resort, if it mends one in so many failing inputs.
const LEAST_WORTH: f64 = 0.02;
const LEAST_MENDED: usize = 4;
/// A line that no passing run reaches counts as an edit of this worth, if there were so many of those.
const BRANCH_WORTH: f64 = 0.2;
const LEAST_PASSES: usize = 5;

/// Why a line is suspected.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ground {
    /// With another value there, it passes `mended` of the `failing` inputs that this was tried on.
    Decides {
        /// How many that passed then.
        mended: usize,
        /// Of how many.
        failing: usize,
    },
    /// All of `failing` runs reach it, and none of `passing`.
    Branch {
        /// The runs that failed.
        failing: usize,
        /// The runs that passed.
        passing: usize,
    },
}

#[derive(Default)]
pub(super) struct Evidence {
    lines: BTreeMap<usize, Line>,
    /// Programs with an edit that mends some inputs and breaks none, each with its worth and line.
    first_steps: Vec<(f64, usize, String)>,
    /// The best of the edits that are worth little, with its worth and line.
    last_resort: Option<(f64, usize, Ground)>,
}

#[derive(Default)]
struct Line {
    /// Ochiai's measure, from 0 to 1, of how nearly reaching it and failing go together.
    accord: f64,
    has_test: bool,
    /// The best ground for suspecting it, with its worth.
    best: Option<(f64, Ground)>,
}

impl Line {
    fn offer(&mut self, worth: f64, ground: Ground) {
        if worth >= LEAST_WORTH && self.best.is_none_or(|(best, _)| worth > best) {
            self.best = Some((worth, ground));
        }
    }

    fn promise(&self) -> f64 {
        self.best.map_or(0.0, |(worth, _)| worth)
            + self.accord / 8.0
            + if self.has_test { FOR_TEST } else { 0.0 }
    }
}

impl Evidence {
    pub(super) fn weigh_paths(&mut self, race: &Race, variants: &Variants) {
        let [failing, passing] = race.totals();
        for variant in variants.all().iter().filter(|it| it.is_at_one_site()) {
            let [failed @ (1..), passed] = race.reaching(variant) else { continue };
            let line = self.lines.entry(variant.line).or_default();
            line.accord =
                line.accord.max(failed as f64 / ((failing * (failed + passed)) as f64).sqrt());
            line.has_test |= variant.is_in_test;
            if failed == failing && passed == 0 && passing >= LEAST_PASSES {
                line.offer(BRANCH_WORTH, Ground::Branch { failing, passing });
            }
        }
    }

    pub(super) fn weigh_edits(&mut self, race: &Race, variants: &Variants, entrants: &[Entrant]) {
        let [failing, passing] = race.totals();
        for &Entrant { number, place, mended, unmended, broken } in entrants {
            let variant = &variants.all()[number];
            // What it has not met is taken to be unmended, and to break as often as what it has.
            let met = (place - mended - unmended).max(1);
            let share = mended as f64 / failing as f64
                - 1.5 * broken as f64 / met.min(passing.max(1)) as f64;
            let worth = share * (1.0 - PER_COST * f64::from(variant.cost));
            let ground = Ground::Decides { mended, failing: mended + unmended };
            self.lines.entry(variant.line).or_default().offer(worth, ground);
            let worth_here = worth + if variant.is_in_test { FOR_TEST } else { 0.0 };
            if mended * LEAST_MENDED >= failing
                && self.last_resort.is_none_or(|it| worth_here > it.0)
            {
                self.last_resort = Some((worth_here, variant.line, ground));
            }
            if broken == 0 && unmended > 0 && place == race.course.len() && variant.is_plain() {
                self.first_steps.push((worth, variant.line, variants.text(variant)));
            }
        }
    }

    /// The lines that a failing run reaches, the likeliest first.
    pub(super) fn promising_lines(&self) -> Vec<usize> {
        let mut lines = Vec::from_iter(self.lines.iter());
        lines.sort_by(|(_, left), (_, right)| right.promise().total_cmp(&left.promise()));
        lines.into_iter().map(|(&number, _)| number).collect()
    }

    /// The best few programs that are right more often than the original, and nowhere newly wrong.
    pub(super) fn first_steps(&mut self, most: usize) -> Vec<String> {
        self.first_steps.sort_by(|left, right| right.0.total_cmp(&left.0));
        // Edits of one line that are worth the same mostly do the same.
        self.first_steps.dedup_by_key(|&mut (worth, line, _)| (worth, line));
        self.first_steps.drain(..).take(most).map(|(.., text)| text).collect()
    }

    pub(super) fn suspicion(&self) -> Option<(usize, Ground)> {
        let lines = self.promising_lines().into_iter();
        let best = lines.filter_map(|number| Some((number, self.lines[&number].best?.1))).next();
        best.or(self.last_resort.map(|(_, line, ground)| (line, ground)))
    }
}
