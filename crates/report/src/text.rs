//! A check's findings as text for a beginner.

use std::io::IsTerminal;

use anstyle::Style;
use unicode_width::UnicodeWidthStr;

use super::words::{Counterexample, Diagnosis, Explained, Line, Marked, TestLine, Tone, Words};
use crate::locales::Texts;
use crate::printable::excerpt;
use crate::style::{BAD, GOOD, NOTE, STRONG, indented, pad};

const NARROWEST: usize = 20;
/// Past so many lines that no input reached, only their numbers are given.
const MOST_LINES: usize = 10;

/// The report, but for its [`ending`].
pub fn report(words: &Words, texts: &Texts) -> String {
    let section =
        |heading: &str, body: &str| format!("{STRONG}{heading}{STRONG:#}\n{}", indented(body));
    let mut blocks = Vec::from_iter((!words.tests.is_empty()).then(|| tests(&words.tests)));
    blocks.extend(words.preface.iter().map(|preface| wrapped(preface, 0)));
    let tone = style(words.tone);
    blocks.push(format!("{tone}{}{tone:#} {}", words.verdict, words.headline));
    if let Some((error, line)) = &words.crash {
        blocks.extend([
            format!("{}\n{}", numbered(line), indented(error)),
            t!(texts, "report-crash-input"),
        ]);
    }
    // An input is not indented, so that it can be pasted as it is.
    let shown =
        |counterexample: &Counterexample| [counterexample.shown.clone(), answers(counterexample)];
    blocks.extend(words.counterexample.iter().flat_map(shown));
    blocks.extend(words.question.clone());
    let offers = words
        .offers
        .iter()
        .zip(1..)
        .map(|((id, rule), number)| format!("\n  {number}. {rule}  (--rule {id})"));
    blocks.extend(
        (!words.offers.is_empty()).then(|| t!(texts, "offer-heading") + &String::from_iter(offers)),
    );
    if let Some((heading, smaller)) = &words.smaller {
        blocks.extend([heading.clone()].into_iter().chain(shown(smaller)));
    }
    blocks
        .extend(words.printed.iter().map(|printed| section(&t!(texts, "report-printed"), printed)));
    // A stack trace says no more than the error and its line.
    let messages = words.messages.iter().filter(|_| words.crash.is_none());
    blocks.extend(messages.map(|(heading, output)| section(heading, output)));
    for warning in &words.warnings {
        let mut lines =
            vec![format!("{NOTE}{}{NOTE:#} {}", t!(texts, "label-warning"), warning.message)];
        lines.extend(warning.line.iter().map(numbered));
        lines.push(indented(&format!(
            "{}\n{}",
            t!(texts, "report-warning"),
            excerpt(&warning.input)
        )));
        blocks.push(lines.join("\n"));
    }
    let Diagnosis { heading, lines, hint, suspect, .. } = &words.diagnosis;
    let is_new = |line: &&String| words.crash.as_ref().is_none_or(|(error, _)| error != *line);
    let lines = Vec::from_iter(lines.iter().filter(is_new).map(|line| wrapped(line, 2)));
    let mut advice =
        Vec::from_iter((!lines.is_empty()).then(|| section(heading, &lines.join("\n"))));
    let label = t!(texts, "label-hint");
    advice.push(wrapped(&format!("{label} {hint}"), 0).replacen(
        &label,
        &format!("{STRONG}{label}{STRONG:#}"),
        1,
    ));
    advice.extend(
        words.show.iter().map(|show| format!("{}\n  {}", t!(texts, "report-watch"), show.command)),
    );
    blocks.push(advice.join("\n"));
    blocks.extend(suspect.iter().filter(|_| words.crash.is_none()).map(|line| {
        let heading = t!(texts, "report-line", name = line.file.as_str(), line = line.number);
        format!("{STRONG}{heading}{STRONG:#}\n{}", numbered(line))
    }));
    blocks.join("\n\n")
}

/// The end of the report, which comes later: the faulty line, or the lines that no input reached.
pub fn ending(words: &Words) -> Option<String> {
    explained(&words.explained).or_else(|| words.unreached.as_ref().map(unreached))
}

fn explained(Explained { reasons, pointed, fix, values }: &Explained) -> Option<String> {
    let mut lines = Vec::from_iter(reasons.iter().map(|reason| wrapped(reason, 0)));
    if let Some((heading, pointed)) = pointed {
        lines.push(format!("{STRONG}{}{STRONG:#}", wrapped(heading, 0)));
        lines.extend(pointed.iter().take(MOST_LINES).map(numbered));
    }
    let sides =
        fix.iter().flat_map(|fix| fix.iter().zip([BAD, GOOD])).filter(|(text, _)| !text.is_empty());
    lines.extend(sides.map(|(text, style)| format!("{style}{}{style:#}", indented(text))));
    lines.extend(values.iter().map(|values| indented(values)));
    (!lines.is_empty()).then(|| format!("\n{}", lines.join("\n")))
}

fn unreached((heading, lines): &(String, Vec<Line>)) -> String {
    let mut shown = vec![format!("\n{STRONG}{heading}{STRONG:#}")];
    shown.extend(lines.iter().take(MOST_LINES).map(numbered));
    let rest = Vec::from_iter(lines.iter().skip(MOST_LINES).map(|line| line.number.to_string()));
    shown.extend((!rest.is_empty()).then(|| format!("  {}", rest.join(", "))));
    shown.join("\n")
}

/// A terminal would break a long sentence in the middle of a word. Elsewhere it stays on one line.
fn wrapped(text: &str, margin: usize) -> String {
    let columns = std::io::stdout()
        .is_terminal()
        .then(ratatui::crossterm::terminal::size)
        .and_then(Result::ok);
    let width =
        columns.map(|(columns, _)| usize::from(columns)).filter(|&columns| columns >= NARROWEST);
    width.map_or(text.to_owned(), |width| textwrap::fill(text, width - margin))
}

/// The colour of a tone.
pub fn style(tone: Tone) -> Style {
    match tone {
        Tone::Good => GOOD,
        Tone::Bad => BAD,
        Tone::Open => NOTE,
    }
}

fn tests(tests: &[TestLine]) -> String {
    let width = tests.iter().map(|test| test.name.width() + 2).max().unwrap_or(0);
    let line = |test: &TestLine| {
        let (name, style) = (pad(&test.name, width), style(test.tone));
        format!("{name}{style}{}{style:#} {}", test.verdict, test.detail).trim_end().to_owned()
    };
    Vec::from_iter(tests.iter().map(line)).join("\n")
}

fn answers(counterexample: &Counterexample) -> String {
    let rows = counterexample.answers();
    let width = rows[0].0.width().max(rows[1].0.width()) + 2;
    let row = |&(label, tone, Marked { before, marked, after }): &(&str, Tone, &Marked)| {
        let (style, mark) = (style(tone), style(tone).invert());
        let text = format!("{style}{before}{mark}{marked}{mark:#}{style}{after}{style:#}");
        pad(label, width) + &text.replace('\n', &format!("\n{:width$}", ""))
    };
    let (actual, difference) = (rows[1].2, &counterexample.difference);
    let mut lines = Vec::from_iter(rows.iter().map(row));
    if difference.is_some() && !actual.after.contains('\n') {
        let start = width + actual.before.rsplit('\n').next().unwrap_or_default().width();
        lines.push(format!(
            "{:start$}{BAD}{}{BAD:#}",
            "",
            "^".repeat(actual.marked.width().max(1))
        ));
    }
    lines.extend(difference.clone());
    lines.join("\n")
}

fn numbered(line: &Line) -> String {
    format!("  {} | {}", line.number, line.code)
}
