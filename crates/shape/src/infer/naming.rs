//! Matches the text's symbols to a layout's fields.
//!
//! No one sign decides it. The order of mention, the line that is spoken of, "N lines", subscripts
//! and whether the samples keep the limit all add to a score, and a beam search finds the best whole.

use super::draft::{Class as FieldClass, Draft, FieldId};
use super::limits::{Class, Entity, Statement, symbols_in, value_of};
use super::trial::Trial;
use crate::plan::{Node, Role};
use lazy_regex::regex;

const BEAM: usize = 100;
/// For a limit that a sample breaks.
const BROKEN: f64 = -9.0;

/// Pairs of an entity's position and a field.
pub(super) type Names = Vec<(usize, FieldId)>;

struct Namer<'a> {
    trial: &'a Trial,
    statement: &'a Statement,
}

pub(super) fn best(trial: &Trial, statement: &Statement) -> (Names, f64) {
    let namer = Namer { trial, statement };
    let given = namer.given();
    let is_nameable = |field: &FieldId| {
        let own = &trial.draft.fields[*field];
        matches!(
            own.class,
            FieldClass::Integer | FieldClass::Decimal(_) | FieldClass::Word | FieldClass::Hidden
        )
    };
    let fields = Vec::from_iter((0..trial.draft.fields.len()).filter(is_nameable));
    // Where the text spells commands out, one that it does not spell is probably none.
    let (spelled, unspelled): (Vec<FieldId>, Vec<FieldId>) = (fields.iter())
        .filter(|&&field| trial.draft.fields[field].arm.is_some())
        .partition(|&&field| given.iter().any(|&(_, named)| named == field));
    let doubt = if spelled.is_empty() { 0.0 } else { 4.0 * unspelled.len() as f64 };
    let mut beam = vec![(given.clone(), 14.0 * given.len() as f64 - doubt)];
    for (position, entity) in statement.entities.iter().enumerate() {
        if given.iter().any(|&(named, _)| named == position) || !namer.takes_part(entity) {
            continue;
        }
        let scores = Vec::from_iter(
            fields.iter().filter_map(|&field| Some((field, namer.alone(entity, field)?))),
        );
        let mut next = beam.clone();
        for (names, score) in &beam {
            // A nameless count may be one that a symbol names too.
            let is_taken = |field| {
                names.iter().any(|&(other, taken)| {
                    taken == field
                        && (entity.class == Class::Symbol || statement.entities[other].is_bounded)
                })
            };
            for &(field, alone) in scores.iter().filter(|(field, _)| !is_taken(*field)) {
                // A command's name is given at the start, wherever the text mentions it.
                let with = |&other: &(usize, FieldId)| match other.0 > position
                    && spelled.contains(&other.1)
                {
                    true => namer.together((position, field), other),
                    false => namer.together(other, (position, field)),
                };
                let together: f64 = names.iter().map(with).sum();
                next.push(([&names[..], &[(position, field)]].concat(), score + alone + together));
            }
        }
        next.sort_by(|a, b| b.1.total_cmp(&a.1));
        next.truncate(BEAM);
        beam = next;
    }
    beam.swap_remove(0)
}

impl Namer<'_> {
    /// Names that need no search: parameters, a record's columns, and what follows a command.
    fn given(&self) -> Names {
        let Self { trial, statement } = self;
        let position =
            |name: &str| statement.entities.iter().position(|entity| entity.name == name);
        let mut names = Vec::new();
        for (id, field) in trial.draft.fields.iter().enumerate() {
            names.extend(position(&field.name).map(|entity| (entity, id)));
            let Some(arm) = &field.arm else { continue };
            let same_arm =
                |other: &&super::draft::Field| other.block == field.block && other.arm == field.arm;
            let (place, width) = (
                trial.draft.fields[..id].iter().filter(same_arm).count(),
                trial.draft.fields.iter().filter(same_arm).count(),
            );
            let spelled = statement.sentences.iter().find_map(|sentence| {
                let words = Vec::from_iter(
                    regex!(r"[\w+-]+|[^\w\s'\[\]<>]")
                        .find_iter(&sentence.text)
                        .map(|word| word.as_str()),
                );
                let is_symbols = |run: &&[&str]| {
                    run[0] == arm && run[1..].iter().all(|word| position(word).is_some())
                };
                words.windows(width + 1).find(is_symbols).and_then(|run| position(run[place + 1]))
            });
            names.extend(spelled.map(|entity| (entity, id)));
        }
        names
    }

    fn takes_part(&self, entity: &Entity) -> bool {
        let is_command =
            self.trial.draft.fields.iter().any(|field| field.arm.as_ref() == Some(&entity.name));
        match entity.class {
            Class::Symbol => {
                !self.statement.parameters.contains(&entity.name)
                    && !self.statement.is_subscript(&entity.name)
                    && !is_command
                    && (entity.is_bounded || entity.section.is_some() && entity.name.len() <= 2)
            }
            Class::Count => true,
            Class::Length => !self.trial.written().any(|field| self.trial.is_word(field)),
            _ => false,
        }
    }

    /// What the field counts: cases, lines, or the places in a line.
    fn counts(&self, field: FieldId) -> [bool; 3] {
        let (plan, id) = (&self.trial.plan, self.trial.id(field));
        let (mut found, mut nodes) = ([false; 3], Vec::from_iter(&plan.layout));
        let mut repeats = Vec::new();
        while let Some(node) = nodes.pop() {
            if let Node::Repeat { axis, body, .. } = node {
                repeats.push(*axis);
                nodes.extend(body.iter().filter(|_| plan.signature.is_none()));
            }
        }
        for (axis, own) in plan.axes.iter().enumerate().filter(|(_, axis)| axis.count.mentions(id))
        {
            found[if own.role == Role::Cases {
                0
            } else {
                2 - usize::from(repeats.contains(&axis))
            }] = true;
        }
        found
    }

    /// None if the entity cannot be this field.
    fn alone(&self, entity: &Entity, field: FieldId) -> Option<f64> {
        let Self { trial, statement } = self;
        let (own, is_list) = (&trial.draft.fields[field], trial.is_list(field));
        let [cases, lines, places] = self.counts(field);
        let (is_count, is_symbol) = (cases || lines || places, entity.class == Class::Symbol);
        let is_call = trial.plan.signature.is_some();
        if is_symbol && statement.parameters.contains(&own.name)
            || !is_symbol && (is_list && !is_count || trial.is_word(field))
        {
            return None;
        }
        let mut score = if entity.is_bounded { 8.0 + self.limits(entity, field)? } else { 2.0 };
        let mut add = |applies: bool, fits: bool, reward: f64, penalty: f64| {
            score += if !applies {
                0.0
            } else if fits {
                reward
            } else {
                -penalty
            };
        };
        let is_named =
            |names: &[&str]| names.iter().any(|name| name.eq_ignore_ascii_case(&entity.name));
        let described = |pattern: &lazy_regex::Regex| pattern.is_match(&entity.description);
        let is_first = own.block == 0 || entity.section == Some(0);
        add(
            entity.section.is_some() && !is_call,
            entity.section == Some(own.block),
            4.0,
            if is_first { 5.0 } else { 1.0 },
        );
        add(entity.is_list, is_list || trial.is_word(field), 3.0, 8.0);
        add(entity.counts_lines, lines || cases, 6.0, 4.0);
        let is_size = !is_symbol
            || described(regex!("(?i)(?:[개갯]수|[의 ]수|크기|길이|횟수|number of[a-z ]*) ?$"));
        add(entity.counts_things || is_size, is_count, 3.0, if is_list { 3.0 } else { 0.0 });
        add(is_size && !is_count && !is_list, true, 1.5, 0.0);
        let is_tests = described(regex!("(?i)테스트|test"));
        add(
            is_tests || is_named(&["T", "TC"]) && !entity.is_list,
            cases || lines && own.block == 0 && trial.draft.blocks == 2,
            3.0,
            if is_tests { 8.0 } else { 1.0 },
        );
        add(cases && !is_tests && !is_named(&["T", "TC", "C", "K"]), false, 0.0, 5.0);
        add(
            is_named(&["N", "M", "Q"]) && !entity.is_list,
            is_count,
            1.5,
            if is_list { 2.0 } else { 0.0 },
        );
        add(
            is_named(&["K", "T", "V", "E"]) && !entity.is_list && entity.follows.is_none(),
            !is_list,
            0.0,
            0.5,
        );
        add(
            own.class == FieldClass::Hidden && !is_call,
            is_tests,
            0.0,
            if is_size { 4.0 } else { 7.0 },
        );
        let has_grid = trial.written().any(|field| trial.plan.is_grid(trial.id(field)));
        add(
            has_grid && (described(regex!("세로|행|높이|height|rows")) || is_named(&["H", "R"])),
            lines,
            3.0,
            0.0,
        );
        add(
            has_grid
                && (described(regex!("가로|[^배수자]열|너비|width|columns"))
                    || is_named(&["W", "C"])),
            places,
            3.0,
            0.0,
        );
        add(has_grid && is_named(&["N"]), lines, 1.0, 0.0);
        add(
            !has_grid && (is_named(&["M", "E", "Q"]) || described(regex!("간선|도로|쿼리|edges"))),
            lines,
            1.2,
            0.0,
        );
        let about = statement.sentences[entity.sentence].parameter.as_ref();
        add(about.is_some() && is_call, about == statement.parameters.get(own.block), 2.0, 1.0);
        Some(score - 0.01 * field as f64)
    }

    /// How the samples bear on the entity's limits; none if those are for another kind of value.
    fn limits(&self, entity: &Entity, field: FieldId) -> Option<f64> {
        let (trial, mut score) = (self.trial, 0.0);
        let (variable, seen) = (trial.variable(field), trial.seen(trial.id(field)));
        for limit in &self.statement.limits {
            for (own, relation, other) in [
                (&limit.left, limit.relation, &limit.right),
                (&limit.right, limit.relation.flipped(), &limit.left),
            ] {
                let Some((place, _, aspect)) =
                    symbols_in(own).find(|(_, base, _)| *base == entity.name)
                else {
                    continue;
                };
                let is_digits = trial.draft.fields[field].letters.iter().all(char::is_ascii_digit);
                match (aspect, trial.is_word(field), value_of(other), seen) {
                    ("length", false, ..) if !trial.is_list(field) => score -= 6.0,
                    ("" | "each", true, Some(_), _) if !is_digits && !limit.is_weak => return None,
                    ("" | "each", true, Some(bound), _) if (2.0..1e18).contains(&bound) => {
                        score -= 4.0
                    }
                    ("" | "each", false, Some(bound), Some((least, most)))
                        if place.len() == own.len() =>
                    {
                        let keeps = |value: i64| {
                            relation
                                .holds((value as f64 / variable.unit() as f64).total_cmp(&bound))
                        };
                        // A matrix's diagonal is often left out of its limits.
                        let is_excused =
                            least == 0 && keeps(most) && trial.plan.is_grid(trial.id(field));
                        // No input lists a billion things.
                        score -= if variable.is_count && bound > 2e7 { 5.0 } else { 0.0 };
                        if !(keeps(least) && keeps(most)) {
                            score += if limit.is_weak || is_excused { -2.0 } else { BROKEN };
                        }
                    }
                    // A length that is the same as some other is that length.
                    ("", false, None, _)
                        if other.contains("__")
                            && limit.relation == crate::syntax::Relation::Equal =>
                    {
                        let block = symbols_in(other).find_map(|(_, base, _)| {
                            self.statement.parameters.iter().position(|name| name == base)
                        });
                        let is_inner = other.ends_with("inner");
                        score += if block == Some(trial.draft.fields[field].block)
                            && self.counts(field)[1 + usize::from(is_inner)]
                        {
                            8.0
                        } else {
                            -4.0
                        };
                    }
                    _ => {}
                }
            }
        }
        Some(score)
    }

    fn together(
        &self,
        (first, before): (usize, FieldId),
        (second, after): (usize, FieldId),
    ) -> f64 {
        let Self { trial, statement } = self;
        let (earlier, later) = (&statement.entities[first], &statement.entities[second]);
        let is_prose = earlier.section.is_some() && later.section.is_some();
        let block = |field: FieldId| trial.draft.fields[field].block;
        let mut score = match if trial.plan.signature.is_none() {
            before > after
        } else {
            block(before) > block(after)
        } {
            true if is_prose => -3.0,
            true => -1.0,
            false => 0.0,
        };
        if later.follows.as_ref() == Some(&earlier.name) {
            let is_next = after == before + 1 && trial.items(before) == trial.items(after);
            score += if is_next { 3.0 } else { -2.0 };
        }
        let is = |side: &str, entity: &Entity| side.trim_end_matches("__each") == entity.name;
        for limit in &statement.limits {
            for (left, right) in
                [((earlier, before), (later, after)), ((later, after), (earlier, before))]
            {
                if is(&limit.left, left.0)
                    && is(&limit.right, right.0)
                    && !trial.is_word(before)
                    && !trial.is_word(after)
                {
                    let bounds_outwards = trial.is_list(right.1) && !trial.is_list(left.1);
                    score += match trial.relates(left.1, limit.relation, right.1) {
                        Some(true) if bounds_outwards => -2.0,
                        Some(true) => 0.5,
                        _ => BROKEN,
                    };
                }
            }
        }
        score
    }
}

/// Gives each field its symbol, or else a customary name that the text does not use.
pub(super) fn renamed(trial: &Trial, statement: &Statement, names: &Names) -> Draft {
    let mut draft = trial.draft.clone();
    let symbols = names.iter().map(|&(entity, field)| (&statement.entities[entity], field));
    for (entity, field) in symbols.filter(|(entity, _)| entity.class == Class::Symbol) {
        let mut choices = (1..)
            .map(|n| if n == 1 { entity.name.clone() } else { format!("{}_{n}", entity.name) });
        if draft.fields[field].name.starts_with('_') {
            let name = choices.find(|name| !draft.fields.iter().any(|other| other.name == *name));
            draft.fields[field].name = name.unwrap_or_default();
        }
    }
    for field in 0..draft.fields.len() {
        let customary: &[&str] = match draft.fields[field].class {
            _ if !draft.fields[field].name.starts_with('_')
                || statement.parameters.contains(&draft.fields[field].name) =>
            {
                continue;
            }
            FieldClass::Type(_) | FieldClass::Alias(_) => continue,
            FieldClass::Position => &["i", "j", "k"],
            _ if (Namer { trial, statement }).counts(field)[0] => &["T"],
            _ if trial.variable(field).is_count => &["N", "M", "K", "L"],
            _ if trial.plan.is_grid(trial.id(field)) => &["grid"],
            FieldClass::Word => &["S", "word"],
            _ if !trial.is_list(field) => &["X", "Y", "Z"],
            _ if trial.plan.axes[trial.items(field)].variables.len() == 1 => &["A", "B", "C"],
            _ => &["a", "b", "c", "d", "e"],
        };
        let mut choices = (1..).flat_map(|n| {
            customary
                .iter()
                .map(move |name| if n == 1 { (*name).to_owned() } else { format!("{name}{n}") })
        });
        let is_free = |name: &String| {
            !draft.fields.iter().any(|other| other.name == *name)
                && !statement.parameters.contains(name)
                && !statement
                    .entities
                    .iter()
                    .any(|entity| entity.name == *name && entity.is_bounded)
        };
        draft.fields[field].name = choices.find(is_free).unwrap_or_default();
    }
    draft
}

impl Statement {
    /// Whether the symbol only numbers a list's places, as in `A_i (1 ≤ i ≤ N)`.
    pub(super) fn is_subscript(&self, name: &str) -> bool {
        let is_given = |entity: &Entity| {
            entity.follows.as_deref() == Some(name)
                || entity.name == name && entity.follows.is_some()
        };
        let has_i_and_j = self.limits.iter().any(|limit| limit.left == "i" && limit.right == "j");
        let has_subscripts =
            self.entities.iter().any(|entity| entity.is_list) || self.whole.contains("i번");
        ["i", "j"].contains(&name)
            && has_subscripts
            && !has_i_and_j
            && !self.entities.iter().any(is_given)
    }
}
