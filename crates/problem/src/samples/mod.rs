//! Tests as people keep them: pairs of files, cph's `.prob` files, or text pasted from a statement.
//!
//! A test in a file of its own is kept byte for byte, but for its line ends. Pasted text has been
//! through a browser, and is put back into the form that the judge has.

mod columns;
mod cph;

use std::path::{Path, PathBuf};

use banrye_core::text::is_blank;
use banrye_core::{Error, MAX_INPUT_BYTES, Message, Result, Signature, Type, message};
use banrye_statement::{Example, MAX_PAGE_BYTES, MINUS, Page, untitled};

use crate::source::{Source, files_in, lower_name};
pub use banrye_statement::tidy;

/// The word that marks an input's file, and those that mark its answer's.
const PAIRS: [(&str, &[&str]); 3] =
    [("input", &["output", "answer"]), ("in", &["out", "ans"]), ("입력", &["출력"])];

/// An input and its answer.
#[derive(Clone, Debug, Default)]
pub struct Sample {
    /// What a message calls the input.
    pub name: String,
    /// What a program gets.
    pub input: String,
    /// The heading and the value of each argument, if it is a row of a table.
    cells: Vec<(String, String)>,
    /// Its answer, if that came with it.
    pub answer: Option<Stated>,
    /// Whether the problem is known to have no input.
    is_meant_empty: bool,
}

/// Samples, and the statement if they were pasted with it.
#[derive(Clone, Debug, Default)]
pub struct Tests {
    /// The samples.
    pub samples: Vec<Sample>,
    /// The page that they stood on.
    pub page: Option<Page>,
}

impl From<Vec<Sample>> for Tests {
    fn from(samples: Vec<Sample>) -> Self {
        Self { samples, page: None }
    }
}

/// An answer as the user has it.
#[derive(Clone, Debug)]
pub struct Stated {
    /// What a message calls it.
    pub name: String,
    /// The answer itself.
    pub text: String,
}

impl Sample {
    /// A sample whose input and answer both go by `name`.
    pub fn new(name: &str, input: &str, answer: Option<&str>) -> Self {
        let answer = answer.map(|text| Stated { name: name.to_owned(), text: text.to_owned() });
        Self { name: name.to_owned(), input: with_line_ends(input), answer, ..Self::default() }
    }

    /// The one sample of a problem that has no input.
    pub fn of_no_input(name: &str) -> Self {
        Self { is_meant_empty: true, ..Self::new(name, "", None) }
    }

    /// The names that its table gives the parameters, if it is a row of one.
    pub fn headings(&self) -> Vec<&str> {
        self.cells.iter().map(|(heading, _)| heading.as_str()).collect()
    }

    /// What a reader would not expect of it: that it is empty, or holds what a page leaves behind.
    pub fn oddities(&self) -> Vec<Message> {
        let name = self.name.as_str();
        let is_odd = |c: &char| !c.is_ascii() && is_blank(*c) || *c == MINUS;
        let odd = self.input.lines().zip(1_usize..).find_map(|(text, line)| {
            let code = format!("U+{:04X}", u32::from(text.chars().find(is_odd)?));
            Some(message!("check-test-typeset", name, line, code))
        });
        // Some problems have no input, but more files are left unsaved.
        let is_empty = self.input.trim().is_empty() && !self.is_meant_empty;
        let empty = is_empty.then(|| message!("check-test-empty", name));
        let unfilled = self.answer.iter().filter(|answer| answer.text.trim().is_empty());
        let unfilled = unfilled.map(|it| message!("check-answer-empty", name = it.name.as_str()));
        odd.into_iter().chain(empty).chain(unfilled).collect()
    }
}

/// The text with a line feed at the end of every line, as a judge has it.
fn with_line_ends(text: &str) -> String {
    text.lines().flat_map(|line| [line, "\n"]).collect()
}

/// Says whether a file may be read.
pub(crate) type Guard<'a> = &'a dyn Fn(&Path) -> Result<()>;

/// The samples in a file, or in a folder and its `test`, where `oj download` puts them. cph keeps
/// the tests of many programs in one folder, and those of `source` are taken.
///
/// # Errors
///
/// If there are none, or they cannot be read.
pub fn read(path: &Path, source: Option<&Path>) -> Result<Tests> {
    read_guarded(path, source, &|_| Ok(()))
}

/// The samples in a pasted text that messages call `name`. One with no headings is a single input.
///
/// # Errors
///
/// If it has headings or a table that cannot be read.
pub fn in_text(name: &str, text: &str) -> Result<Tests> {
    let alone = || vec![Sample::new(name, &tidy(text), None)].into();
    Ok(headed(name, text, true)?.unwrap_or_else(alone))
}

/// The samples under their headings, unless the text is one input. Only a text that `is_pasted` may be
/// a whole page.
fn headed(name: &str, text: &str, is_pasted: bool) -> Result<Option<Tests>> {
    if is_pasted && text.len() as u64 <= MAX_PAGE_BYTES {
        let tests = Source::new(name, text).piece_of_page()?;
        if tests.page.as_ref().is_some_and(|page| page.lack().is_none()) {
            return Ok(Some(tests));
        }
    }
    let examples = banrye_statement::examples(text, is_pasted);
    let examples = examples.map_err(|error| Error::Input(name.to_owned(), error.into()))?;
    Ok(examples.map(|all| of_examples(name, &all).into()))
}

pub(crate) fn of_examples(name: &str, examples: &[Example]) -> Vec<Sample> {
    let sample = |(Example { input, answer, cells }, number): (&Example, usize)| Sample {
        cells: cells.clone(),
        ..Sample::new(&format!("{name} #{number}"), input, answer.as_deref())
    };
    examples.iter().zip(1..).map(sample).collect()
}

pub(crate) fn read_guarded(path: &Path, source: Option<&Path>, guard: Guard) -> Result<Tests> {
    if !path.is_dir() {
        let folder = path.parent().filter(|folder| folder.is_dir()).unwrap_or(Path::new("."));
        return in_file(path, &files_in(folder).unwrap_or_default(), guard);
    }
    let mut samples = in_folder(path, guard)?;
    if path.join("test").is_dir() {
        samples.extend(in_folder(&path.join("test"), guard)?);
    }
    samples.extend(cph::in_folder(path, source, guard)?);
    if samples.is_empty() {
        let cause = message!("check-no-tests", path = path.display().to_string());
        return Err(Error::Plain(vec![cause, message!("check-test-forms")]));
    }
    Ok(samples.into())
}

pub(crate) fn in_folder(folder: &Path, guard: Guard) -> Result<Vec<Sample>> {
    let paths = files_in(folder)?;
    let inputs = paths.iter().filter(|path| !answer_names(path).is_empty());
    Ok(inputs
        .map(|path| Ok(in_file(path, &paths, guard)?.samples))
        .collect::<Result<Vec<_>>>()?
        .concat())
}

/// What the answer's file may be called, if this is an input's: `1.in`, `1.in.txt`, `input1.txt`.
fn answer_names(path: &Path) -> Vec<String> {
    let name = lower_name(path);
    if ![".in", ".input", ".txt"].iter().any(|end| name.ends_with(end)) && name.contains('.') {
        return Vec::new();
    }
    let is_letter = |c: char| c.is_ascii_alphabetic();
    let marks = PAIRS.iter().flat_map(|&(word, answers)| {
        let alone = name.match_indices(word).map(move |(at, _)| (at, at + word.len(), answers));
        alone.filter(|&(start, end, _)| {
            !name[..start].ends_with(is_letter) && !name[end..].starts_with(is_letter)
        })
    });
    let is_answer =
        name.split(|c| !is_letter(c)).any(|word| matches!(word, "out" | "ans" | "output"));
    let last = marks.max_by_key(|mark| mark.0).filter(|mark| mark.1 == name.len() || !is_answer);
    let rename = |(start, end, words): (usize, usize, &[&str])| {
        words.iter().map(|word| format!("{}{word}{}", &name[..start], &name[end..])).collect()
    };
    last.map_or(Vec::new(), rename)
}

/// A file's name for messages, and its text.
fn load(path: &Path, guard: Guard) -> Result<(String, String)> {
    guard(path)?;
    Ok((path.display().to_string(), Source::read_up_to(path, MAX_INPUT_BYTES)?.text()))
}

fn in_file(path: &Path, neighbours: &[PathBuf], guard: Guard) -> Result<Tests> {
    let ((name, text), wanted) = (load(path, guard)?, answer_names(path));
    if cph::is_its(path) {
        return cph::samples(&name, &text).map(Tests::from);
    }
    let partners = neighbours.iter().filter(|other| wanted.contains(&lower_name(other)));
    let stated = |(name, text): (String, String)| Stated { name, text: untitled(&text) };
    let mut answers = partners.map(|it| load(it, guard).map(stated)).collect::<Result<Vec<_>>>()?;
    if answers.is_empty()
        && let Some(samples) = headed(&name, &text, wanted.is_empty())?
    {
        return Ok(samples);
    }
    // Beside a filled file, an empty `output.txt` is where the user's own runs write.
    answers.sort_by_key(|answer| answer.text.trim().is_empty());
    if let [first, second] = &answers[..]
        && !second.text.trim().is_empty()
        && !first.text.split_whitespace().eq(second.text.split_whitespace())
    {
        let (first, second) = (first.name.as_str(), second.name.as_str());
        return Err(message!("check-two-answers", first, second).into());
    }
    let sample = Sample::new(&name, &untitled(&text), None);
    Ok(vec![Sample { answer: answers.into_iter().next(), ..sample }].into())
}

/// A stated answer as a program would give it: as JSON, if it is the result of a `solution()`.
pub fn as_output(stated: &str, signature: Option<&Signature>) -> String {
    signature.map_or(stated.to_owned(), |it| as_json(stated, it.result == Type::String))
}

/// A `solution()`'s result as JSON, from the way that a statement or a learner writes it.
pub fn as_json(stated: &str, is_text: bool) -> String {
    let stated = stated.trim().replace(['“', '”'], "\"");
    let pythonic = stated.replace(['\'', '‘', '’'], "\"").replace('{', "[").replace('}', "]");
    let readings = [&stated, &pythonic, &pythonic.to_lowercase()]
        .map(|text| serde_json::from_str::<serde_json::Value>(text).ok());
    let value = readings.into_iter().flatten().find(|value| !is_text || value.is_string());
    value.unwrap_or(stated.into()).to_string()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_input_file_is_known_by_its_name() {
        for (name, first) in [
            ("1.IN", Some("1.out")),
            ("1.in.txt", Some("1.out.txt")),
            ("sample_input.txt", Some("sample_output.txt")),
            ("input12.txt", Some("output12.txt")),
            ("in-out.in", Some("in-out.out")),
            ("예제입력1.txt", Some("예제출력1.txt")),
            ("input_1.out.txt", None),
            ("main.txt", None),
            ("input.py", None),
        ] {
            assert_eq!(answer_names(name.as_ref()).first().map(String::as_str), first, "{name}");
        }
    }

    #[test]
    fn a_stated_result_becomes_json() {
        for (stated, is_text, json) in [
            ("[1, 2]\n", false, "[1,2]"),
            ("True", false, "true"),
            ("['A', 'b']", false, "[\"A\",\"b\"]"),
            ("“it's”", true, "\"it's\""),
            ("leo", false, "\"leo\""),
            ("6210", true, "\"6210\""),
        ] {
            assert_eq!(as_json(stated, is_text), json);
        }
    }
}
