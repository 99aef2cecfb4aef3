//! The user's samples as cases, each held against the truth before any learner is held against it.

use std::sync::Arc;

use banrye_core::{Case, Input, ParseError, Type, message};
use banrye_judge::{Programs, Reference};

use super::Task;
use super::plain::{Verbatim, Written, has_same_lines};
use crate::samples::{Sample, as_json};
use crate::{Error, Event, Result, blame};

/// A test that is ready to run.
pub(crate) struct Test {
    pub(crate) name: String,
    pub(crate) input: Input,
    /// Whether anything says what its answer is.
    pub(crate) is_answered: bool,
}

impl Task {
    /// The samples as tests. The reference knows their answers afterwards.
    pub(crate) fn tests(&self, reference: &Programs, events: &dyn Fn(Event)) -> Result<Vec<Test>> {
        let mut tests = Vec::new();
        for sample in &self.materials.samples {
            let name = sample.name.as_str();
            let input = self.read_sample(sample, events)?;
            let stated =
                sample.answer.as_ref().map(|stated| (&stated.name, self.as_output(&stated.text)));
            if let Some(reason) = input.violations().into_iter().next() {
                if !self.is_built_in() {
                    let cause = message!("check-sample-illegal", name, reason);
                    return Err(Error::Plain(vec![cause, message!("check-correct-the-files")]));
                }
                events(Event::Note(message!("check-test-skipped", name, reason)));
                continue;
            }
            sample.oddities().into_iter().map(Event::Note).for_each(events);
            let is_answered = stated.is_some() || self.has_answers();
            match stated {
                Some((name, stated)) if self.is_built_in() => {
                    self.hold_file(name, &stated, &input)?
                }
                None if self.is_built_in() => {}
                stated if self.materials.rights.is_empty() => {
                    reference.learn(&input, stated.as_ref().map(|it| it.1.as_str()))
                }
                stated => {
                    self.hold_right_program(reference, name, &input, stated.map(|it| it.1))?
                }
            }
            tests.push(Test { name: name.to_owned(), input, is_answered });
        }
        Ok(tests)
    }

    /// A sample as the program gets it: as it is, unless it is written in some other form than the
    /// problem's, such as a list of lists.
    pub(crate) fn read_sample(&self, sample: &Sample, events: &dyn Fn(Event)) -> Result<Input> {
        let is_guess = !self.is_built_in() && !self.has_given_shape();
        let unreadable = |error: ParseError| Error::Input(sample.name.clone(), error.into());
        let parsed = self.problem().parse(&sample.input);
        let notes = parsed.iter().flat_map(|parsed| parsed.notes.iter().cloned());
        notes.map(Event::Note).for_each(events);
        let text = match self.problem().signature() {
            Some(_) if !is_guess => return Ok(parsed.map_err(unreadable)?.case),
            Some(signature) => Verbatim::call(&signature, &sample.input).map_err(unreadable)?,
            None => Verbatim::new(&sample.input, None),
        };
        let read = match parsed {
            Ok(parsed) => parsed.case,
            Err(_) if is_guess => return Ok(Arc::new(text)),
            Err(error) => return Err(unreadable(error)),
        };
        let (own, written) = (read.text(), text.text());
        // No right program shows that a built-in problem's solutions can read other lines than its own.
        let is_in_form = match self.is_built_in() {
            true => has_same_lines(&own, &written),
            false => own.split_whitespace().eq(written.split_whitespace()),
        };
        if is_guess || is_in_form && own != written {
            return Ok(Arc::new(Written { text, read, is_vouched: is_guess }));
        } else if !is_in_form {
            events(Event::Note(message!("check-test-rewritten", name = sample.name.as_str())));
        }
        Ok(read)
    }

    /// A stated answer as a program would give it.
    pub(super) fn as_output(&self, stated: &str) -> String {
        let signature = self.problem().signature();
        signature.map_or(stated.to_owned(), |it| as_json(stated, it.result == Type::String))
    }

    /// A wrong answer in the user's file would fail a right program, so it is an error in the file.
    fn hold_file(&self, name: &str, stated: &str, input: &Input) -> Result<()> {
        let right = input.answer();
        if input.accepts(&right, stated.trim_ascii(), self.problem().comparison()) {
            return Ok(());
        }
        let [stated, right] =
            [stated, &right].map(|it| String::from_iter(it.trim().chars().take(40)));
        Err(message!("check-test-disagrees", name, stated, right).into())
    }

    fn hold_right_program(
        &self,
        reference: &Programs,
        name: &str,
        input: &Input,
        stated: Option<String>,
    ) -> Result<()> {
        let failed =
            |error| blame::judge(error, &self.host).advise(message!("blame-on-sample", name));
        let (answer, right) = reference.insist(input).map_err(failed)?;
        let Some(stated) = stated else { return Ok(()) };
        // Where several answers are right, both of these are.
        if reference.accepts(input, &stated, &answer).map_err(failed)? {
            reference.learn(input, Some(&stated));
            return Ok(());
        }
        let mut lines =
            vec![message!("blame-fails-sample", right, name), message!("blame-not-yours")];
        let place = self.problem().comparison().difference(&stated, &answer);
        lines.extend((!self.has_checker()).then(|| match place {
            Some(place) if place.is_spacing => message!("blame-spacing"),
            _ if stated.contains('.') => message!("slip-digits-hint"),
            _ => message!("blame-many-answers"),
        }));
        let quotes = [(message!("blame-stated"), stated), (message!("blame-prints"), answer)];
        Err(Error::Quoting(lines, quotes.into()))
    }
}
