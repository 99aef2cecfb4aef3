//! The user's samples as cases, each held against the truth before any learner is held against it.

use banrye_core::{Error, Input, ParseError, Result, message};
use banrye_judge::{Answer, Answers, Programs};
use banrye_problem::samples::{Sample, as_output};
use banrye_shape::{Ruling, Trial};

use super::{Task, shapeless};
use crate::Event;

/// A test that is ready to run.
pub(crate) struct Test {
    pub(crate) name: String,
    pub(crate) input: Input,
    /// Whether anything says what its answer is.
    pub(crate) is_answered: bool,
}

impl Task {
    /// The samples as tests, and the spare inputs too if no search will run them. The reference knows
    /// their answers afterwards.
    pub(crate) fn tests(&self, answers: &Programs, events: &dyn Fn(Event)) -> Result<Vec<Test>> {
        self.held_tests(answers, events).map_err(|error| self.send_back(error))
    }

    fn held_tests(&self, answers: &Programs, events: &dyn Fn(Event)) -> Result<Vec<Test>> {
        let mut tests = Vec::new();
        for sample in &self.spec.samples {
            let name = sample.name.as_str();
            let input = self.read_sample(sample, events)?;
            let stated =
                sample.answer.as_ref().map(|stated| (&stated.name, self.as_output(&stated.text)));
            if let Some(reason) = input.violations().first().cloned() {
                // Rules that are written in code are not in doubt, and a user's shape is.
                if self.problem.reference.is_none() {
                    let cause = message!("check-sample-illegal", name, reason);
                    return Err(Error::Plain(vec![cause, message!("check-correct-the-files")]));
                }
                events(Event::Note(message!("check-test-skipped", name, reason)));
                continue;
            }
            sample.oddities().into_iter().map(Event::Note).for_each(events);
            let is_answered = stated.is_some() || self.has_answers();
            match stated {
                // A brute force is held to such a sample only if it happens to finish.
                Some((_, stated))
                    if self.is_too_large(&input)
                        && !matches!(answers.answer(&input), Ok(Answer::Right { .. })) =>
                {
                    answers.learn(&input, Some(&stated));
                }
                stated if !self.spec.programs.rights.is_empty() => {
                    self.hold_right_program(answers, name, &input, stated.map(|it| it.1))?
                }
                Some((name, stated)) if self.has_answers() => {
                    self.hold_file(answers, name, &stated, &input)?
                }
                None if self.has_answers() => {}
                stated => answers.learn(&input, stated.as_ref().map(|it| it.1.as_str())),
            }
            tests.push(Test { name: name.to_owned(), input, is_answered });
        }
        if !self.can_search() && (self.has_answers() || self.only_validates()) {
            for input in self.spare_inputs(events)? {
                let is_new = tests.iter().all(|test| test.input.text() != input.text());
                if is_new && input.is_legal() && self.violations(&input)?.is_empty() {
                    let (name, is_answered) = (format!("#{}", tests.len() + 1), self.has_answers());
                    if !is_answered {
                        answers.learn(&input, None);
                    }
                    tests.push(Test { name, input, is_answered });
                }
            }
        }
        Ok(tests)
    }

    /// A sample as the program gets it: as it is, unless it is written in some other form than the
    /// problem's, such as a list of lists.
    pub(crate) fn read_sample(&self, sample: &Sample, events: &dyn Fn(Event)) -> Result<Input> {
        let (is_guess, signature) = (!self.has_trusted_space(), self.problem.signature.as_ref());
        let unreadable = |error: ParseError| Error::Input(sample.name.clone(), error.into());
        let parsed = self.problem.space.parse(&sample.input);
        let notes = parsed.iter().flat_map(|parsed| parsed.notes.iter().cloned());
        notes.map(Event::Note).for_each(events);
        let written = || shapeless::verbatim(signature, &sample.input).map_err(unreadable);
        let read = match parsed {
            Ok(parsed) if is_guess => {
                return Ok(written()?.read_as(&parsed.input).judged(Vec::new()));
            }
            Err(_) if is_guess => return written(),
            Ok(parsed) if signature.is_some() => return Ok(parsed.input),
            parsed => parsed.map_err(unreadable)?.input,
        };
        let written = written()?;
        // Only a right program shows that a solution can read other lines than the problem's own.
        let is_in_form =
            match self.problem.reference.is_some() && self.spec.programs.rights.is_empty() {
                true => has_same_lines(&read, &written),
                false => read.text().split_whitespace().eq(written.text().split_whitespace()),
            };
        if is_in_form {
            return Ok(written.read_as(&read));
        } else if sample.answer.is_some() {
            events(Event::Note(message!("check-test-rewritten", name = sample.name.as_str())));
        }
        Ok(read)
    }

    /// Whether a sample is beyond what a brute force is said to bear.
    fn is_too_large(&self, input: &Input) -> bool {
        let (Some(small), Some(shape)) = (&self.spec.small, self.inferred_shape()) else {
            return false;
        };
        let trial = Trial::new(shape, [input.text()]);
        trial.is_some_and(|trial| {
            small.lines().any(|rule| matches!(trial.judge(rule), Ruling::Broken(..)))
        })
    }

    /// A stated answer as a program would give it.
    pub(super) fn as_output(&self, stated: &str) -> String {
        as_output(stated, self.problem.signature.as_ref())
    }

    /// A wrong answer in the user's file would fail a right program, so it is an error in the file.
    fn hold_file(&self, answers: &Programs, name: &str, stated: &str, input: &Input) -> Result<()> {
        let right = self.answer(input)?;
        if answers.accepts(input, &right, stated.trim_ascii()).map_err(|error| self.blame(error))? {
            return Ok(());
        }
        let [stated, right] =
            [stated, &right].map(|it| String::from_iter(it.trim().chars().take(40)));
        Err(message!("check-test-disagrees", name, stated, right).into())
    }

    fn hold_right_program(
        &self,
        answers: &Programs,
        name: &str,
        input: &Input,
        stated: Option<String>,
    ) -> Result<()> {
        let failed = |error| self.blame(error).advise(message!("blame-on-sample", name));
        let (answer, right) = answers.insist(input).map_err(failed)?;
        let Some(stated) = stated else { return Ok(()) };
        // Where several answers are right, both of these are.
        if answers.accepts(input, &stated, &answer).map_err(failed)? {
            answers.learn(input, Some(&stated));
            return Ok(());
        }
        let mut lines =
            vec![message!("blame-fails-sample", right, name), message!("blame-not-yours")];
        let place = self.problem.comparison.difference(&stated, &answer);
        lines.extend((!self.has_checker()).then(|| match place {
            Some(place) if place.is_spacing => message!("blame-spacing"),
            _ if stated.contains('.') => message!("slip-digits-hint"),
            _ => message!("blame-many-answers"),
        }));
        let quotes = [(message!("blame-stated"), stated), (message!("blame-prints"), answer)];
        Err(Error::Quoting(lines, quotes.into()))
    }
}

/// Whether two inputs differ only in the space at the ends of their lines, and in empty lines below.
pub(super) fn has_same_lines(left: &Input, right: &Input) -> bool {
    let [left, right] = [left, right].map(|input| input.text().trim_ascii_end().lines());
    left.map(str::trim_ascii_end).eq(right.map(str::trim_ascii_end))
}
