//! A pasted page as parts of a problem, and the known problem that it shows.

use banrye_core::{Error, Result, message};
use banrye_statement::{MAX_PAGE_BYTES, Page};

use crate::samples::{self, Sample, Tests};
use crate::{Form, Library, Listing, ProblemSpec, Source};

/// Reads a page's file.
///
/// # Errors
///
/// If it cannot be read, or holds more than 8 MiB.
pub fn read_page(path: &std::path::Path) -> Result<Source> {
    Source::read_up_to(path, MAX_PAGE_BYTES)
}

impl Source {
    /// What it holds of a page: a statement, samples, or both.
    ///
    /// # Errors
    ///
    /// If it holds two problems, or samples that cannot be read.
    pub fn piece_of_page(&self) -> Result<Tests> {
        let page = Page::read(&self.text())
            .map_err(|error| Error::Input(self.shown.clone(), error.into()))?;
        Ok(Tests { samples: samples::of_examples(&self.shown, &page.examples), page: Some(page) })
    }

    /// The page that it is.
    ///
    /// # Errors
    ///
    /// As for [`Source::piece_of_page`], or if the statement or the samples are missing.
    pub fn whole_page(&self) -> Result<Tests> {
        let tests = self.piece_of_page()?;
        match tests.page.as_ref().and_then(Page::lack) {
            Some(lack) => Err(Error::Plain(vec![
                message!("page-lacks", name = self.shown.as_str(), lack),
                message!("page-how"),
            ])),
            None => Ok(tests),
        }
    }
}

impl Library {
    /// The known problem that a page shows: by its number, or by its title if its samples agree. Two
    /// problems may share a title, and a title alone proves nothing.
    pub fn problem_on(&self, tests: &Tests, form: Form) -> Option<&Listing> {
        let page = tests.page.as_ref()?;
        if let Some(number) = page.number {
            let mut numbered =
                self.all().filter(|it| it.number == Some(number) && it.site == page.site);
            return numbered.next();
        }
        let title = page.title.as_ref().filter(|_| !tests.samples.is_empty())?;
        let titled = self.named(title, Some(form));
        titled.into_iter().find(|it| {
            it.load(&|_| {}).is_ok_and(|spec| tests.samples.iter().all(|it| spec.agrees_with(it)))
        })
    }
}

impl ProblemSpec {
    /// Whether a sample is legal, and has the answer that the problem's own code gives.
    fn agrees_with(&self, sample: &Sample) -> bool {
        let agrees = || {
            let problem = &self.inputs.as_ref()?.problem;
            let (reference, stated) = (problem.reference.as_ref()?, &sample.answer.as_ref()?.text);
            let input = problem.space.parse(&sample.input).ok()?.input;
            let right = input.is_legal().then(|| reference.answer(&input))??;
            let stated = samples::as_output(stated, problem.signature.as_ref());
            Some(reference.checker().map_or_else(
                || problem.comparison.accepts(&right, &stated),
                |it| it.accepts(&input, &right, &stated),
            ))
        };
        agrees() == Some(true)
    }
}
