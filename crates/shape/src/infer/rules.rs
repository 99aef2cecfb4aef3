//! The rules of the shape being inferred: first what the limits state, then what the samples keep.

use super::Sample;
use super::draft::{Class, FieldId};
use super::limits::{Cue, Sentence, Statement, symbols_in, tolerance, value_of};
use super::naming::Names;
use super::trial::Trial;
use crate::syntax::Relation;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Comparison(pub String, pub Relation, pub String);

pub(super) struct Rules<'a> {
    pub trial: &'a Trial,
    pub statement: &'a Statement,
    pub samples: &'a [Sample],
    pub names: &'a Names,
    pub stated: Vec<Comparison>,
    /// Bounds that only the samples give.
    pub seen: Vec<Comparison>,
    /// What kind of value a field is, and the properties that the text states.
    pub properties: Vec<String>,
    /// Regularities that only the samples give.
    pub assumed: Vec<String>,
    /// The fields that have a stated limit of their own.
    pub limited: Vec<FieldId>,
    /// The fields whose values are all taken from the samples.
    pub guessed: Vec<FieldId>,
    /// The names of the amounts and lengths among those, which the statement surely lets grow.
    pub unbounded: Vec<String>,
    /// The fields that are listed words, and so have no length.
    pub listed: Vec<FieldId>,
    pub graph_ends: Vec<FieldId>,
    /// The fields that their position bounds: the numbers of cases or rows, and parents.
    pub numbered: Vec<FieldId>,
}

impl std::fmt::Display for Comparison {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(formatter, "{} {} {}", self.0, sign(self.1), self.2)
    }
}

fn sign(relation: Relation) -> &'static str {
    match relation {
        Relation::Less => "<",
        Relation::AtMost => "<=",
        Relation::Equal => "=",
        Relation::Unequal => "!=",
        Relation::AtLeast => ">=",
        Relation::Greater => ">",
    }
}

impl Comparison {
    /// With the smaller side on the left.
    pub fn new(left: &str, relation: Relation, right: &str) -> Self {
        match relation {
            Relation::AtLeast | Relation::Greater => {
                Self(right.to_owned(), relation.flipped(), left.to_owned())
            }
            _ => Self(left.to_owned(), relation, right.to_owned()),
        }
    }
}

/// One line for each subject with two bounds, which subjects with the same bounds share.
fn lines(comparisons: &[Comparison]) -> Vec<String> {
    let mut rest = comparisons.to_vec();
    let mut lines: Vec<(String, Vec<String>, String)> = Vec::new();
    while !rest.is_empty() {
        let first = rest.remove(0);
        let is_order = |of: &Comparison| matches!(of.1, Relation::Less | Relation::AtMost);
        let joins = |lower: &Comparison, upper: &Comparison| {
            lower.2 == upper.0 && value_of(&lower.0).is_some() && is_order(lower) && is_order(upper)
        };
        let Some(position) =
            rest.iter().position(|other| joins(&first, other) || joins(other, &first))
        else {
            lines.push((first.to_string(), Vec::new(), String::new()));
            continue;
        };
        let other = rest.remove(position);
        let (lower, upper) = if joins(&first, &other) { (first, other) } else { (other, first) };
        let (before, after) =
            (format!("{} {} ", lower.0, sign(lower.1)), format!(" {} {}", sign(upper.1), upper.2));
        match lines.iter_mut().find(|line| line.0 == before && line.2 == after) {
            Some(line) => line.1.push(lower.2),
            None => lines.push((before, vec![lower.2], after)),
        }
    }
    lines
        .into_iter()
        .map(|(before, subjects, after)| before + &subjects.join(", ") + &after)
        .collect()
}

impl<'a> Rules<'a> {
    pub fn new(
        trial: &'a Trial,
        statement: &'a Statement,
        samples: &'a [Sample],
        names: &'a Names,
    ) -> Self {
        let (stated, seen, properties, assumed) = Default::default();
        let (limited, guessed, listed, graph_ends, numbered) = Default::default();
        Self {
            trial,
            statement,
            samples,
            names,
            stated,
            seen,
            properties,
            assumed,
            limited,
            guessed,
            unbounded: Vec::new(),
            listed,
            graph_ends,
            numbered,
        }
    }

    /// Each variable's constant bounds so far.
    pub fn bounds(&self) -> Vec<[Option<i64>; 2]> {
        let comparisons = self.stated.iter().chain(&self.seen);
        self.trial
            .bounds(&String::from_iter(comparisons.map(|comparison| format!("{comparison}\n"))))
    }

    /// Whether a sentence could be about this field.
    pub fn concerns(&self, sentence: &Sentence, field: FieldId) -> bool {
        let (statement, block) = (self.statement, self.trial.draft.fields[field].block);
        let is_mentioned = |entity: usize| {
            symbols_in(&sentence.text).any(|(_, base, _)| base == statement.entities[entity].name)
        };
        let mut mentioned =
            self.names.iter().filter(|(entity, _)| is_mentioned(*entity)).map(|(_, field)| *field);
        let is_value = |other: FieldId| self.trial.is_list(other) || self.trial.is_word(other);
        match (&sentence.parameter, sentence.section) {
            _ if mentioned.clone().any(|other| other == field) => true,
            _ if mentioned.any(is_value) => false,
            (Some(parameter), _) if is_mentioned_in(sentence, parameter) => {
                statement.parameters.get(block) == Some(parameter)
            }
            (None, Some(section))
                if statement.sections == self.trial.draft.blocks
                    && section + 1 < statement.sections =>
            {
                section == block
            }
            _ => true,
        }
    }

    pub fn sentences(&self, cue: Cue, field: FieldId) -> impl Iterator<Item = &'a Sentence> {
        self.statement
            .sentences
            .iter()
            .filter(move |sentence| cue.is_in(&sentence.text) && self.concerns(sentence, field))
    }

    pub fn says(&self, cue: Cue, field: FieldId) -> bool {
        self.sentences(cue, field).next().is_some()
    }

    /// Adds a rule if every sample keeps it, and says whether they do.
    pub fn keep(&mut self, rule: String, is_stated: bool) -> bool {
        let holds = self.trial.holds(&rule);
        let is_new = !self.properties.contains(&rule) && !self.assumed.contains(&rule);
        let rules = if is_stated { &mut self.properties } else { &mut self.assumed };
        rules.extend((holds && is_new).then_some(rule));
        holds
    }

    /// Whether some sample's answer says that there is none.
    pub fn has_no_answer(&self) -> bool {
        let answers = self.samples.iter().filter_map(|sample| sample.answer.as_deref());
        let is_none =
            |word: &str| ["-1", "inf", "impossible"].contains(&word.to_lowercase().as_str());
        answers.flat_map(str::split_whitespace).any(is_none)
            || Cue::Unreachable.is_in(&self.statement.whole)
    }

    pub fn text(&self) -> String {
        let (draft, bounds) = (&self.trial.draft, self.bounds());
        let mut rules = [lines(&self.stated), self.properties.clone()].concat();
        rules.extend(tolerance(&self.statement.whole).map(|it| format!("answers within {it}")));
        let assumed = [lines(&self.seen), self.assumed.clone()].concat();
        let is_used = |name: &str| {
            rules.iter().chain(&assumed).any(|rule| {
                symbols_in(rule).any(|(_, base, _)| base == name) && !rule.contains("letters")
            })
        };
        let is_narrow = |block: usize| {
            let mut own = self.trial.written().filter(|&field| draft.fields[field].block == block);
            own.all(|field| {
                bounds[self.trial.id(field)]
                    .iter()
                    .flatten()
                    .all(|&bound| i32::try_from(bound).is_ok())
            })
        };
        let layout = draft.fill(&draft.layout, &|id| {
            let field = &draft.fields[id];
            match &field.class {
                Class::Position if field.is_used || is_used(&field.name) => {
                    Some(format!(" as {}", field.name))
                }
                Class::Position => Some(String::new()),
                Class::Type(Some(kind)) => Some(kind.to_string()),
                Class::Type(None) => {
                    Some(if is_narrow(field.block) { "int" } else { "long" }.to_owned())
                }
                _ => None,
            }
        });
        let heading = "# Assumed from the samples (예제에서 짐작한 조건)";
        let assumed = if assumed.is_empty() {
            String::new()
        } else {
            format!("{heading}\n{}", assumed.join("\n"))
        };
        let parts = [layout, rules.join("\n"), assumed];
        Vec::from_iter(parts.into_iter().filter(|part| !part.is_empty())).join("\n\n") + "\n"
    }
}

fn is_mentioned_in(sentence: &Sentence, name: &str) -> bool {
    symbols_in(&sentence.text).any(|(_, base, _)| base == name)
}
