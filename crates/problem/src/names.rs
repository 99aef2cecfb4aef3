//! The names that people call problems by.

use banrye_core::Site;
use lazy_regex::{regex_captures, regex_replace_all};
use unicode_normalization::UnicodeNormalization;

use crate::Listing;
use crate::heading::Heading;

/// Those that a name stands for, [exactly] or as a [`Heading`].
pub(crate) fn named<'a, All>(all: All, name: &str) -> Vec<&'a Listing>
where
    All: IntoIterator<Item = &'a Listing, IntoIter: Clone>,
{
    let all = all.into_iter();
    let found = exactly(all.clone(), name);
    if !found.is_empty() {
        return found;
    }
    let heading = Heading::of(name);
    all.filter(|listing| heading.fits(listing)).collect()
}

/// Those with this id, number, title or URL: titles repeat. Case, spaces and a title's punctuation
/// do not matter.
pub(crate) fn exactly<'a, All>(all: All, name: &str) -> Vec<&'a Listing>
where
    All: IntoIterator<Item = &'a Listing, IntoIter: Clone>,
{
    let (all, typed, name) = (all.into_iter(), name.trim(), squeezed(name));
    if let Some((site, number)) = numbered(&name) {
        let is_it =
            |it: &&Listing| it.number == Some(number) && (site.is_none() || site == it.site);
        return all.filter(is_it).collect();
    }
    let is_path = typed.contains('/');
    let has_id = |it: &&Listing| it.id == name || is_path && it.full_name() == typed;
    if let Some(listing) = all.clone().find(has_id) {
        return vec![listing];
    }
    let title = plain(&name);
    all.filter(|listing| listing.is_titled(&title)).collect()
}

/// Those that every word of a search fits, or else those that it names.
pub(crate) fn search<'a>(
    all: impl Iterator<Item = &'a Listing> + Clone,
    typed: &str,
) -> Vec<&'a Listing> {
    let words = typed.to_lowercase();
    let words = regex_replace_all!(r"(?:\blv|\blevel|레벨)[.\s]*(\d)\b", &words, |_, level| {
        format!(" lv.{level} ")
    });
    let (whole, words) = (exactly(all.clone(), &words), words.split_whitespace().map(plain));
    let words = Vec::from_iter(words);
    let fits = |listing: &&Listing| {
        words.iter().all(|word| mentions(listing, word))
            || whole.iter().any(|it| std::ptr::eq(*it, *listing))
    };
    let found = Vec::from_iter(all.clone().filter(fits));
    if found.is_empty() { named(all, typed) } else { found }
}

fn mentions(listing: &Listing, word: &str) -> bool {
    let (judge, rest) = word.split_once(':').unwrap_or((word, ""));
    let word =
        if listing.site.is_some() && judge_named(judge) == listing.site { rest } else { word };
    let level = match word {
        "브론즈" => "bronze",
        "실버" => "silver",
        "골드" => "gold",
        "플래티넘" => "platinum",
        _ => word,
    };
    let id = listing.entry().map(|entry| entry.id);
    listing.entry().map(|it| it.level).or(listing.collection()).is_some_and(|it| plain(it) == level)
        || listing.number.is_some_and(|number| number.to_string().contains(word))
        || listing.all_titles().chain(id).any(|name| plain(name).contains(word))
}

pub(crate) fn judge_named(word: &str) -> Option<Site> {
    match word {
        "boj" | "baekjoon" | "백준" => Some(Site::Boj),
        "programmers" | "프로그래머스" => Some(Site::Programmers),
        _ => None,
    }
}

/// The judge and the number in `2178`, `boj:2178` or a URL.
pub(crate) fn numbered(name: &str) -> Option<(Option<Site>, u32)> {
    let (_, start, number) = regex_captures!(r"^(?:\w+://)?([^?#]*?)(\d+)/*(?:[?#].*)?$", name)?;
    let is_page = |page: &&str| {
        start.strip_suffix(page).is_some_and(|rest| rest.is_empty() || rest.ends_with('.'))
    };
    let is_its = |site: &Site| {
        site.pages().iter().any(is_page) || start.strip_suffix(':') == Some(site.id())
    };
    let site = [Site::Boj, Site::Programmers].into_iter().find(is_its);
    (site.is_some() || start.is_empty()).then_some((site, number.parse().ok()?))
}

/// A title without the contest that Programmers puts before it, as in `[PCCP 기출문제] 1번 / …`.
pub(crate) fn short(title: &str) -> &str {
    let last = title.rsplit([']', '/']).next().filter(|_| title.starts_with('['));
    last.unwrap_or(title).trim()
}

/// A title without what people type in different ways. The dot of `./NAME` stays, as that is a folder.
pub(crate) fn plain(title: &str) -> String {
    folded(title.trim().trim_end_matches('.')).replace(|c: char| c.is_whitespace() || c == ',', "")
}

/// In lower case, and without macOS's split syllables or BaekjoonHub's wide signs and narrow spaces.
pub(crate) fn folded(text: &str) -> String {
    text.nfkc().flat_map(char::to_lowercase).collect()
}

pub(crate) fn squeezed(name: &str) -> String {
    name.to_lowercase().split_whitespace().collect()
}
