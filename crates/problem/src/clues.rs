//! Which problem a file solves, from what it says and where it lies.
//!
//! Each clue is the set of problems that it allows, which is empty if it names one that banrye does
//! not have. A problem is taken only if it is the one that all the clues allow: a guess could end in a
//! false "wrong".

use std::path::Path;

use banrye_core::{Error, Result, Site, message};
use itertools::Itertools;
use lazy_regex::{regex, regex_is_match};

use crate::names::{folded, judge_named, numbered, plain, short};
use crate::{Form, Library, Listing, Source};

/// A comment is a heading only within so many lines of the top.
const HEADING_LINES: usize = 5;
/// A longer name or heading is not searched for a title.
const LONGEST_NAME: usize = 300;
const MOST_OFFERED: usize = 4;

type Allowed<'a> = Vec<&'a Listing>;

impl Library {
    /// The problem that the file at this path solves.
    ///
    /// # Errors
    ///
    /// If the file cannot be read, or its clues name no known problem, or several.
    pub fn problem_of(&self, path: &Path) -> Result<&Listing> {
        let code = folded(&Source::read(path)?.text());
        let whole = std::path::absolute(path).unwrap_or(path.to_owned());
        let name =
            |part: Option<&std::ffi::OsStr>| folded(&part.unwrap_or_default().to_string_lossy());
        let (stem, folder) =
            (name(whole.file_stem()), name(whole.parent().and_then(Path::file_name)));
        let place = Place::new(self, &folded(&whole.to_string_lossy()), &code);

        let cited = citations(&code);
        let mut clues = Vec::from_iter((!cited.is_empty()).then(|| place.cited(&cited)));
        clues.extend(place.named(&stem));
        // One folder may hold many problems' files, so a file's own number outweighs it.
        let has_number = !cited.is_empty() || !numbers(&stem).is_empty();
        if !has_number || common(&clues).len() > 1 {
            let readme = Source::read(&whole.with_file_name("README.md")).ok();
            let readme = readme.map(|readme| citations(&folded(&readme.text())));
            clues.extend(readme.filter(|cited| cited.len() == 1).map(|cited| place.cited(&cited)));
            clues.extend(place.named(&folder));
            let titled = heading(&code).find_map(|line| titled(&place.known, line));
            clues.extend(titled.map(|titled| place.fitting(titled)));
        }
        if let [only] = common(&clues)[..] {
            return Ok(only);
        }
        let question = message!("usage-no-problem", source = path.display().to_string());
        let offered = clues.iter().flatten().unique_by(|it| it.full_name());
        let offers = offered.take(MOST_OFFERED).map(|it| it.offer(&it.id));
        let advice = self.advice(place.form != Form::Function && clues.iter().any(Vec::is_empty));
        Err(Error::Plain([question].into_iter().chain(offers).chain(advice).collect()))
    }
}

fn common<'a>(clues: &[Allowed<'a>]) -> Allowed<'a> {
    let is_in_all =
        |it: &&Listing| clues.iter().all(|clue| clue.iter().any(|own| std::ptr::eq(*own, *it)));
    clues.iter().take(1).flatten().copied().filter(is_in_all).collect()
}

/// The problems that a text names with their judge: by a URL, or as in `백준 2178` and `BOJ_2178`.
fn citations(text: &str) -> Vec<(Site, u32)> {
    let urls = regex!(r"(?:acmicpc\.net|boj\.kr|programmers\.co\.kr)/[a-z0-9/]*\d").find_iter(text);
    let urls = urls.filter_map(|url| numbered(url.as_str())).filter_map(|it| Some((it.0?, it.1)));
    let spelled = regex!(
        r"(boj|baekjoon|백준|programmers|프로그래머스)(?:[ _:#.\]-]|no|문제){0,4}(\d{4,6})\b"
    );
    let spelled = spelled.captures_iter(text);
    let spelled = spelled.filter_map(|it| Some((judge_named(&it[1])?, it[2].parse().ok()?)));
    // On Programmers such a number is the year of a contest.
    let spelled = spelled.filter(|it| !matches!(it, (Site::Programmers, 2000..2100)));
    let mut all = Vec::from_iter(urls.chain(spelled));
    all.sort_unstable();
    all.dedup();
    all
}

/// What may be a problem's number in a name. A year, as in the title `2016년`, is not.
fn numbers(name: &str) -> Vec<u32> {
    let runs = regex!(r"\d+년?").find_iter(name).map(|digits| digits.as_str());
    runs.filter(|digits| (4..=6).contains(&digits.len())).flat_map(str::parse).collect()
}

/// The comments before the first line of code, without their marks.
fn heading(code: &str) -> impl Iterator<Item = &str> {
    let lines = code.lines().map(str::trim).filter(|line| !line.is_empty()).take(HEADING_LINES);
    let marks = ['#', '/', '*', '"', '\''];
    lines.take_while(move |line| line.starts_with(marks)).map(move |line| line.trim_matches(marks))
}

/// The problems whose title is a name, or its longest part between separators. The English titles
/// are ours, and a file called `cache.py` says nothing.
fn titled<'a>(known: &[&'a Listing], name: &str) -> Option<Allowed<'a>> {
    let name = name.get(..name.floor_char_boundary(LONGEST_NAME))?;
    let cuts = regex!(r"[_.:\])/-]|\d{4}번?|프로그래머스|백준|(?:lv|level)[. ]*\d").find_iter(name);
    let (mut starts, mut ends) = (vec![0], vec![name.len()]);
    for cut in cuts {
        starts.push(cut.end());
        ends.push(cut.start());
    }
    let parts =
        starts.iter().flat_map(|&start| ends.iter().filter_map(move |&end| name.get(start..end)));
    let bare = |text: &str| plain(text).replace(['_', '-'], "");
    let mut parts = Vec::from_iter(parts.map(bare));
    parts.sort_by_key(|part| std::cmp::Reverse(part.len()));
    // A collection has thousands of titles, and many are words such as `main` or `a`.
    let titles = known.iter().flat_map(|&it| it.own_titles().map(move |title| (title, it)));
    let titles = titles.filter(|(title, it)| it.entry().is_some() || !title.is_ascii());
    let titles = Vec::from_iter(titles.map(|(title, it)| (bare(short(title)), it)));
    let with_title =
        |part: &String| Vec::from_iter(titles.iter().filter(|it| it.0 == *part).map(|it| it.1));
    // `숨바꼭질_2` is not `숨바꼭질`.
    let is_sequel = |part: &&String| {
        bare(name)
            .split_once(part.as_str())
            .is_some_and(|(_, rest)| regex_is_match!(r"^\(?\d\)?$", rest))
    };
    parts.iter().filter(|part| !is_sequel(part)).map(with_title).find(|found| !found.is_empty())
}

/// Where a file lies, and what it could be for.
struct Place<'a> {
    /// Every problem, but not one of a collection's that is built in too.
    known: Allowed<'a>,
    /// The judges in the nearest part of the path that names any; `None` for one that banrye lacks.
    judges: Vec<Option<Site>>,
    form: Form,
}

impl<'a> Place<'a> {
    fn new(library: &'a Library, path: &str, code: &str) -> Self {
        let judges = |part: &str| {
            let words =
                regex!("boj|baekjoon|백준|programmers|프로그래머스|swea|jungol|정올|codeup");
            Vec::from_iter(words.find_iter(part).map(|word| judge_named(word.as_str())))
        };
        let judges = path.rsplit(['/', '\\']).map(judges).find(|it| !it.is_empty());
        // The id of one that is hidden, or has no number, is its path.
        let known = library.all().filter(|it| !it.id.contains('/')).collect();
        Self { known, judges: judges.unwrap_or_default(), form: Form::of(code) }
    }

    fn cited(&self, cited: &[(Site, u32)]) -> Allowed<'a> {
        let is_cited = |it: &&Listing| it.site.zip(it.number).is_some_and(|it| cited.contains(&it));
        let found = Vec::from_iter(self.known.iter().copied().filter(is_cited));
        // Beside one that banrye lacks, one that it has may be only a reference to a similar problem.
        let count = found.iter().unique_by(|it| (it.site, it.number)).count();
        if count == cited.len() { found } else { Vec::new() }
    }

    fn fitting(&self, mut listings: Allowed<'a>) -> Allowed<'a> {
        let is_function = self.form == Form::Function;
        listings.retain(|listing| match (&self.judges[..], listing.site) {
            (judges, None) => judges.is_empty(),
            (&[judge], site) if judge == site => true,
            (_, Some(Site::Programmers)) => is_function,
            (judges, Some(Site::Boj)) => {
                !is_function && (judges.is_empty() || judges.contains(&Some(Site::Boj)))
            }
        });
        listings
    }

    /// What a file's or a folder's name allows. A number outweighs a title.
    fn named(&self, name: &str) -> Option<Allowed<'a>> {
        let numbers = numbers(name);
        let has_number = |it: &&Listing| it.number.is_some_and(|it| numbers.contains(&it));
        let allowed = match numbers.is_empty() {
            true => titled(&self.known, name)?,
            false => self.known.iter().copied().filter(has_number).collect(),
        };
        Some(self.fitting(allowed))
    }
}
