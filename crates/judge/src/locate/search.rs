//! Looks for a repair, a round at a time. Each round is one build with thousands of edits in it.
//!
//! The first has the small edits of every line. How many inputs those mend decides what comes next:
//! bold edits go to the lines that came nearest, and an edit that mends some inputs and breaks none is
//! kept, for a second one to finish its work.

use std::cmp::Reverse;
use std::collections::HashSet;

use banrye_core::Input;
use banrye_repair::{Hints, Original, Patch, Scope, Variants};

use super::loss::has_large_numbers;
use super::race::{Entrant, Race};
use super::suspicion::Evidence;
use super::{Ground, Inquiry};
use crate::Error;
use crate::observation::Key;
use crate::rare::{LONGEST_KEPT, Rare, in_turn, scattered};

/// The failing and the passing inputs of the course, of each this many.
const COURSE: usize = 20;
/// So many neighbours of those are traced, and so many that take a new path join the course.
const PATH_TRIES: usize = 150;
const NEW_PATHS: usize = 16;
/// Inputs of each kind that an edit meets after the course, and before it is built.
const SCREEN: usize = 100;
/// When no edit has finished the course, so many of the best go on until they have missed so many.
const HEATS: [(usize, usize); 2] = [(100, 2), (30, usize::MAX)];
/// A round gives up on building its edits after so many have been refuted that way.
const MOST_BUILDS: usize = 5;
const BOLD_LINES: usize = 6;
const MOST_BOLD_ROUNDS: usize = 3;
const MOST_FIRST_STEPS: usize = 3;

pub(super) struct Search<'a> {
    inquiry: Inquiry<'a>,
    hints: Hints,
    rare: Rare,
    /// The inputs that each round's edits run on. The counterexample is the first.
    course: Vec<Input>,
    /// The inputs that have refuted an edit.
    refuters: Vec<Input>,
    /// Inputs that hold the programs' literals.
    holding: Vec<Input>,
    evidence: Evidence,
    /// How many of this round's edits have been built in vain.
    builds: usize,
}

impl<'a> Search<'a> {
    pub(super) fn new(inquiry: Inquiry<'a>, hints: Hints) -> Self {
        let (failure, mut rare) = (inquiry.failure, Rare::new(inquiry.settings.seed));
        for (inputs, has_failed) in
            [(&failure.others.failing, true), (&failure.others.passing, false)]
        {
            let answered = inputs
                .iter()
                .filter_map(|it| Some((it, failure.others.answers.get(&Key::of(it))?)));
            answered.for_each(|(input, answer)| rare.keep(input, answer, has_failed, 0));
        }
        let others =
            in_turn(vec![rare.spread(false, COURSE), rare.spread(true, COURSE)], 2 * COURSE);
        let mut course = vec![failure.input.clone()];
        course.extend(others.into_iter().filter(|it| it.text() != failure.input.text()));
        Self {
            holding: rare.holding(
                &inquiry.settings.literals,
                None,
                &*inquiry.judge.problem.shrinker,
            ),
            inquiry,
            hints,
            rare,
            course,
            refuters: Vec::new(),
            evidence: Evidence::default(),
            builds: 0,
        }
    }

    /// The line that the edits tried so far point at.
    pub(super) fn suspicion(&self) -> Option<(usize, Ground)> {
        self.evidence.suspicion()
    }

    /// `overflow` is there if one was seen, and holds its line if that is known.
    pub(super) fn run(&mut self, overflow: Option<Option<usize>>) -> Result<Option<Patch>, Error> {
        let original = self.inquiry.original;
        macro_rules! round {
            ($base:expr, $scope:expr) => {
                if let Some(patch) = self.round($base, $scope)? {
                    return Ok(Some(patch));
                }
            };
        }
        if let Some(line) = overflow {
            round!(original, Scope::Wider(line));
        }
        round!(original, Scope::Plain);
        let lines = self.evidence.promising_lines();
        let mut bold = lines.chunks(BOLD_LINES).take(MOST_BOLD_ROUNDS);
        if let Some(lines) = bold.next() {
            round!(original, Scope::Bold(lines));
        }
        for text in self.evidence.first_steps(MOST_FIRST_STEPS) {
            round!(&original.rewritten(text), Scope::Plain);
        }
        for lines in bold {
            round!(original, Scope::Bold(lines));
        }
        if overflow.is_none() && has_large_numbers(self.inquiry.failure) {
            round!(original, Scope::Wider(None));
        }
        Ok(None)
    }

    fn round(&mut self, base: &Original, scope: Scope) -> Result<Option<Patch>, Error> {
        if self.inquiry.deadline.has_passed() {
            return Ok(None);
        }
        let mut variants = Variants::of(base, &self.hints, scope);
        if variants.all().iter().any(|it| it.is_switched())
            && let Some(switched) = variants.build()?
        {
            let mut race = Race::new(self.inquiry, &switched, &variants)?;
            self.lay_out(&mut race, self.is_unedited(&variants) && matches!(scope, Scope::Plain))?;
            if let Some(patch) = self.race(&mut race, &variants)? {
                return Ok(Some(patch));
            }
        }
        // An edit that needs its own build comes last, since a thousand others cost as much.
        let is_worth_a_build =
            matches!(scope, Scope::Wider(_)) || self.inquiry.failure.fault.is_some();
        let unswitched = variants.all().iter().filter(|it| is_worth_a_build && !it.is_switched());
        for variant in unswitched.take(2 * MOST_BUILDS) {
            if self.inquiry.deadline.has_passed() {
                break;
            } else if let Ok(patch) = self.prove(variants.text(variant))? {
                return Ok(Some(patch));
            }
        }
        Ok(None)
    }

    /// Traces the course, and may look near it for inputs that take a path which none on it takes.
    fn lay_out(&mut self, race: &mut Race, seeks_paths: bool) -> Result<(), Error> {
        let deadline = self.inquiry.deadline;
        for input in self.course.iter().take_while(|_| !deadline.has_passed()) {
            race.add(input)?;
        }
        let mut paths =
            HashSet::<_>::from_iter(race.course.iter().map(|it| (it.path(), it.observed.failed())));
        let (most, until) = (race.course.len() + NEW_PATHS, deadline.part(0.1));
        let mut holding = self.holding.iter().take(PATH_TRIES / 3).cloned();
        for _ in (0..PATH_TRIES).take_while(|_| seeks_paths && !until.has_passed()) {
            let shrinker = &*self.inquiry.judge.problem.shrinker;
            let Some(mutant) = holding.next().or_else(|| self.rare.mutant(shrinker)) else {
                continue;
            };
            let Some(hurdle) = race.trace(&mutant)? else { continue };
            let (path, has_failed) = (hurdle.path(), hurdle.observed.failed());
            self.rare.keep(&mutant, &hurdle.observed.expected, has_failed, path);
            if paths.insert((path, has_failed)) && race.course.len() < most {
                race.course.push(hurdle);
            }
        }
        self.course = race.course.iter().map(|it| it.observed.input.clone()).collect();
        Ok(())
    }

    /// Takes the variants from the plainest on, and among equals those on the more suspect lines first.
    fn race(&mut self, race: &mut Race, variants: &Variants) -> Result<Option<Patch>, Error> {
        let (all, is_first_edit) = (variants.all(), self.is_unedited(variants));
        // A fault that this build does not show, such as an unset variable, tells no edit from another.
        if race.totals()[0] == 0 {
            return Ok(None);
        } else if is_first_edit {
            self.evidence.weigh_paths(race, variants);
        }
        let reached = (0..all.len()).filter(|&number| race.reaching(&all[number])[0] > 0);
        let mut entrants = Vec::from_iter(reached.map(Entrant::new));
        let promise = self.evidence.promising_lines();
        let rank = |line| promise.iter().position(|&it| it == line).unwrap_or(usize::MAX);
        entrants.sort_by_cached_key(|it| (all[it.number].cost, rank(all[it.number].line)));

        self.builds = 0;
        for alike in entrants.chunk_by_mut(|a, b| all[a.number].cost == all[b.number].cost) {
            race.advance(alike, 0)?;
            for entrant in alike {
                if !race.finishes(entrant)? {
                    continue;
                }
                // An edit may only make some code do nothing, which is said more plainly by leaving it out.
                let is_plainer = |&number: &usize| {
                    all[number].line == all[entrant.number].line
                        && all[number].is_omission(variants.original())
                };
                let plainer = (0..all.len()).filter(is_plainer).map(Entrant::new);
                for mut rival in Vec::from_iter(plainer).into_iter().chain([*entrant]) {
                    if let Some(patch) = self.put_to_proof(race, variants, &mut rival)? {
                        return Ok(Some(patch));
                    }
                }
            }
        }
        if is_first_edit {
            entrants.retain(|entrant| entrant.mended > 0);
            for (count, misses) in HEATS {
                entrants.sort_by_key(|it| Reverse(it.place - it.misses()));
                let count = count.min(entrants.len());
                race.advance(&mut entrants[..count], misses)?;
            }
            self.evidence.weigh_edits(race, variants, &entrants);
        }
        Ok(None)
    }

    /// An entrant as a repair, if it finishes the course and nothing refutes it. What does joins the course.
    fn put_to_proof(
        &mut self,
        race: &mut Race,
        variants: &Variants,
        entrant: &mut Entrant,
    ) -> Result<Option<Patch>, Error> {
        if self.builds == MOST_BUILDS || !race.finishes(entrant)? {
            return Ok(None);
        }
        let screening = self.screening();
        let mut refuter = race.screen(entrant.number, &screening)?;
        if refuter.is_none() {
            // Time may run out during the proof, and then this is the best that is known.
            if self.is_unedited(variants) {
                self.evidence.weigh_edits(race, variants, &[*entrant]);
            }
            if race.silences(entrant.number, &screening)? {
                return Ok(None);
            }
            match self.prove(variants.text(&variants.all()[entrant.number]))? {
                Ok(patch) => return Ok(Some(patch)),
                Err(input) => (refuter, self.builds) = (input, self.builds + 1),
            }
        }
        if let Some(input) = refuter
            && race.add(&input)?
        {
            self.course.push(input);
        }
        Ok(None)
    }

    /// Whether they are variants of the learner's own text, and so speak of its lines.
    fn is_unedited(&self, variants: &Variants) -> bool {
        std::ptr::eq(variants.original(), self.inquiry.original)
    }

    fn screening(&self) -> Vec<Input> {
        let known = [true, false].map(|has_failed| self.rare.spread(has_failed, SCREEN));
        let short = self.refuters.iter().filter(|it| it.text().len() <= LONGEST_KEPT);
        short.chain(&self.holding).cloned().chain(scattered(&known.concat(), 2 * SCREEN)).collect()
    }

    /// The text as a repair, or else the input on which it fails, unless it does not compile.
    fn prove(&mut self, text: String) -> Result<Result<Patch, Option<Input>>, Error> {
        let original = self.inquiry.original;
        let patch = Patch::between(original.text(), text);
        let built = if patch.lines.is_empty() { None } else { original.build(&patch.text)? };
        let Some(program) = built else { return Ok(Err(None)) };
        let refuter = self.inquiry.refute((&patch, &program), &self.refuters, &mut self.rare)?;
        self.refuters.extend(refuter.clone());
        Ok(refuter.map_or(Ok(patch), |input| Err(Some(input))))
    }
}
