//! The page itself: one file, with its style and its scripts inside it.

use askama::Template;
use banrye_problem::{Library, Listing};
use banrye_runner::{LANGUAGES, Language};

use banrye_report::{Lang, Texts, t};

#[derive(Template)]
#[template(path = "index.html")]
struct Index<'a> {
    texts: &'a Texts,
    /// The other language.
    other: Lang,
    problems: Vec<Choice>,
    languages: &'static [&'static Language],
    /// A right program is never PyPy's.
    right_languages: Vec<&'static Language>,
}

struct Choice {
    id: &'static str,
    title: String,
    /// What a search may find it by, in either language.
    names: String,
}

impl Index<'_> {
    fn say(&self, id: &'static str) -> String {
        t!(self.texts, id)
    }
}

pub fn html(texts: &Texts) -> String {
    let other = if texts.lang == Lang::Ko { Lang::En } else { Lang::Ko };
    let choice = |listing: &'static Listing| {
        let (id, title) = (listing.id.as_str(), texts.listed(listing));
        let level = listing.entry().map(|entry| entry.level);
        let names = [id, &title].into_iter().chain(level).chain(listing.all_titles());
        Choice { names: Vec::from_iter(names).join("|"), id, title }
    };
    let index = Index {
        texts,
        other,
        problems: Library::built_in().iter().map(choice).collect(),
        languages: LANGUAGES,
        right_languages: LANGUAGES.iter().copied().filter(|it| it.id != "pypy").collect(),
    };
    index.render().expect("the template only formats strings")
}
