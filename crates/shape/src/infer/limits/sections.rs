//! Cuts pasted limits into sentences, and sorts them by the heading that they stand under.
//!
//! Programmers gives some problems two sets of limits: small ones for its accuracy tests, and large
//! ones for its efficiency tests. An input is legal if it keeps to the larger.

use super::terms;
use lazy_regex::regex;

#[derive(Default)]
pub(super) struct Sections<'a> {
    /// The sentences about the input.
    pub input: Vec<&'a str>,
    /// Those that hold for the accuracy tests alone.
    pub accuracy: Vec<&'a str>,
    /// Promises about the input that stand elsewhere, as under the output's heading.
    pub promises: Vec<&'a str>,
}

#[derive(Clone, Copy)]
enum Topic {
    Input,
    Accuracy,
    Other,
}

impl<'a> Sections<'a> {
    pub fn of(pasted: &'a str) -> Self {
        let (mut sections, mut topic) = (Self::default(), Topic::Input);
        for line in pasted.split(['\n', '\r']) {
            let bullet = regex!(r"^\s*(?:[-*•·∙▪◦○●※>]\s+|[•·∙▪◦○●※]|\d\d?[.)]\s+)*").find(line);
            let line = &line[bullet.map_or(0, |bullet| bullet.end())..];
            let (own, rest) = match heading(line).filter(|_| !is_timing(line)) {
                Some((next, "")) => {
                    topic = next;
                    continue;
                }
                // A label before some limits is theirs alone.
                Some(labelled) => labelled,
                None => (topic, line),
            };
            for sentence in sentences(rest).filter(|sentence| !says_nothing_of_inputs(sentence)) {
                match own {
                    Topic::Input => sections.input.push(sentence),
                    Topic::Accuracy => sections.accuracy.push(sentence),
                    Topic::Other if is_promise(sentence) => sections.promises.push(sentence),
                    Topic::Other => {}
                }
            }
        }
        sections
    }
}

/// What a heading announces, and what follows it on its line.
fn heading(line: &str) -> Option<(Topic, &str)> {
    let of_tests = regex!(
        r"^[\s#*\[<(]*(정확[성도]|효율성)(?: ?테스트| ?케이스| ?(?:제한|제약)(?: ?사항| ?조건)?)*(?:의 경우|에서는?)?[\s*\]>)]*(?:[:,]\s*(.*))?$"
    );
    if let Some(found) = of_tests.captures(line) {
        let topic = if &found[1] == "효율성" { Topic::Input } else { Topic::Accuracy };
        return Some((topic, found.get(2).map_or("", |rest| rest.as_str().trim())));
    }
    let found = regex!(
        r"(?i)^[\s#*\[<]*(?:((?:예제|입출력|sample|example)[^.]{0,20}|출력(?: 형식)?|output(?: format)?|힌트|노트|notes?|서브태스크.*|테스트 ?케이스 구성.*|출처)|입력(?: 형식)?|제한(?: ?사항| ?조건)?|제약 ?(?:사항|조건)|input(?: format)?|constraints|limits)[\s*\]>:]*$"
    )
    .captures(line)?;
    Some((if found.get(1).is_some() { Topic::Other } else { Topic::Input }, ""))
}

/// Whether the line gives the time of one kind of test, and not its limits.
fn is_timing(line: &str) -> bool {
    line.contains(':') && terms::are_all_of(line)
}

fn sentences(line: &str) -> impl Iterator<Item = &str> {
    // A remark in brackets belongs to the sentence before it.
    let boundary =
        regex!(r"(?:[가-힣]\.\s*|[^.\s]\.\s+)(?:\((?:[^()]|\([^()]*\))*\)\.?\s*)*([^\s(.])");
    let mut rest = line;
    std::iter::from_fn(move || {
        let next = boundary.captures(rest).and_then(|found| found.get(1));
        let sentence;
        (sentence, rest) = rest.split_at(next.map_or(rest.len(), |next| next.start()));
        Some(sentence.trim()).filter(|sentence| !sentence.is_empty())
    })
}

fn says_nothing_of_inputs(sentence: &str) -> bool {
    let adds_nothing = regex!(
        r"(?i)^[^.]{0,20}(?:추가|별도|다른)[^.]{0,4}(?:제한|제약|조건)[^.]{0,6}없|^no (?:additional|further) constraints"
    );
    terms::are_all_of(sentence) || adds_nothing.is_match(sentence)
}

fn is_promise(sentence: &str) -> bool {
    regex!(
        "(?i)입력으로|입력만|경우만|주어지지 않|경우는 없|보장|항상|반드시 존재|유일|guarante|always|unique"
    )
    .is_match(sentence)
}
