//! What a statement's limits say, before anything is known of the input's layout.
//!
//! Every sentence is first rewritten into one notation. In it each subject is a symbol: the length
//! of `S` is `S__length`, and a subject with no name gets one. A limit is then just two sides and a
//! relation, and matching it to the input is a matter of naming.

mod chains;
mod cues;
mod notation;
mod prose;
mod sections;
mod subjects;
mod terms;

pub(super) use cues::Cue;
pub(super) use notation::{symbols_in, value_of};
pub(super) use prose::without_bounds;
use sections::Sections;
pub(super) use subjects::{Class, Entity};
pub use terms::Terms;
pub(super) use terms::tolerance;

use crate::syntax::Relation;

/// As `regex!`, for a pattern that is put together from shared parts.
macro_rules! pattern {
    ($($format:tt)*) => {{
        static PATTERN: lazy_regex::Lazy<lazy_regex::Regex> = lazy_regex::Lazy::new(|| {
            lazy_regex::Regex::new(&format!($($format)*)).expect("the tests compile every pattern")
        });
        &PATTERN
    }};
}
pub(super) use pattern;

/// Longer sentences, and those after so many, are listed as unread.
const LONGEST_SENTENCE: usize = 2000;
const MOST_SENTENCES: usize = 200;

#[derive(Clone, Debug)]
pub(super) struct Limit {
    pub left: String,
    pub relation: Relation,
    pub right: String,
    pub sentence: usize,
    /// Whether it comes from a word such as "natural", and yields to a stated bound.
    pub is_weak: bool,
}

#[derive(Debug)]
pub(super) struct Sentence {
    pub pasted: String,
    /// In the one notation.
    pub text: String,
    /// Which of the input's parts it describes, from 0, if the prose goes through them.
    pub section: Option<usize>,
    /// The parameter that it is about, which a sub-item takes from the item above.
    pub parameter: Option<String>,
}

#[derive(Debug, Default)]
pub(super) struct Statement {
    pub sentences: Vec<Sentence>,
    pub limits: Vec<Limit>,
    /// The symbols and the nameless subjects, in order of appearance.
    pub entities: Vec<Entity>,
    pub parameters: Vec<String>,
    /// How many parts of the input the prose describes.
    pub sections: usize,
    /// Numbers that were read as powers whose superscripts were lost: as pasted, and as read.
    pub powers: Vec<(String, String)>,
    /// Sentences that may bear on the input, and were not looked into.
    pub skipped: Vec<String>,
    /// Everything that was pasted, the output section too.
    pub whole: String,
}

impl Statement {
    pub fn read(pasted: &str, parameters: &[String]) -> Self {
        let Sections { mut input, accuracy, promises } = Sections::of(pasted);
        let whole = notation::plain_signs(pasted);
        let read = |sentences: &[&str]| {
            let (parameters, whole) = (parameters.to_vec(), whole.clone());
            let mut statement = Self { parameters, whole, ..Self::default() };
            statement.read_sentences(sentences);
            statement
        };
        if !accuracy.is_empty() {
            let larger = read(&input);
            let is_alone = larger.limits.is_empty();
            let small = accuracy.iter().enumerate();
            let kept = small.filter(|&(place, sentence)| {
                is_alone || place >= MOST_SENTENCES || !larger.supersedes(sentence)
            });
            input.extend(kept.map(|(_, sentence)| sentence));
        }
        let mut statement = read(&input);
        statement.skipped.extend(promises.into_iter().map(str::to_owned));
        statement.describe_entities();
        statement
    }

    fn read_sentences(&mut self, sentences: &[&str]) {
        let has_powers = self.whole.contains('^');
        let (mut section, mut parameter) = (None, None);
        for &pasted in sentences {
            if pasted.len() > LONGEST_SENTENCE || self.sentences.len() == MOST_SENTENCES {
                self.skipped.push(pasted.to_owned());
                continue;
            }
            let text = notation::rewrite(pasted, has_powers, &mut self.powers);
            let bases = symbols_in(&text).map(|(_, base, _)| base);
            let named =
                bases.into_iter().find(|base| self.parameters.iter().any(|name| name == base));
            parameter = named.map(str::to_owned).or(parameter);
            let starts = Vec::from_iter(cues::line_references(&text));
            let first = if starts.first().is_some_and(|&at| at < 60) {
                Some(self.sections)
            } else {
                section
            };
            let sections_before = self.sections;
            self.sections += starts.len();
            let section_at = |at: usize| match starts.iter().filter(|&&start| start <= at).count() {
                0 => first,
                passed => Some(sections_before + passed - 1),
            };
            let sentence = Sentence {
                pasted: pasted.to_owned(),
                text,
                section: first,
                parameter: parameter.clone(),
            };
            section = section_at(usize::MAX);
            self.sentences.push(sentence);
            self.note_symbols(&section_at);
            self.read_chains();
            self.read_prose();
        }
    }

    fn current(&self) -> &Sentence {
        &self.sentences[self.sentences.len() - 1]
    }

    fn add(&mut self, left: &str, relation: Relation, right: &str, is_weak: bool) {
        let (left, right) = (notation::arithmetic(left), notation::arithmetic(right));
        if symbols_in(&left).chain(symbols_in(&right)).next().is_some() {
            self.limits.push(Limit {
                left,
                relation,
                right,
                sentence: self.sentences.len() - 1,
                is_weak,
            });
        }
    }

    pub fn says(&self, cue: Cue) -> bool {
        self.sentences.iter().any(|sentence| cue.is_in(&sentence.text))
    }

    /// Whether it goes through the input in prose, so that what it leaves unsaid is unlikely to hold.
    pub fn is_prose(&self) -> bool {
        self.sections > 0
    }

    /// Whether it limits the length of something.
    pub fn speaks_of_words(&self) -> bool {
        let mut sides = self.limits.iter().flat_map(|limit| [&limit.left, &limit.right]);
        sides.any(|side| side.contains("__length") || side.contains("__bars"))
            || self.entities.iter().any(|entity| entity.class == Class::Length)
            || self.says(Cue::Alphabet) && self.whole.contains("문자열")
    }

    /// Whether it already bounds what a sentence about the accuracy tests does.
    fn supersedes(&self, pasted: &str) -> bool {
        let mut alone = Self { parameters: self.parameters.clone(), ..Self::default() };
        alone.read_sentences(&[pasted]);
        // A subject with no name cannot be matched, and the smaller of two bounds must not win.
        let is_bounded = |subject: &str| {
            subject.starts_with("noun") || self.upper_bounded().any(|known| known == subject)
        };
        let mut subjects = alone.upper_bounded().peekable();
        subjects.peek().is_some() && subjects.any(is_bounded)
    }

    /// The sides that have a number for their upper bound.
    fn upper_bounded(&self) -> impl Iterator<Item = &str> {
        self.limits.iter().filter_map(|Limit { left, relation, right, .. }| match relation {
            Relation::AtMost | Relation::Less => value_of(right).map(|_| left.as_str()),
            Relation::AtLeast | Relation::Greater => value_of(left).map(|_| right.as_str()),
            _ => None,
        })
    }
}
