//! Korean and English. Every word that a user reads is in the folders `en` and `ko`, or in a built-in
//! problem's own folder.

use std::cell::{OnceCell, RefCell};
use std::collections::{BTreeMap, HashMap};

use banrye_core::{Argument, Message, Site};
use banrye_engine::Conclusion;
use banrye_problem::{ENTRIES, Listing};
use fluent_bundle::{FluentArgs, FluentBundle, FluentResource};
use lazy_regex::{regex, regex_captures};

use crate::printable::printable;

/// Translates a message on the spot: `t!(texts, "id", name = value)`.
#[macro_export]
macro_rules! t {
    ($texts:expr, $($message:tt)*) => {
        $texts.say(&banrye_core::message!($($message)*))
    };
}

mod particles;
#[cfg(test)]
mod tests;

/// A language that banrye speaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lang {
    /// Korean.
    Ko,
    /// English.
    En,
}

impl Lang {
    /// Korean for a locale such as `ko` or `ko_KR.UTF-8`, and English for any other.
    pub fn of(locale: &str) -> Self {
        if locale.split(['-', '_', '.']).next() == Some("ko") { Self::Ko } else { Self::En }
    }

    /// `ko` or `en`.
    pub fn code(self) -> &'static str {
        match self {
            Self::Ko => "ko",
            Self::En => "en",
        }
    }

    /// One of a pair of texts, the Korean one first.
    pub fn pick<T>(self, [korean, english]: [T; 2]) -> T {
        if self == Self::Ko { korean } else { english }
    }

    fn bundle(self, source: &str) -> Bundle {
        let mut bundle = FluentBundle::new(self.code().parse().into_iter().collect());
        // Terminals show Unicode's isolation marks as boxes.
        bundle.set_use_isolating(false);
        bundle.add_function("WITH", particles::with).expect("it is the only function");
        bundle.add_resource(resource(source)).expect("the tests find repeated ids");
        bundle
    }

    fn source(self) -> &'static str {
        macro_rules! folder {
            ($lang:literal) => {
                folder!($lang: "cli" "check" "report" "why" "breach" "strength" "trouble" "daily" "collection" "web" "replay" "search" "shape" "gloss" "infer" "shark" "sheep")
            };
            ($lang:literal: $($file:literal)*) => {
                concat!($(include_str!(concat!($lang, "/", $file, ".ftl")), "\n"),*)
            };
        }
        match self {
            Self::Ko => folder!("ko"),
            Self::En => folder!("en"),
        }
    }

    fn source_for_differences(self) -> &'static str {
        self.pick([include_str!("ko/differs.ftl"), include_str!("en/differs.ftl")])
    }

    fn source_for_page(self) -> &'static str {
        match self {
            Self::Ko => include_str!("ko/instead.ftl"),
            Self::En => include_str!("en/instead.ftl"),
        }
    }
}

fn resource(source: &str) -> FluentResource {
    FluentResource::try_new(source.replace('\r', "")).expect("the tests parse every locale")
}

type Bundle = FluentBundle<FluentResource>;

/// Turns messages into the words of one language.
pub struct Texts {
    /// That language.
    pub lang: Lang,
    /// Whether the user named the language, and so would not get it otherwise.
    is_named: bool,
    /// Whether it is for the page, where a pasted text has the id of its box's label for a name.
    has_boxes: bool,
    /// Texts that take the place of some of the usual ones.
    rewordings: Vec<&'static str>,
    /// A command that only prints an answer never reads it.
    bundle: OnceCell<Bundle>,
    /// The texts of each problem that has been spoken of, by its id.
    problems: RefCell<HashMap<String, Bundle>>,
}

impl Texts {
    /// For the command line.
    pub fn new(lang: Lang) -> Self {
        let (is_named, has_boxes, rewordings, bundle, problems) = Default::default();
        Self { lang, is_named, has_boxes, rewordings, bundle, problems }
    }

    fn bundle(&self) -> &Bundle {
        self.bundle.get_or_init(|| {
            let mut bundle = self.lang.bundle(self.lang.source());
            self.rewordings
                .iter()
                .for_each(|source| bundle.add_resource_overriding(resource(source)));
            bundle
        })
    }

    /// For the page, which has boxes where the command line has flags.
    pub fn for_page(lang: Lang) -> Self {
        Self { has_boxes: true, rewordings: vec![lang.source_for_page()], ..Self::new(lang) }
    }

    /// The page's own texts, by their ids. Those that take values are only ever put together here.
    pub fn of_page(&self) -> BTreeMap<&'static str, String> {
        let plain = regex!(r"(?m)^(web-[a-z-]+) = [^{\n]*$").captures_iter(self.lang.source());
        let ids = plain.filter_map(|found| Some(found.get(1)?.as_str()));
        ids.map(|id| (id, self.say(&Message::new(id)))).collect()
    }

    /// A text from the user, made harmless. The name of a box, as in `web-box-samples #2`, is translated.
    pub(crate) fn name(&self, text: &str) -> String {
        let boxed = self.has_boxes.then(|| regex_captures!(r"^(web-box-[a-z]+)( #\d+)?$", text));
        let label = boxed.flatten().and_then(|(_, id, number)| Some(self.find(id)? + number));
        label.unwrap_or_else(|| printable(text))
    }

    /// For a report, which calls no answer right or wrong unless its input is vouched for.
    pub fn about(&self, conclusion: Conclusion) -> Self {
        let is_open = matches!(conclusion, Conclusion::Differs(_));
        let mut rewordings = self.rewordings.clone();
        rewordings.extend(is_open.then(|| self.lang.source_for_differences()));
        Self {
            is_named: self.is_named,
            has_boxes: self.has_boxes,
            rewordings,
            ..Self::new(self.lang)
        }
    }

    /// For the command line, in a language that the user has asked for.
    pub fn named(lang: Lang) -> Self {
        Self { is_named: true, ..Self::new(lang) }
    }

    /// What a suggested command needs in order to speak this language too.
    pub fn flag(&self) -> String {
        if self.is_named { format!(" --lang {}", self.lang.code()) } else { String::new() }
    }

    /// Text from the user is made harmless to a terminal on its way in.
    pub fn say(&self, message: &Message) -> String {
        let mut values = FluentArgs::new();
        for (name, argument) in &message.arguments {
            match argument {
                Argument::Number(small @ ..1_000_000_000_000) => values.set(*name, *small),
                // Fluent's numbers are floating point.
                Argument::Number(large) => values.set(*name, large.to_string()),
                Argument::Text(text) => values.set(*name, self.name(text)),
                Argument::Message(inner) => values.set(*name, self.say(inner)),
            }
        }
        let (id, values) = (message.id, Some(&values));
        let own = || {
            let problem = id.strip_prefix('p')?.split('-').next()?;
            self.of_problem(problem, |bundle| format(bundle, id, None, values))
        };
        format(self.bundle(), id, None, values).or_else(own).unwrap_or_else(|| id.to_owned())
    }

    /// A text whose id is put together at run time.
    pub fn find(&self, id: &str) -> Option<String> {
        format(self.bundle(), id, None, None)
    }

    /// One of a problem's titles, with its judge and number.
    pub fn title(&self, titles: [&str; 2], site: Site, number: u32) -> String {
        format!("{} ({} {number})", self.lang.pick(titles), self.judge(site))
    }

    /// The same for a listed problem, which may have neither.
    pub fn listed(&self, listing: &Listing) -> String {
        let titles = listing.titles.each_ref().map(String::as_str);
        match listing.site.zip(listing.number) {
            Some((site, number)) => self.title(titles, site, number),
            None => self.lang.pick(titles).to_owned(),
        }
    }

    /// What a judge is called.
    pub fn judge(&self, site: Site) -> String {
        t!(self, if site == Site::Boj { "problems-boj" } else { "problems-programmers" })
    }

    /// A mistake's summary, explanation and hint.
    pub fn mistake(&self, problem: &str, id: &str) -> [String; 3] {
        [None, Some("why"), Some("hint")].map(|part| {
            self.of_problem(problem, |bundle| format(bundle, id, part, None)).unwrap_or_default()
        })
    }

    fn of_problem(&self, id: &str, find: impl Fn(&Bundle) -> Option<String>) -> Option<String> {
        let mut problems = self.problems.borrow_mut();
        if !problems.contains_key(id) {
            let source = self.lang.pick(ENTRIES.iter().find(|entry| entry.id == id)?.messages);
            problems.insert(id.to_owned(), self.lang.bundle(source));
        }
        find(&problems[id])
    }
}

fn format(
    bundle: &Bundle,
    id: &str,
    attribute: Option<&str>,
    values: Option<&FluentArgs>,
) -> Option<String> {
    let (message, mut errors) = (bundle.get_message(id)?, Vec::new());
    let pattern = match attribute {
        Some(attribute) => message.get_attribute(attribute)?.value(),
        None => message.value()?,
    };
    let text = bundle.format_pattern(pattern, values, &mut errors).into_owned();
    debug_assert!(errors.is_empty(), "{id}: {errors:?}");
    Some(text)
}
