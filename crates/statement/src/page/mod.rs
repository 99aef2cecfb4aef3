//! A problem's page, or any piece of one, taken apart.

mod examples;
mod markup;
mod sections;
mod table;
mod terms;

use std::collections::HashSet;

use banrye_core::{Message, ParseError, Site, message};
use itertools::Itertools;
use lazy_regex::{regex_captures, regex_is_match, regex_replace};

use crate::wording::notation;
pub use examples::{Example, MINUS, examples, plain, tidy, untitled};
use examples::{Kind, heading};
pub(crate) use sections::Part;
use sections::{Line, is_prose};
pub use terms::Terms;

/// The longest page that is read.
pub const MAX_PAGE_BYTES: u64 = 8 << 20;

/// What a page says, without its menus and its footer.
///
/// ```
/// let text = "1000번\n제출\nA+B\n시간 제한\t메모리 제한\n2 초\t128 MB\n문제\n합을 구하라.\n\
///             입력\n두 수가 주어진다.\n출력\n합을 출력한다.\n예제 입력 1\n1 2\n예제 출력 1\n3\n출처\n대회";
/// let page = banrye_statement::Page::read(text)?;
/// assert_eq!((page.number, page.title.as_deref()), (Some(1000), Some("A+B")));
/// assert_eq!(page.examples[0].answer.as_deref(), Some("3\n"));
/// assert_eq!(page.terms.memory_limit_mb, Some(128));
/// # Ok::<(), banrye_core::ParseError>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Page {
    /// Its judge, if that is one whose problems have names here.
    pub site: Option<Site>,
    /// Its number there.
    pub number: Option<u32>,
    /// Its title.
    pub title: Option<String>,
    /// How it is judged.
    pub terms: Terms,
    /// Its examples.
    pub examples: Vec<Example>,
    /// The statement, line by line.
    pub(crate) lines: Vec<(Part, String)>,
    /// Whether it has a heading over a story, an input section or limits.
    has_sections: bool,
}

impl Page {
    /// Reads copied text, saved HTML or Markdown. A text without headings is taken for limits. O(length).
    ///
    /// # Errors
    ///
    /// If it holds two problems, or examples that cannot be read.
    pub fn read(text: &str) -> Result<Self, ParseError> {
        let text = plain(&markup::shown(text));
        let mut lines = sections::sorted(&text);
        if let Some(second) = second_problem(&lines) {
            let offset = lines[second].text.as_ptr().addr() - text.as_ptr().addr();
            return Err(ParseError::new(&text, offset, message!("statement-two-problems")));
        }
        let is_said = |line: &Line| !matches!(line.part, Part::Top | Part::Examples | Part::Aside);
        let has_sections = lines.iter().any(is_said);
        let top = lines.iter().take_while(|line| line.part == Part::Top);
        let top = Vec::from_iter(top.map(|line| line.text.trim()).filter(|it| !it.is_empty()));
        // What stands above the first heading is a story or limits, unless a story follows.
        let has = |part| lines.iter().any(|line| line.part == part);
        let top_part = match (has(Part::Story), has(Part::Input)) {
            (true, _) => Part::Aside,
            (false, true) => Part::Story,
            (false, false) => Part::Input,
        };
        lines.iter_mut().take_while(|it| it.part == Part::Top).for_each(|it| it.part = top_part);

        let said = lines.iter().filter(|it| is_said(it) && !it.is_heading);
        let said = said.filter(|it| !it.text.trim().is_empty() && !it.text.starts_with("```"));
        let said = Vec::from_iter(said.map(|it| (it.part, it.text.trim().to_owned())));
        let body = said.iter().map(|(_, text)| notation::plain(text)).join("\n");
        let (site, number) = numbering(&top).unzip();
        Ok(Self {
            site,
            number,
            title: title(&top).filter(|_| has_sections),
            terms: Terms::read(&top.join("\n"), &body),
            examples: examples_in(&lines)?,
            lines: said,
            has_sections,
        })
    }

    /// Whether it says anything beyond its examples.
    pub fn is_statement(&self) -> bool {
        self.has_sections && self.lines.iter().any(|(_, text)| text.contains(char::is_alphabetic))
    }

    /// What it lacks of a whole page.
    pub fn lack(&self) -> Option<Message> {
        match (self.is_statement(), self.examples.is_empty()) {
            (false, true) => Some(message!("statement-none")),
            (false, false) => Some(message!("statement-only-examples")),
            (true, true) => Some(message!("statement-no-examples")),
            (true, false) => None,
        }
    }

    /// Adds what another piece of the same page says, unless it is said already.
    pub fn absorb(&mut self, other: Self) {
        let known = HashSet::<String>::from_iter(self.lines.iter().map(|it| it.1.clone()));
        self.lines.extend(other.lines.into_iter().filter(|it| !known.contains(&it.1)));
        self.has_sections |= other.has_sections;
        self.terms.tolerance = self.terms.tolerance.or(other.terms.tolerance);
    }

    /// The statement as plain text, under its headings and without its examples.
    pub fn statement(&self) -> String {
        let sections = self.lines.chunk_by(|a, b| a.0 == b.0).map(|lines| {
            let heading = match lines[0].0 {
                Part::Story => "문제",
                Part::Input => "입력 형식",
                Part::Output => "출력 형식",
                Part::Easier => "정확성 테스트 제한사항",
                _ => "제한사항",
            };
            format!("[{heading}]\n{}\n", lines.iter().map(|(_, text)| text).join("\n"))
        });
        Vec::from_iter(sections).join("\n")
    }
}

/// The heading with which a statement starts again below examples, if examples follow that too.
fn second_problem(lines: &[Line]) -> Option<usize> {
    let next = |from: usize, parts: &[Part]| {
        Some(from + lines[from..].iter().position(|it| it.is_heading && parts.contains(&it.part))?)
    };
    let first = next(0, &[Part::Story, Part::Input, Part::Limits])?;
    let again = next(next(first, &[Part::Examples])?, &[Part::Story, Part::Input, Part::Limits])?;
    next(again, &[Part::Examples]).map(|_| again)
}

fn numbering(top: &[&str]) -> Option<(Site, u32)> {
    let linked = top.iter().find_map(|line| {
        let mut pages = [Site::Boj, Site::Programmers].into_iter().flat_map(|site| {
            site.pages().iter().filter_map(move |page| Some((site, line.split_once(page)?.1)))
        });
        pages.find_map(|(site, rest)| {
            Some((site, regex_captures!(r"^(\d+)", rest)?.1.parse().ok()?))
        })
    });
    let numbered =
        |line: &&str| regex_captures!(r"^\W*(\d{4,5})번(?::|\s*$|\s+제출)", line)?.1.parse().ok();
    linked.or_else(|| Some((Site::Boj, top.iter().find_map(numbered)?)))
}

/// BaekjoonHub and SWEA write it beside the number. On a judge's page it is the last line above the
/// limits or the story.
fn title(top: &[&str]) -> Option<String> {
    let beside = top.iter().find_map(|line| {
        let saved =
            regex_captures!(r"^# \[[^\]]*\] (.+) - \d+$|^\d{4,5}(?:\.|번:) (.+?)(?: D\d)?$", line)?;
        Some(if saved.1.is_empty() { saved.2 } else { saved.1 })
    });
    let above = top.split(|line| line.starts_with("시간 제한")).next()?.iter().rev().find(|line| {
        !regex_is_match!(
            r"^(?:성공|실패|다국어|한국어|스페셜 저지|서브태스크|제출 내역|\s)+$",
            line
        )
    });
    let title = beside.or(above.copied().filter(|line| !is_prose(line) || line.len() < 60))?;
    let title = regex_replace!(r"(?:\s*(?:성공|실패|다국어|스페셜 저지|서브태스크))+$", title, "");
    Some(title.trim_matches(['#', '*', ' ']).to_owned()).filter(|it| (1..200).contains(&it.len()))
}

fn examples_in(lines: &[Line]) -> Result<Vec<Example>, ParseError> {
    // The other lines stay as empty ones, so that an error names the line of the page.
    let mut text = String::new();
    for line in lines {
        let is_kept = line.part == Part::Examples
            && (!line.is_heading || heading(line.text).is_some_and(|it| it.kind != Kind::Other));
        text.extend([if is_kept { line.text } else { "" }, "\n"]);
    }
    let found = examples(&text, false)?.unwrap_or_default();
    Ok(found.into_iter().map(uncut).collect())
}

/// SWEA shows only the first of an example's cases, with remarks beside them and dots for the rest.
fn uncut(example: Example) -> Example {
    let Some(answer) = example.answer.as_ref().filter(|it| it.starts_with("#1")) else {
        return example;
    };
    let shown = |text: &str| {
        let lines = text.lines().map(|line| regex_replace!(r"\s*//.*", line, ""));
        let is_end = |line: &str| {
            regex_is_match!(r"^(?:\.\.\.|…|\. \. \.|\w*(?:in|out)put\.txt.*)$", line.trim())
        };
        tidy(&lines.take_while(|line| !is_end(line)).join("\n"))
    };
    let (mut input, answer) = (shown(&example.input), shown(answer));
    let cases = answer.lines().filter(|line| line.starts_with('#')).count();
    let is_cut = regex_is_match!(r"(?m)^(?:\.\.\.|…|\. \. \.)\s*(?://.*)?$", &example.input);
    if let Some((first, rest)) = input.split_once('\n')
        && is_cut
        && first.parse().is_ok_and(|stated: usize| stated > cases)
    {
        input = format!("{cases}\n{rest}");
    }
    Example { input, answer: Some(answer), cells: Vec::new() }
}
