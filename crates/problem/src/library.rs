//! Every problem that a name can stand for: built in, in a folder, or in a collection, in that order.

use std::sync::{LazyLock, OnceLock};

use banrye_core::{Error, Message, Result, Site, message, nearest};
use itertools::Itertools;

use crate::collection::TESTCASE_AC_NAME;
use crate::heading::Heading;
use crate::names::{self, numbered, short};
use crate::{Collections, ENTRIES, Form, Listing, ProblemSpec, folder};

const MOST_SUGGESTED: usize = 3;
/// Baekjoon's numbers, with room for those to come. Programmers has few below the end.
const BAEKJOON_NUMBERS: std::ops::Range<u32> = 1000..40_000;

static BUILT_IN: LazyLock<Vec<Listing>> =
    LazyLock::new(|| ENTRIES.iter().map(Listing::from).collect());

/// Finds problems by name. The default one has no collections.
#[derive(Default)]
pub struct Library {
    collections: Option<Collections>,
    /// Their problems, and what is wrong with those that cannot be read. A built-in problem's name
    /// seldom needs either.
    collected: OnceLock<(Vec<Listing>, Vec<Message>)>,
}

impl Library {
    /// One with the user's collections.
    pub fn of_user() -> Self {
        Self { collections: Collections::of_user().ok(), collected: OnceLock::new() }
    }

    /// The built-in problems, by judge and then by number.
    pub fn built_in() -> &'static [Listing] {
        &BUILT_IN
    }

    fn collected(&self) -> &(Vec<Listing>, Vec<Message>) {
        self.collected.get_or_init(|| {
            let (all, faults) = self.collections.as_ref().map(Collections::all).unwrap_or_default();
            let listings = all.iter().flat_map(|collection| {
                collection.members.iter().map(move |member| Listing::collected(collection, member))
            });
            (listings.collect(), faults)
        })
    }

    /// The built-in problems, and then the collections'.
    pub(crate) fn all(&self) -> impl Iterator<Item = &Listing> + Clone {
        BUILT_IN.iter().chain(&self.collected().0)
    }

    /// The problems that every word of a search fits: as a judge, a level, or a part of a name.
    pub fn search(&self, words: &str) -> Vec<&Listing> {
        names::search(self.all(), words)
    }

    /// Every problem with this id, number, title or URL. A built-in one hides the collections', but
    /// not the other judge's number from a program. Of several, the program's form may choose.
    pub fn named(&self, name: &str, form: Option<Form>) -> Vec<&Listing> {
        let mut found = names::named(Self::built_in(), name);
        if found.is_empty() || form.is_some() && is_bare_number(name) {
            let sites = Vec::from_iter(found.iter().map(|it| it.site));
            let is_shown =
                |it: &&Listing| sites.is_empty() || it.site.is_some() && !sites.contains(&it.site);
            found.extend(names::named(&self.collected().0, name).into_iter().filter(is_shown));
        }
        if form.is_some() && found.iter().any(|it| it.form() == form) {
            found.retain(|it| it.form().is_none() || it.form() == form);
        }
        found
    }

    /// Whether a name stands for a problem.
    pub fn has(&self, name: &str) -> bool {
        folder::named(name).is_some() || !self.named(name, None).is_empty()
    }

    /// The one problem of this name that is no folder, for a program of this form.
    ///
    /// # Errors
    ///
    /// If there is none, or several.
    pub fn find(&self, name: &str, form: Option<Form>) -> Result<&Listing> {
        match self.named(name, form)[..] {
            [] => Err(self.unknown(name)),
            // Its own judge would not take such a program, and the other has the number too.
            [only] if form == Some(Form::Program) && is_of_both(name, only) => {
                let cause = message!("usage-other-judge", name, title = only.titles[0].as_str());
                Err(Error::Plain([cause].into_iter().chain(self.advice(true)).collect()))
            }
            [only] => Ok(only),
            ref several => {
                let has_own_id = |it: &Listing| {
                    it.id != name.trim()
                        && several.iter().filter(|other| other.id == it.id).count() == 1
                };
                let offer = |it: &&Listing| match has_own_id(it) {
                    true => it.offer(&it.id),
                    false => it.offer(&it.full_name()),
                };
                let cause = message!("usage-several-problems", name);
                Err(Error::Plain([cause].into_iter().chain(several.iter().map(offer)).collect()))
            }
        }
    }

    /// The problem of this name or at this path. `note` hears of what is passed over.
    ///
    /// # Errors
    ///
    /// If there is no such problem, or several, or one of its files is unreadable.
    pub fn open(
        &self,
        name: &str,
        form: Option<Form>,
        note: &dyn Fn(Message),
    ) -> Result<ProblemSpec> {
        // A learner's own folder often has a problem's number for its name, and only their code in it.
        match folder::named(name).map(|path| (path, folder::is_problem(path))) {
            Some((_, true)) if Self::is_built_in(name) => {
                note(message!("note-folder-hidden", name))
            }
            Some((path, is_problem)) if is_problem || self.named(name, None).is_empty() => {
                return folder::read(path, note);
            }
            _ => {}
        }
        self.find(name, form)?.load(note)
    }

    /// Whether a built-in problem has this name.
    pub fn is_built_in(name: &str) -> bool {
        !names::exactly(Self::built_in(), name).is_empty()
    }

    fn has_testcase_ac(&self) -> bool {
        let mut names = self.collected().0.iter().filter_map(Listing::collection);
        names.any(|name| name.starts_with(TESTCASE_AC_NAME))
    }

    fn unknown(&self, name: &str) -> Error {
        let cause = message!("usage-unknown-problem", name);
        let lines = [cause].into_iter().chain(suggestions(name));
        Error::Plain(lines.chain(self.advice(is_baekjoon_number(name))).collect())
    }

    /// What to do about a problem that was not found.
    pub(crate) fn advice(&self, is_baekjoon: bool) -> Vec<Message> {
        let collect =
            (is_baekjoon && !self.has_testcase_ac()).then(|| message!("collection-offer"));
        let usual = [message!("usage-see-problems"), message!("usage-any-problem")];
        self.collected().1.iter().cloned().chain(collect).chain(usual).collect()
    }
}

impl ProblemSpec {
    /// The built-in problem of this name, or else the folder at this path.
    ///
    /// # Errors
    ///
    /// As for [`Library::open`].
    pub fn named(name: &str, note: &dyn Fn(Message)) -> Result<Self> {
        Library::default().open(name, None, note)
    }
}

fn is_baekjoon_number(name: &str) -> bool {
    let Heading { site, number, .. } = Heading::of(name);
    let found = numbered(&names::squeezed(name)).or(number.map(|number| (site, number)));
    found.is_some_and(|(site, number)| {
        site != Some(Site::Programmers) && BAEKJOON_NUMBERS.contains(&number)
    })
}

fn is_bare_number(name: &str) -> bool {
    matches!(numbered(name.trim().trim_end_matches('번')), Some((None, _)))
}

/// Whether a name is the bare number of a built-in `solution()`, and one of Baekjoon's too.
fn is_of_both(name: &str, listing: &Listing) -> bool {
    let is_function = listing.entry().is_some_and(|entry| entry.is_function);
    is_function && is_bare_number(name) && is_baekjoon_number(name)
}

/// Built-in titles that may have been meant. A number that is one digit off is simply another problem.
fn suggestions(name: &str) -> Vec<Message> {
    if numbered(name.trim()).is_some() {
        return Vec::new();
    }
    let words = ENTRIES.iter().map(|entry| entry.id).filter(|id| numbered(id).is_none());
    let titles = words.chain(BUILT_IN.iter().flat_map(Listing::all_titles).map(short));
    let near = nearest(name, &Vec::from_iter(titles.sorted().dedup())).into_iter();
    near.take(MOST_SUGGESTED).map(|name| message!("usage-did-you-mean", name)).collect()
}
