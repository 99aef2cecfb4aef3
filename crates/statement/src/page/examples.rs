//! Samples in text that was copied from a statement, under their headings.

use banrye_core::text::is_blank;
use banrye_core::{ParseError, message};
use lazy_regex::{regex_captures, regex_is_match, regex_replace_all};
use unicode_normalization::UnicodeNormalization;

use super::table;

/// The minus that a page sets in the place of a hyphen.
pub const MINUS: char = '\u{2212}';
/// A longer line is data, whatever it looks like.
const LONGEST_HEADING: usize = 80;

/// One of a statement's examples.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Example {
    /// The input.
    pub input: String,
    /// The right output, if it is given.
    pub answer: Option<String>,
    /// The heading and the value of each argument, if it is a row of a table.
    pub cells: Vec<(String, String)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Input,
    Output,
    /// It ends the sample above it.
    Other,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Heading<'a> {
    pub kind: Kind,
    /// Whether it is a word such as `입력` alone, which a statement has over its prose too.
    pub is_bare: bool,
    /// What follows its colon on the same line.
    pub rest: &'a str,
}

pub(super) fn heading(line: &str) -> Option<Heading<'_>> {
    let (label, rest) = line.split_once([':', '：']).unwrap_or((line, ""));
    if label.len() > LONGEST_HEADING {
        return None;
    }
    let words = String::from_iter(label.chars().filter(|c| c.is_alphanumeric())).to_lowercase();
    // The label of the button beside a heading is copied with it.
    let words = words.trim_end_matches("복사").trim_end_matches("copy");
    let is_other = regex_is_match!(
        r"^(?:힌트|노트|출처|알고리즘분류|시간제한|(?:예제|예시|입출력예)\d*설명\d*|explanation\d*|(?:예제|예시|example|sample|테스트케이스)\d+)$",
        words
    );
    if is_other {
        return Some(Heading { kind: Kind::Other, is_bare: false, rest: "" });
    }
    let (_, before, input, after) = regex_captures!(
        r"^((?:예제|예시|예|샘플|보기|테스트|케이스|기대|예상|sample|example|test|case|expected|\d)*)(?:(입력값?|input|in|stdin)|출력값?|기댓값|output|out|stdout|정답|answer|ans|expected)((?:예제|예시|예|샘플|sample|example|\d)*)$",
        words
    )?;
    let is_bare = before.is_empty() && after.is_empty();
    // `in 3` and `out` are commands in many an input, and `in3` and `out:` are not.
    let is_command = regex_is_match!(r"(?i)^\s*(?:in|out|ans)(?:\s+\d+)*\s*$", line);
    let kind = if input.is_empty() { Kind::Output } else { Kind::Input };
    (!is_command).then_some(Heading { kind, is_bare, rest: rest.trim_matches(['*', ' ']) })
}

/// The examples in a text that holds nothing else, or `None` if it is one input.
///
/// # Errors
///
/// If its headings or its table cannot be read. Headings that are not known are an error only in a
/// text that `is_pasted`, since a test's own file may hold anything.
pub fn examples(text: &str, is_pasted: bool) -> Result<Option<Vec<Example>>, ParseError> {
    let text = plain(text);
    let at = |line: &str, cause| {
        ParseError::new(&text, line.as_ptr().addr() - text.as_ptr().addr(), cause)
    };
    let lines = Vec::from_iter(text.lines());
    let mut headings = Vec::from_iter(lines.iter().map(|line| heading(line)));
    let opens = |it: &Option<Heading>| it.is_some_and(|it| it.kind == Kind::Input);
    let first = lines.iter().position(|line| !is_margin(line)).unwrap_or(0);
    if headings.iter().any(|it| opens(it) && it.is_some_and(|it| !it.is_bare)) {
        // A bare heading counts as an output's only where no output has a fuller one.
        let is_full = |it: &Heading| it.kind == Kind::Output && !it.is_bare;
        let has_full = headings.iter().flatten().any(is_full);
        let is_prose = |it: &mut Heading| it.is_bare && (it.kind == Kind::Input || has_full);
        let start = headings.iter().position(|it| opens(it) && it.is_some_and(|it| !it.is_bare));
        for (place, heading) in headings.iter_mut().enumerate() {
            heading.take_if(|it| is_prose(it) || it.is_bare && Some(place) < start);
        }
    } else {
        let rows = table::examples(&text)?;
        if !rows.is_empty() {
            return Ok(Some(rows));
        }
        let has_output = headings.iter().flatten().any(|it| it.kind == Kind::Output);
        let is_data = |line: &&str| !line.contains(char::is_alphabetic) && !is_margin(line);
        let opening = headings.iter().position(opens);
        if opening.is_none_or(|opening| {
            opening != first && (!has_output || lines[..opening].iter().any(is_data))
        }) {
            return match unknown_heading(&lines[first..]).filter(|_| is_pasted) {
                Some(line) => Err(at(line, message!("check-unknown-heading"))),
                None => Ok(None),
            };
        }
    }

    // Spaces at the end of every line come from the copying, and at the end of some from the sample.
    let is_padded = lines.iter().all(|line| line.is_empty() || line.ends_with(is_blank));
    let mut samples: Vec<Example> = Vec::new();
    let has_answers = headings.iter().flatten().any(|it| it.kind == Kind::Output);
    let starts = Vec::from_iter((0..lines.len()).filter(|&place| headings[place].is_some()));
    for (&start, end) in starts.iter().zip(starts.iter().skip(1).copied().chain([lines.len()])) {
        let Some(Heading { kind, rest, .. }) = headings[start] else { continue };
        let below = lines[start + 1..end].iter().copied().filter(|line| line.trim() != "복사");
        let body = trimmed([rest].into_iter().chain(below), is_padded);
        match (kind, samples.last_mut()) {
            (Kind::Input, _) => {
                let mut body_lines = lines[start + 1..end].iter().filter(|_| !has_answers);
                if let Some(line) = body_lines.find(|line| is_like(line, lines[start])) {
                    return Err(at(line, message!("check-unknown-heading")));
                }
                samples.push(Example { input: body, ..Example::default() });
            }
            (Kind::Output, Some(Example { answer: answer @ None, .. })) => *answer = Some(body),
            (Kind::Output, _) => return Err(at(lines[start], message!("check-stray-output"))),
            (Kind::Other, _) => {}
        }
    }
    Ok(Some(samples))
}

/// Words and then a number or a colon, as in `Entrada 1` or `Q1:`. Gives that ending.
fn label_ending(line: &str) -> Option<&str> {
    let (_, ending) = regex_captures!(
        r"^[\s#*\[<(=-]*[[:alpha:]À-힣][[:alpha:]À-힣 .]{0,24}?\s*#?(\d{1,2}\s*:?|:|)[\s*\]>).=-]*$",
        line
    )?;
    let is_korean = line.contains(|c| ('가'..='힣').contains(&c));
    (is_korean || !ending.is_empty()).then_some(ending)
}

/// Whether a line is labelled as a heading is.
fn is_like(line: &str, heading: &str) -> bool {
    label_ending(line).is_some_and(|ending| Some(ending) == label_ending(heading))
}

/// The first of two lines that look like the headings of an input and its output, with data between.
fn unknown_heading<'a>(lines: &[&'a str]) -> Option<&'a str> {
    let is_output = |line: &&&str| heading(line).is_some_and(|it| it.kind == Kind::Output);
    let labelled = lines.iter().enumerate().take(3).find(|&(place, first)| {
        let is_title =
            lines[..place].iter().all(|line| is_margin(line) || line.contains(char::is_alphabetic));
        is_title && lines.iter().skip(place + 2).any(|line| is_like(line, first) && line != first)
    });
    let inline = |line: &&str| {
        regex_is_match!(r"^[[:punct:]\s]*[[:alpha:]À-힣][[:alpha:]À-힣 ]*#?\d*\s*:\s+\S", line)
    };
    let is_inline = lines.len() > 1 && lines.iter().take(2).all(inline);
    labelled
        .map(|(_, line)| line)
        .or(lines.first().filter(|_| is_inline))
        .or(lines.iter().find(is_output))
        .copied()
}

/// A test's own file, without a heading above it or a code fence round it.
pub fn untitled(text: &str) -> String {
    let lines = Vec::from_iter(text.lines());
    let first = lines.iter().position(|line| !line.chars().all(is_blank)).unwrap_or(0);
    // A word such as `test` may be the data itself, so as a title it needs a mark, as in `# test 1`.
    let is_title = |line: &str| {
        let line = plain(line);
        regex_is_match!(
            r"(?i)^\s*(?:[#/\[=<]+\s*(?:input|output|test ?(?:case)?|sample|example|입력|출력|테스트)|[^\w가-힣]*예제)[\s#\d\]=>:]*$",
            &line
        ) || heading(&line).is_some_and(|it| {
            it.kind != Kind::Other
                && it.rest.is_empty()
                && regex_is_match!("(?i)예|sample|example", &line)
        })
    };
    let is_fenced = |first: &str| first.starts_with("```") && text.trim_end().ends_with("\n```");
    match lines.get(first) {
        Some(line) if is_title(line) && lines.len() > first + 1 => {
            tidy(&lines[first + 1..].join("\n"))
        }
        Some(line) if is_fenced(line) => tidy(text),
        _ => text.to_owned(),
    }
}

/// Pasted text in the characters that a judge has: composed Hangul, hyphens, and plain spaces.
pub fn plain(text: &str) -> String {
    let character = |c: char| match c {
        MINUS => Some('-'),
        '\u{a0}' | '\u{3000}' => Some(' '),
        _ => Some(c).filter(|&c| c.is_ascii_whitespace() || !is_blank(c)),
    };
    if text.is_ascii() {
        return text.chars().filter_map(character).collect();
    }
    let text = String::from_iter(text.nfc().filter_map(character));
    // Editors of blogs turn the hyphen before a number into a dash.
    regex_replace_all!(r"(?m)(^|[\s\[,])[–－](\d)", &text, |_, before, digit| format!(
        "{before}-{digit}"
    ))
    .into_owned()
}

/// A text with no fence or empty lines round it, and no space at the ends of its lines.
pub fn tidy(text: &str) -> String {
    trimmed(plain(text).lines(), true)
}

fn trimmed<'a>(lines: impl Iterator<Item = &'a str>, trims_ends: bool) -> String {
    let lines = Vec::from_iter(lines.skip_while(|line| is_margin(line)));
    let end = lines.iter().rposition(|line| !is_margin(line)).map_or(0, |last| last + 1);
    let line = |line: &&'a str| [if trims_ends { line.trim_end() } else { line }, "\n"];
    lines[..end].iter().flat_map(line).collect()
}

pub(super) fn is_margin(line: &str) -> bool {
    line.chars().all(is_blank) || line.starts_with("```")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> Option<Vec<[String; 2]>> {
        let pair = |it: Example| [it.input, it.answer.unwrap_or("none".into())];
        Some(examples(text, true).unwrap()?.into_iter().map(pair).collect())
    }

    #[test]
    fn a_statement_gives_its_samples_and_not_its_prose() {
        let text = "입력\n첫째 줄에 N\n출력\n합\n예제 입력 1 \n2\n1\u{a0}\u{2212}2 \n\n예제 출력 1 복사\n3\n\
                    **예제 입력 2**\n```\n1\n\n5\n```\n예제 출력 2\n5\n힌트\n없다\n";
        assert_eq!(read(text).unwrap(), [["2\n1 -2 \n", "3\n"], ["1\n\n5\n", "5\n"]]);
        assert_eq!(read("예제 입력 1 \n\n예제 출력 1 \n a \n").unwrap(), [["", " a\n"]]);
    }

    #[test]
    fn headings_are_read_however_they_are_worded() {
        let decomposed = String::from_iter("예제 입력 1|예제 출력 1".nfd());
        for headings in [
            "입력|출력",
            "예시 입력 1|예시 출력 1",
            "입력 예 #1|출력 예 #1",
            "[입력 1]|[출력 1]",
            "in1:|out1:",
            "in:|out:",
            "Input #1|Output #1",
            "Input #1|Answer",
            "Example 1:\nInput|Expected Output",
            "### Sample Input 1 Copy|### Sample Output 1 Copy",
            &decomposed,
        ] {
            let (input, output) = headings.split_once('|').unwrap();
            let text = format!("{input}\n2\nin 3\n{output}\n7\n\n").repeat(2);
            assert_eq!(read(&text).unwrap(), [["2\nin 3\n", "7\n"]; 2], "{headings}");
        }
        assert_eq!(read("Input: 1 2\nOutput: 3").unwrap(), [["1 2\n", "3\n"]]);
    }

    #[test]
    fn headings_that_are_not_known_are_refused_and_data_is_not() {
        for (text, line) in [
            ("Entrada 1\n5\nSalida 1\n7", 1),
            ("문제\n5\n풀이\n7", 1),
            ("Q: 5\nA: 7", 1),
            ("Input 1\n5\nResult 1\n7", 3),
            ("5\n예제 출력 1\n7", 2),
            ("예제 입력 1\n5\n예제 출력 1\n7\n예제 출력 2\n8", 5),
        ] {
            assert_eq!(examples(text, true).unwrap_err().line, line, "{text}");
        }
        for text in ["3\npush 1\npush 2\npop 1", "2\nin 1\nout 1", "hello\nworld", ""] {
            assert_eq!(read(text), None, "{text}");
        }
    }

    #[test]
    fn a_file_of_its_own_loses_only_a_title() {
        assert_eq!(untitled("# Test 1\n\n1"), "1\n");
        assert_eq!(untitled("예제 출력 1\n```\n 1\n```"), " 1\n");
        for text in ["test\n1", "\n a \n\n", "input\n1\u{a0}2", "#..\n..#"] {
            assert_eq!(untitled(text), text);
        }
    }
}
