//! A problem's name as a blog, a browser's tab or BaekjoonHub writes it: `[백준] 2178번: 미로 탐색`.

use banrye_core::Site;
use lazy_regex::{Regex, regex, regex_captures, regex_replace, regex_replace_all};

use crate::Listing;
use crate::names::{folded, plain, short};

/// What such a name says. It stands for a problem only if all of that is true of it.
pub(crate) struct Heading {
    pub(crate) site: Option<Site>,
    pub(crate) number: Option<u32>,
    /// Empty if it has none.
    title: String,
    /// The title, if the number is part of that, as in `2048 (Easy)`.
    numbered_title: String,
}

/// The words that only this judge's problems are called by: its names and its levels.
fn signs(site: Site) -> &'static Regex {
    match site {
        Site::Boj => regex!(
            r"\bboj|baekjoon|백준|(?:bronze|silver|gold|platinum|diamond|ruby|브론즈|실버|골드|플래티넘) ?(?:[iv]{1,3}|[1-5])\b"
        ),
        Site::Programmers => regex!(
            r"programmers|프로그래머스(?: 스쿨)?|코딩테스트 연습|\bpgs|(?:\blv|\blevel|레벨)[. ]*\d\b"
        ),
    }
}

impl Heading {
    pub(crate) fn of(name: &str) -> Self {
        let name = folded(name);
        let site = [Site::Boj, Site::Programmers].into_iter().find(|&it| signs(it).is_match(&name));
        let rest = site.map_or(name.as_str().into(), |site| signs(site).replace_all(&name, ""));
        let rest = regex_replace_all!(
            r"[\[(][ /,]*(?:python3?|java|c\+\+|c|javascript|js|kotlin|파이썬|자바|코틀린)?[ /,]*[\])]",
            &rest,
            " "
        );
        let rest =
            regex_replace!(r"^\s*\[ *(\d{4,6}번?) *\]", &rest, |_, number| format!("{number} "));
        let rest = trimmed(&rest);
        let leading =
            regex_captures!(r"^(?:no\.? ?)?(\d{4,6})(?:번(?: 문제)?|[ .:_-]|$)(.*)$", rest);
        let trailing = || regex_captures!(r"^(.*?)[ (]+#?(\d{4,6})번?\)?$", rest);
        let (number, title) = match leading {
            Some((_, number, title)) => (number, title),
            None => trailing().map_or(("", rest), |(_, title, number)| (number, title)),
        };
        let [title, numbered_title] = [title, rest].map(|it| plain(short(trimmed(it))));
        Self { site, number: number.parse().ok(), title, numbered_title }
    }

    pub(crate) fn fits(&self, listing: &Listing) -> bool {
        let has_number = self.number.is_some() && self.number == listing.number;
        let has_name = has_number && (self.title.is_empty() || listing.is_titled(&self.title))
            || listing.is_titled(&self.numbered_title);
        has_name && self.site.zip(listing.site).is_none_or(|(said, own)| said == own)
    }
}

fn trimmed(text: &str) -> &str {
    text.trim_matches(|c: char| c.is_whitespace() || ":|_#-–".contains(c))
}
