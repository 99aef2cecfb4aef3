//! The input and the two answers, cut down to the part that matters.

use std::ops::Range;

use banrye_core::{Comparison, Difference, Input, Message, Picture, message};
use banrye_engine::Task;
use banrye_runner::{Crash, End, Run};
use lazy_regex::regex;

use super::Tone;
use crate::locales::Texts;
use crate::printable::{excerpt, printable, whole};

/// An input within these is shown whole.
const INPUT_LINES: usize = 40;
const INPUT_WIDTH: usize = 400;
/// So is an answer within these. Of a longer one, only the line that differs is shown.
const ANSWER_LINES: usize = 6;
const ANSWER_WIDTH: usize = 64;
/// Characters shown on each side of a difference, and of the difference itself.
const CONTEXT: usize = 24;
const VISIBLE_SPACE: &str = "·";

pub struct Counterexample {
    /// The input as it is.
    pub input: String,
    /// The input for a screen.
    pub shown: String,
    pub is_cut: bool,
    pub picture: Option<Picture>,
    pub labels: [String; 2],
    pub(super) tones: [Tone; 2],
    pub(super) answers: [Marked; 2],
    /// Where long answers first differ.
    pub difference: Option<String>,
}

/// A text with one part marked.
#[derive(Default)]
pub struct Marked {
    pub before: String,
    pub marked: String,
    pub after: String,
}

impl Counterexample {
    /// Unless the input `is_vouched` for, neither answer is called the right one.
    pub fn new(
        (input, expected, run): (&Input, &str, &Run),
        task: &Task,
        is_vouched: bool,
        texts: &Texts,
    ) -> Self {
        let (text, place) = (input.text(), place(task, expected, run));
        let is_cut = !fits(text, INPUT_LINES, INPUT_WIDTH);
        let is_short =
            [expected, &run.answer].iter().all(|it| fits(it, ANSWER_LINES, ANSWER_WIDTH));
        let shows_spaces = place.as_ref().is_some_and(|it| shows_spaces(it, task, expected));
        let mut answers = match place.filter(|_| is_several(expected, run)) {
            Some(found) => {
                [(expected, found.expected), (&run.answer, found.actual)].map(|(text, range)| {
                    if is_short { Marked::whole(text, range) } else { Marked::near(text, range) }
                })
            }
            None if expected.is_empty() => {
                let is_known = task.spec.small.is_none() && !task.is_blind();
                [
                    t!(texts, if is_known { "report-nothing" } else { "report-not-known" }),
                    actual(run, texts),
                ]
                .map(Marked::plain)
            }
            None => [excerpt(expected), actual(run, texts)].map(Marked::plain),
        };
        if shows_spaces && is_several(expected, run) {
            answers.iter_mut().for_each(Marked::show_spaces);
        }
        let other = || {
            task.spec
                .programs
                .rights
                .first()
                .map_or(t!(texts, "report-one-answer"), |it| printable(it.name()))
        };
        Self {
            shown: match text.trim() {
                "" => t!(texts, "report-no-input"),
                _ if is_cut => excerpt(text),
                _ => whole(text),
            },
            is_cut,
            picture: (!is_cut).then(|| task.problem.measures.picture(input)).flatten(),
            difference: difference(task, expected, run, texts)
                .filter(|_| is_several(expected, run)),
            labels: [
                if is_vouched { t!(texts, "report-expected") } else { other() },
                t!(texts, "report-actual"),
            ],
            tones: if is_vouched { [Tone::Good, Tone::Bad] } else { [Tone::Open; 2] },
            answers,
            input: text.to_owned(),
        }
    }

    /// Each answer with its label and its tone: the reference's, and then the program's.
    pub fn answers(&self) -> [(&str, Tone, &Marked); 2] {
        [0, 1].map(|side| (self.labels[side].as_str(), self.tones[side], &self.answers[side]))
    }
}

/// Whether the spaces are part of what differs.
fn shows_spaces(place: &Difference, task: &Task, expected: &str) -> bool {
    place.is_spacing || !task.problem.comparison.json && Comparison::is_laid_out(expected)
}

fn fits(text: &str, lines: usize, width: usize) -> bool {
    text.lines().nth(lines).is_none() && text.lines().all(|line| line.chars().nth(width).is_none())
}

/// Whether there is enough in the answers for a difference to need pointing out.
pub(super) fn is_several(expected: &str, run: &Run) -> bool {
    let is_one = |text: &str| !text.contains([' ', '\n', ',']) && text.len() <= ANSWER_WIDTH;
    !(run.answer.is_empty() || is_one(expected) && is_one(&run.answer))
}

/// A checker may accept what differs, so with one no place is the wrong one.
fn place(task: &Task, expected: &str, run: &Run) -> Option<Difference> {
    let is_compared = run.end == End::Finished && !task.has_checker();
    is_compared.then(|| task.problem.comparison.difference(expected, &run.answer))?
}

/// The first line and token that differ, as a sentence.
pub(super) fn difference(task: &Task, expected: &str, run: &Run, texts: &Texts) -> Option<String> {
    let found = place(task, expected, run)?;
    if found.is_spacing {
        let line = run.answer[..found.actual.start].matches('\n').count() + 1;
        return Some(t!(texts, "report-difference-spacing", line));
    } else if task.problem.comparison.json
        && let Some(item) = in_array(&found, expected, &run.answer)
    {
        return Some(texts.say(&item));
    }
    let (text, range) = if found.actual.is_empty() {
        (expected, &found.expected)
    } else {
        (run.answer.as_str(), &found.actual)
    };
    let before = &text[..range.start];
    let parts =
        |c: char| c.is_ascii_whitespace() || task.problem.comparison.json && "[],".contains(c);
    let tokens = before.rsplit('\n').next()?.split(parts).filter(|token| !token.is_empty());
    let (line, token) = (before.matches('\n').count() + 1, tokens.count() + 1);
    let [right, yours] = [&expected[found.expected], &run.answer[found.actual]].map(head);
    let id = match (right.is_empty(), yours.is_empty()) {
        (true, _) => "report-difference-extra",
        (_, true) => "report-difference-ends",
        _ => "report-difference",
    };
    Some(t!(texts, id, line, token, right, yours))
}

/// The first item that differs, if both answers are arrays up to there.
fn in_array(found: &Difference, expected: &str, actual: &str) -> Option<Message> {
    let rests = [&expected[found.expected.start..], &actual[found.actual.start..]];
    let is_after_item = rests.iter().any(|rest| rest.starts_with(','));
    let before = &expected[..found.expected.start];
    let item = item(&format!("{before}{}", if is_after_item { "," } else { "" }))?;
    let first = regex!(r#"^,?\s*("(?:[^"\\]|\\.)*"|\[[^\]]*\]?|[^,\]]+)"#);
    Some(match rests.map(|rest| first.captures(rest).map(|it| head(&it[1]))) {
        [Some(right), Some(yours)] => message!("report-item-differs", item, right, yours),
        [Some(right), None] => message!("report-item-lacks", item, right),
        [None, yours] => message!("report-item-extra", item, yours = yours?),
    })
}

/// The item that follows this beginning of a JSON value, if that is in an array.
fn item(before: &str) -> Option<Message> {
    let mut positions: Vec<usize> = Vec::new();
    for mark in regex!(r#""(?:[^"\\]|\\.)*"?|[\[\],]"#).find_iter(before) {
        match mark.as_str() {
            "[" => positions.push(1),
            "]" => drop(positions.pop()),
            "," => *positions.last_mut()? += 1,
            _ => {}
        }
    }
    let mut positions = positions.into_iter();
    let outermost = message!("report-item", position = positions.next()?);
    Some(
        positions
            .fold(outermost, |outer, position| message!("report-item-within", outer, position)),
    )
}

fn head(text: &str) -> String {
    text.char_indices()
        .nth(CONTEXT)
        .map_or(text.to_owned(), |(end, _)| format!("{}...", &text[..end]))
}

fn tail(text: &str) -> String {
    text.char_indices()
        .nth_back(CONTEXT)
        .map_or(text.to_owned(), |(start, _)| format!("...{}", &text[start..]))
}

impl Marked {
    fn plain(before: String) -> Self {
        Self { before, ..Self::default() }
    }

    fn show_spaces(&mut self) {
        for part in [&mut self.before, &mut self.marked, &mut self.after] {
            *part = part.replace(' ', VISIBLE_SPACE);
        }
    }

    fn whole(text: &str, range: Range<usize>) -> Self {
        let shown = |part: &str| {
            Vec::from_iter(part.replace("\r\n", "\n").split('\n').map(printable)).join("\n")
        };
        let (before, after) = (shown(&text[..range.start]), shown(&text[range.end..]));
        Self { before, marked: shown(&text[range]), after }
    }

    /// Just the marked part's own line, and no more of it than fits.
    fn near(text: &str, range: Range<usize>) -> Self {
        let before = tail(text[..range.start].rsplit('\n').next().unwrap_or_default());
        let after = head(text[range.end..].lines().next().unwrap_or_default());
        Self {
            before: printable(&before),
            marked: printable(&head(&text[range])),
            after: printable(&after),
        }
    }
}

pub(super) fn actual(run: &Run, texts: &Texts) -> String {
    let end = match run.end {
        End::Finished if run.answer.is_empty() => return t!(texts, "report-nothing"),
        End::Finished => return excerpt(&run.answer),
        End::Crashed(Crash::ExitCode(code)) => {
            message!("report-exit-code", code = code.to_string())
        }
        End::Crashed(Crash::BadAccess) => message!("report-bad-access"),
        End::Crashed(Crash::Arithmetic) => message!("report-arithmetic"),
        End::Crashed(Crash::Signal(signal)) => {
            message!("report-signal", signal = signal.to_string())
        }
        _ => message!("report-stopped"),
    };
    match run.end {
        End::Crashed(_) if !run.answer.is_empty() => {
            format!("{}\n{}", excerpt(&run.answer), t!(texts, "report-and-then", end))
        }
        _ => t!(texts, "report-no-answer", end),
    }
}

#[test]
fn an_item_is_named_by_its_place_in_each_array() {
    let texts = Texts::new(crate::Lang::Ko);
    for (expected, actual, words) in [
        ("[1,2,3]", "[1,2,4]", "3번째 원소는 4가 아니라 3이어야 합니다."),
        ("[[1],[2,3]]", "[[1],[2,4]]", "2번째 원소의 2번째 원소는 4가 아니라 3이어야 합니다."),
        (r#"["a,]","b"]"#, r#"["a,]"]"#, r#"내 답에는 2번째 원소가 없습니다. 빠진 값: "b""#),
        ("[]", "[[7,8]]", "1번째 원소부터는 없어야 합니다: [7,8]"),
    ] {
        let found =
            Comparison { json: true, tolerance: None }.difference(expected, actual).unwrap();
        assert_eq!(texts.say(&in_array(&found, expected, actual).unwrap()), words);
    }
}
