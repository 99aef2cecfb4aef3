//! Promises that a clause makes by the words that it has together, whatever their order.

use super::Meaning::{self, *};
use super::Sentence;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cue {
    Distinct,
    /// Values or edges may come more than once.
    Repeats,
    Ordered,
    Connected,
    /// A graph may fall apart.
    Apart,
    NoLoops,
    Loops,
    Acyclic,
    /// A line may hold spaces.
    Spaces,
    /// It holds of one value, as in `정확히 하나`.
    Single,
}

/// Each cue, with the meanings that give it and those that take it back.
const CUES: &[(Cue, &[Meaning], &[Meaning])] = &[
    (Cue::Distinct, &[Differ], &[May, Not, Answer]),
    (Cue::Distinct, &[Same, Not], &[May]),
    (Cue::Distinct, &[Several, Not], &[May]),
    (Cue::Distinct, &[Once], &[May]),
    (Cue::Distinct, &[Permutation], &[]),
    (Cue::Repeats, &[Same, May], &[Not]),
    (Cue::Repeats, &[Several, May], &[]),
    (Cue::Repeats, &[Differ, May], &[Length]),
    (Cue::Ordered, &[Ascending], &[Answer]),
    (Cue::Ordered, &[Descending], &[Answer]),
    (Cue::Ordered, &[Sorted], &[Answer, Not]),
    (Cue::Connected, &[Linked, All], &[May]),
    (Cue::Connected, &[Linked, Promise], &[]),
    (Cue::Connected, &[Reach, Promise], &[]),
    (Cue::Connected, &[Reach, All], &[If]),
    (Cue::Connected, &[Reach, Not, Given], &[Answer]),
    (Cue::Apart, &[Components], &[]),
    (Cue::Apart, &[Reach, Not, Answer], &[]),
    (Cue::Apart, &[Linked, Not, May], &[]),
    (Cue::NoLoops, &[Itself, Not], &[]),
    (Cue::Loops, &[Itself, May], &[Not]),
    (Cue::Acyclic, &[Cycle, Not], &[]),
    (Cue::Acyclic, &[Precedes], &[]),
    (Cue::Spaces, &[Space, Consists], &[Separator, Not]),
    (Cue::Spaces, &[Space, Lower], &[Separator, Not]),
    (Cue::Spaces, &[Space, Alphabet], &[Separator, Not]),
    (Cue::Spaces, &[Space, May], &[Separator, Not]),
    (Cue::Single, &[Once], &[]),
];

pub(super) fn all(sentences: &[Sentence]) -> Vec<(Cue, usize)> {
    let mut found = Vec::new();
    for (number, sentence) in sentences.iter().enumerate().filter(|it| !it.1.has(Example)) {
        for clause in sentence.lexemes.split(|it| it.is(Clause)) {
            let has = |meaning: &Meaning| clause.iter().any(|it| it.is(*meaning));
            let given =
                CUES.iter().filter(|(_, all, none)| all.iter().all(has) && !none.iter().any(has));
            found.extend(given.map(|it| (it.0, number)));
        }
    }
    found.dedup();
    found
}
