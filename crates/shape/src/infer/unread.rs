//! Which sentences of the limits the shape does not keep to.
//!
//! A sentence is read only if each of its clauses is accounted for: it states limits that were
//! applied, or a regularity that is among the shape's rules, or only says what the input holds.

use super::limits::{Cue, Statement, without_bounds};
use super::stated::Outcome;
use lazy_regex::regex;

/// Each wording that promises a regularity, and the words of the rules that keep it.
const PROMISES: [(Cue, &[&str]); 16] = [
    (Cue::Distinct, &["distinct", "no repeats", "!=", "permutation", "tree", "increasing"]),
    (Cue::Sorted, &["sorted", "increasing", "decreasing"]),
    (Cue::Permutation, &["permutation"]),
    (Cue::Tree, &["tree"]),
    (Cue::Parents, &["tree", " as "]),
    (Cue::Connected, &["connected", "tree", "path through"]),
    (Cue::Directed, &["directed"]),
    (Cue::Acyclic, &["acyclic", "tree"]),
    (Cue::NoLoops, &["no loops", "tree", "!="]),
    (Cue::Reachable, &["path through"]),
    (Cue::Symmetric, &["symmetric"]),
    (Cue::Balanced, &["balanced"]),
    (Cue::Alphabet, &["letters", "one of"]),
    (Cue::Parity, &["odd", "even", "multiple of"]),
    (Cue::Sentinel, &["until"]),
    (Cue::UntilEnd, &["until"]),
];

/// Wordings that only allow more. An input that takes no advantage of them is still legal.
const PERMISSIONS: [Cue; 7] = [
    Cue::MayRepeat,
    Cue::Unsorted,
    Cue::Disconnected,
    Cue::Undirected,
    Cue::Cyclic,
    Cue::Loops,
    Cue::ManyAnswers,
];

/// `outcomes` are those of the statement's limits, and `shape` is the text that was inferred.
pub(super) fn sentences(statement: &Statement, outcomes: &[Outcome], shape: &str) -> Vec<String> {
    let is_read = |position: usize, text: &str| {
        let own =
            statement.limits.iter().zip(outcomes).filter(|(limit, _)| limit.sentence == position);
        let is_applied = |outcome: &Outcome| *outcome == Outcome::Applied;
        let rest = match own.clone().any(|(_, outcome)| is_applied(outcome)) {
            true => without_bounds(text).replace(['≤', '≥', '<', '>', '≠', '='], " "),
            false => text.to_owned(),
        };
        let is_many = Cue::ManyAnswers.is_in(text);
        own.into_iter().all(|(limit, outcome)| limit.is_weak || is_applied(outcome))
            && (is_many || clauses(&rest).all(|clause| is_accounted_for(clause, shape)))
    };
    let sentences = statement.sentences.iter().enumerate();
    let unread = sentences.filter(|(position, sentence)| !is_read(*position, &sentence.text));
    unread.map(|(_, sentence)| &sentence.pasted).chain(&statement.skipped).cloned().collect()
}

fn clauses(sentence: &str) -> impl Iterator<Item = &str> {
    let joint = regex!(
        r"(?:[이지있않없하되같]고|며|지만|는데|[다요]\.?\)?),? |; |,? (?:but|and it|and there|such that|so that) "
    );
    let ends = joint.find_iter(sentence).map(|found| found.end()).chain([sentence.len()]);
    ends.scan(0, |start, end| Some(&sentence[std::mem::replace(start, end)..end]))
}

fn is_accounted_for(clause: &str, shape: &str) -> bool {
    let is_kept = |(cue, words): &(Cue, &[&str])| {
        cue.is_in(clause) && words.iter().any(|word| shape.contains(word))
    };
    // No rule can say these of a value.
    let is_beyond_shapes = regex!(
        r"(?i)소수(?:[^점]|$)|서로소|제곱수|거듭제곱|약수|나누어 ?떨어|[답해][이은가는] |prime|divis|solution exists|answer"
    );
    !is_beyond_shapes.is_match(clause)
        && (PROMISES.iter().any(is_kept)
            || PERMISSIONS.iter().any(|cue| cue.is_in(clause))
            || !PROMISES.iter().any(|(cue, _)| is_telling(*cue) && cue.is_in(clause))
                && only_describes(clause))
}

/// Whether a wording is a promise wherever it stands. The others are common in plain descriptions.
fn is_telling(cue: Cue) -> bool {
    !matches!(cue, Cue::Alphabet | Cue::UntilEnd | Cue::Parents | Cue::Directed)
}

/// Whether a clause names what the input holds, and promises nothing about it.
fn only_describes(clause: &str) -> bool {
    let promise = regex!(
        r"(?i)항상|보장|반드시|언제나|[만뿐] |없|않|유일|이상|이하|미만|초과|보다|넘|올바른|유효|가능|존재|수 있|정확히|최[대소댓솟]|범위|[≤≥<>≠]|always|guarante|never|only|exactly|valid|exist|possible|\bcan\b|\bno\b|\bnot\b|\bat (?:most|least)"
    );
    let describing = regex!(
        r"(?:담[고겨]|이루어져|구성되어|들어|구분되어|가지고) ?있[가-힣]*|(?:주어[진집지져]|입력[된됩되받]|들어[온옵오]|나타[낸냅내]|의미|뜻|구분|출력|(?:다음|아래)[과와] 같|(?:정수|자연수|실수|배열|리스트|문자열|형태|형식|번호|개수|길이|크기|정보)[이입다]|(?:^|[ \d)\]])[이입](?:다|니다|고|며))[가-힣]*"
    );
    let rest = describing.replace_all(clause, " ");
    let is_korean = clause.contains(|c| ('가'..='힣').contains(&c));
    let has_verb = match is_korean {
        true => regex!(r"(?:[^마보]다|[어아해에예]요|[며고야어져])\W*$").is_match(&rest),
        false => {
            regex!(r"(?i)\b(?:is|are|will|must|has|have)\b").is_match(clause)
                && !regex!(r"(?i)given|contain|follow|denot|represent|describ|integers?\b| 0 ")
                    .is_match(clause)
        }
    };
    !promise.is_match(clause) && !has_verb
}
