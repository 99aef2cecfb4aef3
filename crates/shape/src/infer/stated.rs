//! Turns the text's limits into rules on fields. A limit is kept only if the samples keep it.

use banrye_core::{Message, Type, message};
use lazy_regex::regex;

use super::draft::{self, FieldId, quoted};
use super::limits::{Class, Cue, Entity, Limit, symbols_in, value_of};
use super::rules::{Comparison, Rules};
use super::trial::Verdict;
use crate::plan::{Expr, Node};
use crate::syntax::Relation;

/// What a symbol stands for: a term, and the field that the term limits.
type Meaning = (String, Option<FieldId>);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Outcome {
    Applied,
    Unread,
    Contradicted(Message),
}

impl Outcome {
    pub fn contradiction(&self) -> Option<Message> {
        if let Self::Contradicted(message) = self { Some(message.clone()) } else { None }
    }
}

impl Rules<'_> {
    fn fields_of(&self, name: &str) -> Vec<FieldId> {
        let named =
            self.names.iter().filter(|(entity, _)| self.statement.entities[*entity].name == name);
        match self.statement.parameters.iter().position(|parameter| parameter == name) {
            Some(block) => self
                .trial
                .written()
                .filter(|&field| self.trial.draft.fields[field].block == block)
                .collect(),
            None => named.map(|(_, field)| *field).collect(),
        }
    }

    /// The counts of a field's lists, or of a parameter's, outermost first.
    fn counts(&self, name: &str, field: FieldId) -> Vec<Meaning> {
        let plan = &self.trial.plan;
        let mut axes = Vec::new();
        if let Some(block) =
            self.statement.parameters.iter().position(|parameter| parameter == name)
        {
            let mut node = &plan.layout[block];
            while let Node::Repeat { axis, body, .. } = node {
                axes.push(*axis);
                node = &body[0];
            }
            axes.extend(
                matches!(node, Node::Value(_))
                    .then_some(self.trial.variable(field).axis)
                    .filter(|_| self.trial.is_word(field)),
            );
        } else {
            let axis = self.trial.variable(field).axis;
            axes.extend((self.trial.is_list(field) || self.trial.is_word(field)).then_some(axis));
        }
        let limited = |count: &Expr| {
            (0..self.trial.draft.fields.len()).find(|&other| {
                count
                    .as_offset()
                    .is_some_and(|(id, _)| plan.variables[id].name == self.trial.name(other))
            })
        };
        let meaning = |axis: usize| match self.trial.is_word(field)
            && axis == self.trial.variable(field).axis
        {
            true => (plan.axes[axis].text.clone(), limited(&plan.axes[axis].count).or(Some(field))),
            false => (plan.axes[axis].text.clone(), limited(&plan.axes[axis].count)),
        };
        axes.into_iter().map(meaning).collect()
    }

    fn meanings(&self, base: &str, aspect: &str, fields: &[FieldId]) -> Vec<Meaning> {
        let trial = self.trial;
        let Some(&first) = fields.first() else { return Vec::new() };
        let (words, numbers): (Vec<_>, Vec<_>) =
            fields.iter().partition(|&&field| trial.is_word(field));
        let each = |of: &[FieldId], form: &str| {
            Vec::from_iter(
                of.iter().map(|&field| (form.replace('@', trial.name(field)), Some(field))),
            )
        };
        let is_parameter = self.statement.parameters.iter().any(|name| name == base);
        let has_pieces = fields.iter().any(|&field| trial.draft.fields[field].is_piece);
        let counts = self.counts(base, first);
        match aspect {
            "length" | "number" | "bars"
                if is_parameter
                    && !counts.is_empty()
                    && (aspect != "bars" || numbers.is_empty()) =>
            {
                vec![counts[0].clone()]
            }
            _ if has_pieces => Vec::new(),
            "inner" if is_parameter && words.len() > 1 => each(&words, "length(@)"),
            "inner" => {
                Vec::from_iter(counts.last().filter(|_| counts.len() > 1 || !is_parameter).cloned())
            }
            "bars" if words.is_empty() => each(&numbers, "abs(@)"),
            "length" | "bars" => {
                fields.iter().flat_map(|&field| self.counts(base, field)).collect()
            }
            "" | "each" | "number" => each(&numbers, "@"),
            "sum" => each(&numbers, "sum(@)").into_iter().map(|(term, _)| (term, None)).collect(),
            "lengths" => {
                each(&words, "sum(length(@))").into_iter().map(|(term, _)| (term, None)).collect()
            }
            _ => {
                match (aspect.strip_prefix("at"), aspect.trim_start_matches("at").parse::<usize>())
                {
                    (Some(_), Ok(place)) if fields.len() == 1 && trial.is_list(first) => {
                        vec![(format!("{}[{place}]", trial.name(first)), None)]
                    }
                    (_, Ok(column)) if fields.len() > 1 => {
                        each(fields.get(column..=column).unwrap_or(&[]), "@")
                    }
                    _ => Vec::new(),
                }
            }
        }
    }

    /// Every way to put terms in the place of a side's symbols, with the fields that it limits.
    fn readings(&self, side: &str, noun: Option<(&str, &[Meaning])>) -> Vec<Meaning> {
        // What does not fit in 64 bits is tested as far as it does.
        if let Some(value) = value_of(side).filter(|value| value.abs() > 4e18) {
            return vec![(if value < 0.0 { "-10^18" } else { "10^18" }.to_owned(), None)];
        }
        let mut readings = vec![(side.to_owned(), None)];
        for (place, base, aspect) in Vec::from_iter(symbols_in(side)).into_iter().rev() {
            let meanings = match noun.filter(|(name, _)| *name == base) {
                Some((_, meanings)) => meanings.to_vec(),
                None => self.meanings(base, aspect, &self.fields_of(base)),
            };
            let is_whole = place.len() == side.len();
            let put = |(text, _): &Meaning, (term, field): &Meaning| {
                let term = if term.contains(' ') && !is_whole {
                    format!("({term})")
                } else {
                    term.clone()
                };
                (
                    format!("{}{term}{}", &text[..place.start], &text[place.end..]),
                    field.filter(|_| is_whole),
                )
            };
            readings = readings
                .iter()
                .flat_map(|reading| meanings.iter().map(move |meaning| put(reading, meaning)))
                .take(16)
                .collect();
        }
        readings
    }

    fn apply(
        &mut self,
        limit: &Limit,
        noun: Option<(&str, &[Meaning])>,
        is_trial: bool,
    ) -> Outcome {
        let (mut outcome, mut is_applied) = (Outcome::Unread, false);
        for (left, own) in self.readings(&limit.left, noun) {
            for (right, other) in self.readings(&limit.right, noun) {
                let comparison = Comparison::new(&left, limit.relation, &right);
                match self.trial.judge(&comparison.to_string()) {
                    Verdict::Holds => is_applied = true,
                    Verdict::Senseless => continue,
                    Verdict::Broken(sample, values) => {
                        let (sample, rule) = (
                            self.samples[sample].name.as_str(),
                            self.statement.sentences[limit.sentence].pasted.as_str(),
                        );
                        let is_excused = own.or(other).is_some_and(|field| {
                            self.trial.holds(&format!("{}: diagonal 0", self.trial.name(field)))
                        });
                        is_applied |= is_excused;
                        outcome = Outcome::Contradicted(message!(
                            "infer-contradiction",
                            sample,
                            rule,
                            values
                        ));
                        continue;
                    }
                }
                let is_lower =
                    |known: &Comparison| known.2 == comparison.2 && value_of(&known.0).is_some();
                let is_new = left != right
                    && !self.stated.contains(&comparison)
                    && [&left, &right].iter().any(|side| value_of(side).is_none());
                if !is_trial
                    && is_new
                    && !(limit.is_weak
                        && limit.relation != Relation::Equal
                        && self.stated.iter().any(is_lower))
                {
                    self.stated.push(comparison);
                    self.limited
                        .extend([own, other].into_iter().flatten().filter(|_| !limit.is_weak));
                }
            }
        }
        if is_applied { Outcome::Applied } else { outcome }
    }

    /// The limits on symbols and on counts. There is an outcome for each limit.
    pub(super) fn apply_named(&mut self) -> Vec<Outcome> {
        let limits = &self.statement.limits;
        let mut outcomes = vec![Outcome::Unread; limits.len()];
        for is_weak in [false, true] {
            for (limit, outcome) in
                limits.iter().zip(&mut outcomes).filter(|(limit, _)| limit.is_weak == is_weak)
            {
                let is_idle = symbols_in(&limit.left)
                    .chain(symbols_in(&limit.right))
                    .any(|(_, base, _)| self.statement.is_subscript(base));
                *outcome = match self.apply(limit, None, false) {
                    _ if is_idle || self.bounds_digits(limit) => Outcome::Applied,
                    Outcome::Contradicted(_) if !self.is_certain(limit) => Outcome::Unread,
                    outcome => outcome,
                };
            }
        }
        outcomes
    }

    /// A number that is read as digits is bounded by its length.
    fn bounds_digits(&mut self, limit: &Limit) -> bool {
        let Comparison(low, _, high) = Comparison::new(&limit.left, limit.relation, &limit.right);
        let digits =
            |side: &str| self.fields_of(side).into_iter().find(|&field| self.trial.is_word(field));
        let (Some(field), Some(most)) = (digits(&low), value_of(&high)) else {
            return digits(&high).is_some() && value_of(&low).is_some();
        };
        let exponent = regex!(r"^10\^(\d+)$").captures(&high).map(|found| found[1].to_owned());
        let length = exponent.unwrap_or((most + 1.0).log10().floor().to_string());
        let comparison = Comparison::new(
            &format!("length({})", self.trial.name(field)),
            Relation::AtMost,
            &length,
        );
        let holds = self.trial.holds(&comparison.to_string());
        self.stated.extend(holds.then_some(comparison));
        self.limited.extend(holds.then_some(field));
        holds
    }

    /// Whether a sample that breaks this limit is at fault, and not the reading of it.
    fn is_certain(&self, limit: &Limit) -> bool {
        let statement = self.statement;
        let symbols = || symbols_in(&limit.left).chain(symbols_in(&limit.right));
        let is_all_named = statement
            .entities
            .iter()
            .all(|entity| !entity.is_bounded || !self.fields_of(&entity.name).is_empty());
        let is_sure = |(_, base, aspect): (_, &str, &str)| match self.fields_of(base)[..] {
            _ if base.starts_with("noun") => false,
            [field] if statement.parameters.iter().any(|name| name == base) => {
                aspect != "inner" && (!aspect.is_empty() || !self.trial.is_list(field))
            }
            [field] => {
                is_all_named
                    || self.trial.variable(field).is_count
                        && self.trial.draft.fields[field].block == 0
            }
            _ => false,
        };
        !limit.is_weak
            && limit.relation != Relation::Equal
            && !Cue::Condition
                .is_in(&statement.sentences[limit.sentence].text.replace("테스트 케이스", ""))
            && symbols().all(is_sure)
    }

    /// The limits on nameless values, which go to the fields that have none yet.
    pub(super) fn apply_nameless(&mut self, outcomes: &mut [Outcome]) {
        let statement = self.statement;
        let limits_of = |entity: &Entity| {
            let own = statement.limits.iter().enumerate();
            Vec::from_iter(
                own.filter(|(_, limit)| limit.left == entity.name || limit.right == entity.name),
            )
        };
        let is_nameless = |entity: &&Entity| {
            entity.class != Class::Symbol && self.fields_of(&entity.name).is_empty()
        };
        let mut nouns = Vec::from_iter(statement.entities.iter().filter(is_nameless));
        let is_weak = |entity: &Entity| limits_of(entity).iter().all(|(_, limit)| limit.is_weak);
        nouns.sort_by_key(|entity| (is_weak(entity), entity.class == Class::Label));
        for (position, &noun) in nouns.iter().enumerate() {
            let mut candidates = self.candidates(noun);
            candidates.retain(|meaning| {
                let mut strong = limits_of(noun).into_iter().filter(|(_, limit)| !limit.is_weak);
                strong.all(|(_, limit)| {
                    self.apply(limit, Some((&noun.name, std::slice::from_ref(meaning))), true)
                        == Outcome::Applied
                })
            });
            let rivals = nouns[position..].iter().filter(|other| {
                other.class == noun.class && other.section == noun.section && !is_weak(other)
            });
            let is_plural = regex!(
                "(?i)^$|^(?:[이그각] |모든 |주어지는 |입력으로 |입력되는 )*(?:수|정수|자연수|값|숫자|원소|단어|문자열)(?:들|의 길이)?$|모든|좌표|위치|[와과] |, |두 |가로|세로|시간|시각|점수|길이|all |each |values|numbers|integers|coordinates"
            );
            if rivals.count() >= candidates.len() && noun.class != Class::Label {
                candidates.truncate(1);
            } else if noun.class == Class::Value
                && !is_weak(noun)
                && !is_plural.is_match(&noun.description)
            {
                let largest = |(_, field): &Meaning| {
                    field.and_then(|field| self.trial.seen(self.trial.id(field))).map(|seen| seen.1)
                };
                // Columns of one magnitude are likely of one kind, such as three costs.
                let most = candidates.iter().filter_map(largest).max().unwrap_or(0);
                let is_alike = |meaning: &Meaning| {
                    largest(meaning).is_some_and(|own| own == most || own > 9 && own > most / 3)
                };
                candidates.retain(is_alike);
            }
            let mut own = limits_of(noun);
            own.sort_by_key(|(_, limit)| limit.is_weak);
            for (position, limit) in own {
                let is_applied =
                    self.apply(limit, Some((&noun.name, &candidates)), false) == Outcome::Applied;
                if is_applied || noun.class == Class::Label && !self.graph_ends.is_empty() {
                    outcomes[position] = Outcome::Applied;
                }
            }
        }
    }

    /// The terms that a nameless subject may be, in the input's order.
    fn candidates(&self, noun: &Entity) -> Vec<Meaning> {
        let (trial, sentence) = (self.trial, &self.statement.sentences[noun.sentence]);
        let is_grid = |field: FieldId| trial.plan.is_grid(trial.id(field));
        let is_side = regex!("가로|세로|너비|행|(?:^|[^자배수])열의|width|height")
            .is_match(&noun.description)
            && trial.written().any(is_grid);
        let is_free =
            |field: &FieldId| !self.limited.contains(field) && !self.graph_ends.contains(field);
        let numbers = (0..trial.draft.fields.len()).filter(|&field| {
            matches!(
                trial.draft.fields[field].class,
                draft::Class::Integer | draft::Class::Decimal(_) | draft::Class::Hidden
            )
        });
        let (counts, values): (Vec<_>, Vec<_>) =
            numbers.filter(is_free).partition(|&field| trial.variable(field).is_count);
        let is_loose = |field: FieldId| trial.draft.fields[field].length.is_none();
        let has_loose_word =
            trial.written().filter(is_free).any(|field| trial.is_word(field) && is_loose(field));
        let mut fields = match &noun.class {
            Class::Copies(value) => {
                let count = |field: FieldId| {
                    format!(
                        "count({}, {})",
                        trial.name(field),
                        if trial.is_word(field) { quoted(value) } else { value.clone() }
                    )
                };
                return trial
                    .written()
                    .filter(|&field| is_grid(field))
                    .map(|field| (count(field), None))
                    .collect();
            }
            _ if is_side => counts,
            Class::Length => trial
                .written()
                .filter(is_free)
                .filter(|&field| trial.is_word(field) && !trial.draft.fields[field].is_piece)
                .filter(|&field| !has_loose_word || is_loose(field))
                .collect(),
            Class::Count => Vec::new(),
            _ if noun.section == Some(0)
                && !values.iter().any(|&field| trial.draft.fields[field].block == 0)
                && self.statement.sections > 1 =>
            {
                counts
            }
            _ => values.into_iter().filter(|&field| !trial.draft.fields[field].is_piece).collect(),
        };
        let block = match &sentence.parameter {
            Some(parameter) => self.statement.parameters.iter().position(|name| name == parameter),
            None => noun.section.filter(|_| {
                self.statement.sections == trial.draft.blocks && !noun.description.contains("모든")
            }),
        };
        if fields.iter().any(|&field| Some(trial.draft.fields[field].block) == block) {
            fields.retain(|&field| Some(trial.draft.fields[field].block) == block);
        } else if fields.iter().any(|&field| trial.is_list(field))
            && !noun.description.contains("모든")
        {
            fields.retain(|&field| trial.is_list(field));
        }
        let term = |field: FieldId| {
            if trial.is_word(field) {
                trial.plan.axes[trial.variable(field).axis].text.clone()
            } else {
                trial.name(field).to_owned()
            }
        };
        fields.into_iter().map(|field| (term(field), Some(field))).collect()
    }

    /// Holds a parameter that is declared `int` to 32 bits.
    pub(super) fn apply_types(&mut self) {
        let (trial, bounds) = (self.trial, self.bounds());
        for field in trial.written().filter(|&field| trial.is_integer(field)) {
            let own = &trial.draft.fields[field];
            if trial.draft.fields.iter().any(|other| {
                other.block == own.block && other.class == draft::Class::Type(Some(Type::Int))
            }) {
                let [least, most] = bounds[trial.id(field)]
                    .map(|bound| bound.is_some_and(|bound| i32::try_from(bound).is_err()));
                self.stated
                    .extend(least.then(|| Comparison::new("-2^31", Relation::AtMost, &own.name)));
                self.stated
                    .extend(most.then(|| Comparison::new(&own.name, Relation::Less, "2^31")));
            }
        }
    }
}
