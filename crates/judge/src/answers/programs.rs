//! Answers from the user's right programs, validator and checker, or else from the problem's own
//! reference.
//!
//! An input counts only if the validator takes it and most of the right programs agree on it. They
//! run warm and unchecked like any other program. So before a learner is told that their answer is
//! wrong, the right one is worked out again in a fresh process, and then in a checked build.

use std::collections::{BTreeMap, HashMap};
use std::time::Duration;

use banrye_core::{Checker, Input, Problem};
use banrye_runner::{End, Mode, Run};
use parking_lot::{Mutex, MutexGuard};

use super::doubt::{is_cut_short, odd_forms};
use super::{Answer, Answers, Doubt, Helper};
use crate::observation::Key;
use crate::{Blame, Error, Trouble, Verdict};

/// A right program may hang on an input that is illegal, so it too gets a short limit: this many
/// times its longest run, and at least this long. The first pair is for a size that it has managed.
const AT_KNOWN_SIZE: (u32, Duration) = (10, Duration::from_millis(300));
const AT_NEW_SIZE: (u32, Duration) = (50, Duration::from_secs(2));

/// The programs that say what is legal and what is right.
pub struct Programs<'a> {
    /// Exits with 0 if the input on its standard input is legal.
    pub validator: Option<Helper<'a>>,
    /// Called with an input, an output and an answer as files. It exits with 0 to accept, and with
    /// 1 or 2 to reject.
    pub checker: Option<Helper<'a>>,
    /// No program is called slow for taking this many times as long as a right program.
    pub leeway: u32,
    /// Whether an input may have several right answers.
    pub has_many_answers: bool,
    /// Whether any output passes for an input whose answer was not learnt.
    pub is_blind: bool,
    problem: &'a Problem,
    rights: Vec<Helper<'a>>,
    memory: Mutex<Memory>,
}

/// The inputs that got no answer, and the right programs that were in a minority.
#[derive(Clone, Debug, Default)]
pub struct Gaps {
    /// How many different inputs the validator refused.
    pub refused: usize,
    /// On how many the right programs crashed or met a limit.
    pub unanswered: usize,
    /// What happened to the first of the former.
    pub first_refusal: Option<Box<Blame>>,
    /// And to the first of the latter.
    pub first_failure: Option<Box<Blame>>,
    /// The names of the right programs that the others outvoted, each with how often.
    pub outvoted: BTreeMap<String, usize>,
}

#[derive(Default)]
struct Memory {
    rulings: HashMap<Key, Ruling>,
    /// The answers that came with the tests; `None` for a test that came without one.
    stated: HashMap<Key, Option<String>>,
    /// The odd forms that the tests' answers show to be in order.
    shown_forms: u8,
    /// The longest finished run at each size.
    slowest: BTreeMap<usize, Duration>,
    /// Whether a warm answer has turned out wrong, so that every run is now fresh.
    is_careful: bool,
    /// Whether a checked build has shown a fault, so that every difference is now looked into.
    is_wary: bool,
    is_checker_proven: bool,
    gaps: Gaps,
}

/// What the right programs make of one input.
#[derive(Clone)]
struct Ruling {
    answer: Answer,
    /// The places of those that give it.
    backers: Vec<usize>,
    /// Another answer, if no more than half of them give this one.
    contest: Option<Doubt>,
}

impl<'a> Programs<'a> {
    /// The answers are those that most of `rights` give. With no right program they are those of
    /// the problem's reference, or else only those that it has learnt.
    pub fn new(problem: &'a Problem, rights: Vec<Helper<'a>>) -> Self {
        let (validator, checker, leeway, has_many_answers, is_blind, memory) = Default::default();
        Self { validator, checker, leeway, has_many_answers, is_blind, problem, rights, memory }
    }

    /// Takes the user's word for a test's answer. Without one, any output passes for it.
    pub fn learn(&self, input: &Input, answer: Option<&str>) {
        let answer = answer.map(|answer| answer.trim_ascii_end().to_owned());
        self.memory().stated.insert(Key::of(input), answer);
    }

    /// Takes the form of a sample's answer for one that answers may have.
    pub fn allow_forms_of(&self, answer: &str) {
        self.memory().shown_forms |= odd_forms(answer);
    }

    /// The validator's refusal of an input, if it refuses it. Space at the ends of lines is no
    /// reason, since a test is run as it was saved.
    ///
    /// # Errors
    ///
    /// If the validator cannot be run, or meets a limit.
    pub fn refusal(&self, input: &Input) -> Result<Option<Box<Blame>>, Error> {
        let Some(validator) = &self.validator else { return Ok(None) };
        let ask = |text: &str| {
            let run =
                validator.with_worker(self.mode(), |worker| worker.run(text, validator.time))?;
            match run.end {
                End::Finished => Ok(None),
                End::Crashed(_) => Ok(Some(validator.blame(Trouble::Refused, text, run))),
                _ => Err(Error::Helper(validator.blame(Trouble::Failed, text, run))),
            }
        };
        let text = input.text();
        let Some(refusal) = ask(text)? else { return Ok(None) };
        let lines = text.trim_ascii().lines();
        let tidy: String = lines.flat_map(|line| [line.trim_ascii_end(), "\n"]).collect();
        if tidy == text { Ok(Some(refusal)) } else { ask(&tidy) }
    }

    /// The answer to an input that is known to be legal, such as a sample, from a fresh process and
    /// under the full limits. It comes with the name of a program that gives it.
    ///
    /// # Errors
    ///
    /// If the validator refuses the input, or no answer has a majority.
    pub fn insist(&self, input: &Input) -> Result<(String, &str), Error> {
        let ruling = self.consult(input, Mode::Fresh, Duration::MAX)?.map_err(Error::Helper)?;
        if let Some(Doubt::Contested(name, other)) = &ruling.contest {
            let run = Run::new(End::Finished, other.clone(), Duration::ZERO);
            let right = self.rights.iter().find(|right| right.name == *name);
            let right = right.unwrap_or(&self.rights[0]);
            return Err(Error::Helper(right.blame(Trouble::Disagreed, input.text(), run)));
        }
        let answer = (text_of(&ruling.answer).to_owned(), self.name_of(&ruling));
        self.record(Key::of(input), Ok(ruling));
        Ok(answer)
    }

    /// Whether the right programs neither crash on an input nor give an answer of an odd form. One that
    /// they are too slow for has nothing against it.
    ///
    /// # Errors
    ///
    /// If a program cannot be run.
    pub fn answers_plainly(&self, input: &Input) -> Result<bool, Error> {
        Ok(match self.answer(input)? {
            Answer::Right { text, .. } => !self.is_odd(input, &text),
            answer => answer == Answer::Unknown,
        })
    }

    /// An answer may simply repeat a value from the input.
    fn is_odd(&self, input: &Input, answer: &str) -> bool {
        let usual = odd_forms(&format!("{} 0", input.text())) | self.memory().shown_forms;
        odd_forms(answer) & !usual != 0
    }

    /// What it could not answer so far.
    pub fn gaps(&self) -> Gaps {
        self.memory().gaps.clone()
    }

    fn memory(&self) -> MutexGuard<'_, Memory> {
        self.memory.lock()
    }

    fn mode(&self) -> Mode {
        if self.memory().is_careful { Mode::Fresh } else { Mode::Warm }
    }

    fn name_of(&self, ruling: &Ruling) -> &str {
        ruling.backers.first().map_or("", |&place| &self.rights[place].name)
    }

    fn own_checker(&self) -> Option<&dyn Checker> {
        self.problem.reference.as_ref()?.checker()
    }

    fn cannot_compare(&self) -> bool {
        self.has_many_answers && self.checker.is_none() && self.own_checker().is_none()
    }

    fn short_limit(&self, size: usize) -> Duration {
        let slowest = &self.memory().slowest;
        let larger = slowest.range(size..).next().map(|(&known, _)| known);
        let (factor, least) = if larger.is_some() { AT_KNOWN_SIZE } else { AT_NEW_SIZE };
        let longest = slowest.range(..=larger.unwrap_or(size)).map(|(_, &time)| time).max();
        longest.map_or(Duration::MAX, |longest| least.max(longest * factor))
    }

    /// A ruling, or who would not give an answer.
    fn consult(
        &self,
        input: &Input,
        mode: Mode,
        limit: Duration,
    ) -> Result<Result<Ruling, Box<Blame>>, Error> {
        if let Some(refusal) = self.refusal(input)? {
            return Ok(Err(refusal));
        } else if let Some(own) = self.problem.reference.as_ref().filter(|_| self.rights.is_empty())
        {
            return Ok(Ok(own.answer(input).map_or(Answer::Illegal, Answer::right).into()));
        }
        let (fed, majority) = (input.fed(), self.rights.len() / 2 + 1);
        // Each answer, with the places of the programs that give it.
        let (mut camps, mut failures) = (Vec::<(Run, Vec<usize>)>::new(), Vec::new());
        for (place, right) in self.rights.iter().enumerate() {
            let run = right.with_worker(mode, |worker| {
                camps.iter().take(1).for_each(|(first, _)| worker.expect(&first.answer));
                worker.run(fed, limit.min(right.time))
            })?;
            if run.end != End::Finished {
                failures.push(right.blame(Trouble::Failed, input.text(), run));
                if self.rights.len() - failures.len() < majority {
                    break;
                }
                continue;
            }
            let mut memory = self.memory();
            let slowest = memory.slowest.entry(input.size()).or_default();
            *slowest = run.busy.max(*slowest);
            drop(memory);
            match self.camp_of(input, &camps, &run)? {
                Some(camp) => camps[camp].1.push(place),
                None => camps.push((run, vec![place])),
            }
        }
        camps.sort_by_key(|(_, backers)| std::cmp::Reverse(backers.len()));
        let is_decided = camps.first().is_some_and(|(_, backers)| backers.len() >= majority);
        if let Some(failure) = failures.into_iter().next().filter(|_| !is_decided) {
            return Ok(Err(failure));
        }
        let mut camps = camps.into_iter();
        let Some((run, backers)) = camps.next() else { return Ok(Ok(Answer::Unknown.into())) };
        let contest = camps.next().filter(|_| !is_decided).map(|(other, backers)| {
            let name = self.rights[backers[0]].name.clone();
            Doubt::Contested(name, other.answer.trim_ascii_end().to_owned())
        });
        let (text, least_time) = (run.answer.trim_ascii_end().into(), run.busy * self.leeway);
        Ok(Ok(Ruling { answer: Answer::Right { text, least_time }, backers, contest }))
    }

    /// Which of the earlier answers a run agrees with. Where several are right, it may be any.
    fn camp_of(
        &self,
        input: &Input,
        camps: &[(Run, Vec<usize>)],
        run: &Run,
    ) -> Result<Option<usize>, Error> {
        for (camp, (other, _)) in camps.iter().enumerate() {
            if self.cannot_compare() || self.is_alike(input, &other.answer, &run.answer)? {
                return Ok(Some(camp));
            }
        }
        Ok(None)
    }

    fn is_alike(&self, input: &Input, expected: &str, output: &str) -> Result<bool, Error> {
        let Some(checker) = &self.checker else {
            return Ok(match self.own_checker() {
                Some(own) => own.accepts(input, expected, output),
                None => self.problem.comparison.accepts(expected, output),
            });
        };
        let text = input.text();
        if !self.memory().is_checker_proven {
            checker.prove(text, expected)?;
            self.memory().is_checker_proven = true;
        }
        Ok(checker.rejection(text, expected, output)?.is_none())
    }

    /// Keeps what became of an input, unless another thread was first.
    fn record(&self, key: Key, outcome: Result<Ruling, Box<Blame>>) -> Ruling {
        let Memory { rulings, gaps, .. } = &mut *self.memory();
        let ruling = || match outcome {
            Ok(ruling) => {
                let odd = (0..self.rights.len()).filter(|place| !ruling.backers.contains(place));
                for place in odd.filter(|_| ruling.contest.is_none()) {
                    *gaps.outvoted.entry(self.rights[place].name.clone()).or_default() += 1;
                }
                ruling
            }
            Err(blame) => {
                let has_ended = matches!(blame.run.end, End::Crashed(_));
                let (count, first) = match blame.trouble {
                    Trouble::Refused => (&mut gaps.refused, &mut gaps.first_refusal),
                    _ => (&mut gaps.unanswered, &mut gaps.first_failure),
                };
                *count += 1;
                first.get_or_insert(blame);
                if has_ended { Answer::Illegal } else { Answer::Unknown }.into()
            }
        };
        rulings.entry(key).or_insert_with(ruling).clone()
    }

    /// A fault in checked builds of the programs behind an answer, if no majority is left without them.
    fn fault_behind(&self, input: &Input, ruling: &Ruling) -> Result<Option<Doubt>, Error> {
        let (fed, mut sound) = (input.fed(), ruling.backers.len());
        for right in ruling.backers.iter().map(|&place| &self.rights[place]) {
            let Some(fault) = right.fault_on(fed, text_of(&ruling.answer))? else { continue };
            sound -= 1;
            if sound * 2 <= self.rights.len() {
                return Ok(Some(Doubt::Faulty(right.name.clone(), fault)));
            }
        }
        Ok(None)
    }

    /// The ruling on an input, unless its answer is stated or comes from no program.
    fn ruling_to_doubt(&self, input: &Input) -> Option<Ruling> {
        let (memory, key) = (self.memory(), Key::of(input));
        memory
            .rulings
            .get(&key)
            .filter(|it| !it.backers.is_empty() && !memory.stated.contains_key(&key))
            .cloned()
    }
}

impl Answers for Programs<'_> {
    fn answer(&self, input: &Input) -> Result<Answer, Error> {
        let (memory, key) = (self.memory(), Key::of(input));
        match (memory.stated.get(&key), memory.rulings.get(&key).map(|it| &it.answer)) {
            (Some(stated), known) => {
                let least_time = match known {
                    Some(Answer::Right { least_time, .. }) => *least_time,
                    _ => Duration::ZERO,
                };
                let text = stated.as_deref().unwrap_or_default().into();
                return Ok(Answer::Right { text, least_time });
            }
            (None, Some(known)) => return Ok(known.clone()),
            (None, None) => drop(memory),
        }
        if !input.is_legal() {
            return Ok(Answer::Illegal);
        }
        if self.is_blind && self.refusal(input)?.is_none() {
            self.learn(input, None);
            return Ok(Answer::right(""));
        }
        let outcome = self.consult(input, self.mode(), self.short_limit(input.size()))?;
        Ok(self.record(key, outcome).answer)
    }

    fn accepts(&self, input: &Input, expected: &str, output: &str) -> Result<bool, Error> {
        if self.is_alike(input, expected, output)? {
            return Ok(true);
        }
        let (memory, key) = (self.memory(), Key::of(input));
        let own = memory.rulings.get(&key).filter(|_| self.cannot_compare());
        Ok(memory.stated.get(&key) == Some(&None)
            || own.is_some_and(|own| self.problem.comparison.accepts(text_of(&own.answer), output)))
    }

    fn doubt(&self, input: &Input, run: &Run, verdict: Verdict) -> Result<Option<Doubt>, Error> {
        if verdict == Verdict::WrongAnswer && self.cannot_compare() {
            return Ok(Some(Doubt::ManyAnswers));
        } else if verdict == Verdict::Passed && self.rights.len() < 2 {
            return Ok(None);
        }
        let Some(ruling) = self.ruling_to_doubt(input) else { return Ok(None) };
        if ruling.contest.is_some() || verdict == Verdict::Passed {
            return Ok(ruling.contest);
        }
        let (text, expected, name) = (input.text(), text_of(&ruling.answer), self.name_of(&ruling));
        let is_rejected = |checker: &Helper| checker.rejection(text, expected, expected);
        let is_wary = self.memory().is_wary;
        Ok(if is_wary && let Some(fault) = self.fault_behind(input, &ruling)? {
            Some(fault)
        } else if is_cut_short(expected, &run.answer, self.problem.comparison) {
            Some(Doubt::CutShort(name.to_owned()))
        } else if self.is_odd(input, expected) {
            Some(Doubt::OddAnswer(name.to_owned()))
        } else {
            let rejection = self.checker.as_ref().map(is_rejected).transpose()?;
            rejection.flatten().map(|_| Doubt::Rejected(name.to_owned()))
        })
    }

    fn confirm(&self, input: &Input) -> Result<bool, Error> {
        if self.rights.is_empty() {
            return Ok(true);
        }
        self.answer(input)?;
        let Some(earlier) = self.ruling_to_doubt(input) else { return Ok(true) };
        let blame = match self.consult(input, Mode::Fresh, Duration::MAX)? {
            Ok(again) => {
                let [earlier, text] = [&earlier.answer, &again.answer].map(text_of);
                if earlier == text
                    || self.cannot_compare()
                    || self.is_alike(input, earlier, text)?
                {
                    return Ok(true);
                }
                let run = Run::new(End::Finished, text.into(), Duration::ZERO);
                let right = &self.rights[again.backers.first().copied().unwrap_or(0)];
                right.blame(Trouble::Unsteady, input.text(), run)
            }
            Err(blame) => blame,
        };
        let mut memory = self.memory();
        if std::mem::replace(&mut memory.is_careful, true) {
            return Err(Error::Helper(blame));
        }
        (memory.rulings, memory.gaps) = Default::default();
        Ok(false)
    }

    fn stands_by(&self, input: &Input) -> Result<bool, Error> {
        let ruling = self.ruling_to_doubt(input).filter(|_| !self.memory().is_wary);
        let fault = ruling.map(|ruling| self.fault_behind(input, &ruling)).transpose()?.flatten();
        self.memory().is_wary |= fault.is_some();
        Ok(fault.is_none())
    }
}

impl From<Answer> for Ruling {
    fn from(answer: Answer) -> Self {
        Self { answer, backers: Vec::new(), contest: None }
    }
}

fn text_of(answer: &Answer) -> &str {
    if let Answer::Right { text, .. } = answer { text } else { "" }
}
