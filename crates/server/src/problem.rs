//! What the problem's box holds: a name, a whole page, or only samples.

use banrye_core::{Error, Result, message};
use banrye_problem::samples;
use banrye_problem::{Form, Library, Listing, Parts, ProblemSpec, Source};
use banrye_report::t;
use banrye_statement::Page;

use crate::consent::Consent;
use crate::speech::{Both, Speech};

/// A longer line is a page without line ends, as saved HTML may be.
const LONGEST_NAME: usize = 400;
const MOST_CHOICES: usize = 8;

pub enum Given<'a> {
    Known(&'a Listing),
    /// A problem that banrye does not know.
    Pasted(Box<Parts>),
    /// A page that lacks a part, and the address of its problem if it tells that.
    Lacking(Error, Option<String>),
    /// The name of no problem, or of several.
    Open,
}

impl<'a> Given<'a> {
    /// The code has no say in this, or an edit could take its draft to another problem.
    pub fn of(text: &str, library: &'a Library) -> Result<Self> {
        if is_name(text) {
            return Ok(match library.named(text.trim(), Some(Form::Unclear))[..] {
                [only] => Self::Known(only),
                _ => Self::Open,
            });
        }
        let tests = Source::new("web-box-samples", text).piece_of_page().map_err(in_its_box)?;
        if let Some(listing) = library.problem_on(&tests, Form::Unclear) {
            return Ok(Self::Known(listing));
        }
        let page = tests.page.as_ref().expect("it was read as a page");
        let parts = match page.lack() {
            None => Parts { page: Some(tests), ..Parts::default() },
            // Without headings it is one input, and no judge's input is in Korean.
            Some(_) if !page.is_statement() && (!tests.samples.is_empty() || text.is_ascii()) => {
                let tests = samples::in_text("web-box-samples", text).map_err(in_its_box)?;
                Parts { tests, ..Parts::default() }
            }
            Some(lack) => {
                let error = Error::Plain(vec![lack, message!("web-how-to-paste")]);
                return Ok(Self::Lacking(error, address(page)));
            }
        };
        Ok(Self::Pasted(parts.into()))
    }
}

pub fn is_name(text: &str) -> bool {
    text.len() <= LONGEST_NAME && !text.trim().contains('\n')
}

fn address(page: &Page) -> Option<String> {
    Some(page.site?.url(page.number?))
}

fn in_its_box(error: Error) -> Error {
    match error {
        Error::Input(_, error) => Error::Input("web-box-problem".to_owned(), error),
        other => other,
    }
}

/// What the page says of the box at once.
#[derive(Default, serde::Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Recognised {
    /// What the problem's draft is kept under; none if there is no one problem.
    key: Option<String>,
    title: Option<Both>,
    said: Option<Both>,
    /// Problems that may be meant, each with a name that only it has.
    choices: Vec<(String, Both)>,
    may_collect: bool,
    is_built_in: bool,
    needs_answers: bool,
    needs_checker: bool,
    /// What to ask a chatbot for those.
    request: Option<String>,
}

impl Recognised {
    pub fn of(text: &str) -> Self {
        let (library, speech) = (Library::of_user(), Speech::new());
        let recognised = Given::of(text, &library).and_then(|given| match given {
            Given::Known(listing) => Self::known(listing, &speech),
            Given::Pasted(parts) => Self::pasted(*parts, &library, &speech),
            Given::Lacking(error, address) => Ok(Self {
                said: Some(speech.error(&error)),
                may_collect: address.is_some_and(|it| may_collect(&it, &library)),
                ..Self::default()
            }),
            Given::Open if text.trim().is_empty() => Ok(Self::default()),
            Given::Open => Ok(Self::open(text.trim(), &library, &speech)),
        });
        recognised
            .unwrap_or_else(|error| Self { said: Some(speech.error(&error)), ..Self::default() })
    }

    fn known(listing: &Listing, speech: &Speech) -> Result<Self> {
        let spec = listing.load(&|_| {})?;
        let is_built_in = listing.entry().is_some();
        let needs_answers = !spec.has_answers();
        let id = if needs_answers { "web-known-unanswered" } else { "web-known" };
        Ok(Self {
            key: Some(listing.full_name()),
            title: Some(speech.each(|texts| texts.listed(listing))),
            said: Some(speech.each(|texts| t!(texts, id, title = texts.listed(listing)))),
            needs_checker: !is_built_in
                && spec.limits.many_answers
                && spec.programs.checker.is_none(),
            is_built_in,
            needs_answers,
            ..Self::default()
        })
    }

    fn pasted(parts: Parts, library: &Library, speech: &Speech) -> Result<Self> {
        let spec = ProblemSpec::default().with(parts)?;
        let title = spec.names.titles.clone().unwrap_or(speech.say(&message!("web-untitled")));
        let id = if spec.statement.is_some() { "web-page" } else { "web-only-samples" };
        let count = spec.samples.len();
        let name = spec.statement.as_ref().and_then(address);
        let said =
            speech.each(|texts| t!(texts, id, count, title = &**texts.lang.pick(title.each_ref())));
        Ok(Self {
            key: Some(format!("pasted:{}:{}", spec.digest(), spec.names.key())),
            title: Some(title),
            said: Some(said),
            may_collect: name.is_some_and(|name| may_collect(&name, library)),
            needs_answers: true,
            needs_checker: spec.limits.many_answers,
            request: spec.statement.as_ref().map(banrye_statement::prompt),
            ..Self::default()
        })
    }

    fn open(name: &str, library: &Library, speech: &Speech) -> Self {
        let mut meant = library.named(name, Some(Form::Unclear));
        if meant.is_empty() {
            meant = library.search(name);
        }
        let choice = |it: &&Listing| (it.full_name(), speech.each(|texts| texts.listed(it)));
        let id = if meant.is_empty() { "web-unknown" } else { "web-choose" };
        Self {
            said: Some(speech.say(&message!(id))),
            choices: meant.iter().take(MOST_CHOICES).map(choice).collect(),
            may_collect: may_collect(name, library),
            ..Self::default()
        }
    }
}

/// Whether testcase.ac may have the problem of this name, and is still to be downloaded.
fn may_collect(name: &str, library: &Library) -> bool {
    let wanted = library.find(name, None).err().and_then(|error| Consent::wanted_by(&error));
    matches!(wanted, Some(Consent::Collect))
}
