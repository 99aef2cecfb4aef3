//! What the samples keep and the limits do not state.
//!
//! An illegal counterexample is worse than none, so a regularity is kept unless the text denies it
//! or samples so small would often show it by chance. Each is tried with the real checker.

mod clocks;
mod graphs;
mod grids;
mod lists;
mod words;

use super::draft::{Class, FieldId};
use super::limits::{Cue, value_of};
use super::rules::{Comparison, Rules};
use crate::plan::{Origin, Role, VariableId};
use crate::syntax::Relation::{AtMost, Equal, Less, Unequal};
use crate::write;
use lazy_regex::regex;

/// A grid with up to this many different numbers is a map, and its numbers are not amounts.
const MOST_KINDS: usize = 5;

impl Rules<'_> {
    /// The counts and the lone integers that the field could point into, innermost first.
    fn outer_sizes(&self, field: FieldId) -> Vec<FieldId> {
        let trial = self.trial;
        let is_size = |&other: &FieldId| {
            matches!(trial.draft.fields[other].class, Class::Integer | Class::Hidden)
                && other != field
                && !trial.is_list(other)
                && trial.plan.encloses(trial.items(other), trial.items(field))
                && !self.counts_cases(trial.id(other))
        };
        (0..trial.draft.fields.len()).filter(is_size).collect()
    }

    fn counts_cases(&self, id: VariableId) -> bool {
        let axes = &self.trial.plan.axes;
        let is_only_list = self.trial.draft.blocks <= 2
            && (self.statement.says(Cue::Cases) || self.statement.says(Cue::Sentinel));
        axes.iter().any(|axis| {
            axis.count.mentions(id)
                && (axis.role == Role::Cases
                    || is_only_list
                        && axis.role == Role::List
                        && axis.path.len() == 2
                        && self.trial.plan.signature.is_none())
        })
    }

    /// Bounds whatever has no bound yet by what the samples show, but from 1 if it `starts_low`.
    pub(super) fn assume_ranges(&mut self, starts_low: bool) {
        let trial = self.trial;
        let field_of = |id: VariableId| {
            trial.draft.fields.iter().position(|field| field.name == trial.plan.variables[id].name)
        };
        let is_stated = self
            .bounds()
            .iter()
            .zip(&trial.plan.variables)
            .any(|([_, most], of)| most.is_some() && of.is_number());
        let mut order = trial.plan.order.clone();
        order.sort_by_key(|&id| (trial.plan.depth(trial.plan.variables[id].axis), id));
        for id in order.into_iter().filter(|&id| trial.plan.variables[id].is_number()) {
            let (variable, field) = (&trial.plan.variables[id], field_of(id));
            let name = &variable.name;
            if self
                .listed
                .iter()
                .any(|&word| trial.plan.axes[trial.variable(word).axis].text == *name)
            {
                continue;
            }
            let [mut least, mut most] = self.bounds()[id];
            let (low, high) = trial.seen(id).unwrap_or((1, 1));
            // A count is never negative, but that is no sign that it may be 0.
            let has_lower = self.stated.iter().any(|known| {
                known.2 == *name
                    || known.2.starts_with(&format!("{name} "))
                    || known.0 == *name && known.1 == Equal
            });
            if variable.is_count && !has_lower {
                least = None;
            }
            if let Some(total) =
                self.stated.iter().find(|known| most.is_none() && known.0 == format!("sum({name})"))
            {
                self.stated.push(Comparison::new(name, total.1, &total.2));
                most = self.bounds()[id][1];
            }
            if let Some(field) = field.filter(|_| !variable.is_count) {
                let is_placed = self.graph_ends.contains(&field) || self.numbered.contains(&field);
                if is_placed || most.is_none() && self.assume_map(field) {
                    continue;
                } else if self.assume_pointer(field, most) {
                    most = most.or(self.bounds()[id][1]);
                }
            }
            let is_free_count = variable.is_count
                && (self.counts_cases(id) || is_stated && self.is_spare_count(id));
            let starts_low = starts_low || most.is_some() || is_free_count;
            let low = if starts_low { low.min(variable.unit()) } else { low };
            let high = if self.counts_cases(id) { high.max(2) } else { high };
            let [low, high] = [low, high].map(|value| write::scalar(&variable.kind, value));
            self.seen.extend(least.is_none().then(|| Comparison::new(&low, AtMost, name)));
            self.seen.extend(most.is_none().then(|| Comparison::new(name, AtMost, &high)));
            let word = || {
                trial.written().find(|&word| {
                    trial.is_word(word) && trial.plan.axes[trial.variable(word).axis].text == *name
                })
            };
            self.guessed.extend(field.or_else(word).filter(|_| most.is_none()));
            // Many statements leave the number of cases open, and two show what carries over.
            self.unbounded.extend((most.is_none() && !self.counts_cases(id)).then(|| name.clone()));
        }
    }

    /// Whether it counts edges or queries, or is a length. A statement seldom bounds those below.
    fn is_spare_count(&self, id: VariableId) -> bool {
        let plan = &self.trial.plan;
        plan.variables[id].origin == Origin::Hidden
            && self.trial.seen(id).is_some_and(|(low, high)| low < high)
            || plan.axes.iter().any(|axis| axis.count.mentions(id) && axis.variables.len() > 1)
                && plan.axes.iter().filter(|axis| axis.count.mentions(id)).count() == 1
    }

    /// Keeps `x <= N` where x may be a position. `most` is its stated bound.
    fn assume_pointer(&mut self, field: FieldId, most: Option<i64>) -> bool {
        let (trial, bounds) = (self.trial, self.bounds());
        let (name, own) = (trial.name(field), &trial.draft.fields[field]);
        let is_related = self
            .stated
            .iter()
            .any(|known| known.0 == name && known.1 != Unequal && value_of(&known.2).is_none());
        if !trial.is_integer(field)
            || own.is_piece
            || is_related
            || trial.plan.is_grid(trial.id(field))
            || trial.seen(trial.id(field)).is_none_or(|seen| seen.0 < 0)
        {
            return false;
        }
        let is_counted = is_rank(&self.statement.whole, name);
        let sizes = self.outer_sizes(field).into_iter().filter(|&size| {
            let is_size = trial.variable(size).is_count
                || trial.is_list(field) && most.is_none()
                || self.is_node_count(size);
            let is_doubtful = own.arm.is_some() && !self.limited.contains(&field)
                || !trial.is_list(field) && is_counted;
            is_size
                && (most.is_none()
                    || is_doubtful && (own.arm.is_some() || most <= bounds[trial.id(size)][1]))
        });
        let mut sizes =
            Vec::from_iter(sizes.filter(|&size| trial.relates(field, AtMost, size) == Some(true)));
        if let Some(&nodes) = sizes.iter().find(|&&size| self.is_node_count(size)) {
            sizes = vec![nodes];
        }
        let is_from_zero = trial.seen(trial.id(field)).is_some_and(|seen| seen.0 == 0)
            || self.assumed.iter().chain(&self.properties).any(|rule| rule.contains(" on 0.."));
        for &size in &sizes {
            let is_below = is_from_zero && trial.relates(field, Less, size) == Some(true);
            self.seen.push(Comparison::new(
                name,
                if is_below { Less } else { AtMost },
                trial.name(size),
            ));
        }
        // A lone value, or a pair, beside a graph is one of its nodes. Anything else may be an amount.
        let is_node = sizes.iter().any(|&size| self.is_node_count(size))
            && !self.graph_ends.iter().any(|&end| trial.items(end) == trial.items(field));
        if !sizes.is_empty() && most.is_none() && !is_node {
            let high = trial.seen(trial.id(field)).map_or(1, |seen| seen.1);
            self.seen.push(Comparison::new(name, AtMost, &high.to_string()));
            self.guessed.push(field);
            self.unbounded.push(name.to_owned());
        }
        !sizes.is_empty()
    }

    /// A sentence that was not understood may compare a lone value with a list: a capacity that
    /// fits every item, or a target that the items can reach.
    pub(super) fn assume_capacities(&mut self, unread: &str) {
        let trial = self.trial;
        let (lists, lone): (Vec<_>, Vec<_>) = trial
            .written()
            .filter(|&field| {
                trial.is_integer(field)
                    && !trial.variable(field).is_count
                    && !self.graph_ends.contains(&field)
            })
            .partition(|&field| trial.is_list(field));
        for (list, value) in lists
            .iter()
            .flat_map(|&list| lone.iter().map(move |&value| (trial.name(list), trial.name(value))))
        {
            let is_feasible =
                regex!("(?i)[이룰할을낼] 수 있|충분|보장|enough|guarante").is_match(unread);
            if regex!("(?i)합|총|sum|total").is_match(unread)
                || is_feasible && !self.has_no_answer()
            {
                self.keep(format!("{value} <= sum({list})"), false);
            }
            if regex!("(?i)최[댓대]|가장|항상|없는 경우|largest|maximum|always").is_match(unread)
            {
                self.keep(format!("{list} <= {value}"), false);
            }
        }
    }

    /// Lists the values of a grid or a column that has only a few.
    fn assume_map(&mut self, field: FieldId) -> bool {
        let (trial, kinds) = (self.trial, self.kinds(field));
        let is_map = trial.is_integer(field)
            && trial.is_list(field)
            && (1..=MOST_KINDS).contains(&kinds.len())
            && (trial.plan.is_grid(trial.id(field)) || kinds.iter().all(|&kind| kind <= 1))
            && trial.values(trial.id(field)).count() >= 2 * kinds.len();
        if is_map {
            let values = Vec::from_iter(kinds.iter().map(i64::to_string));
            self.assumed.push(format!("{}: one of {}", trial.name(field), values.join(" ")));
            self.guessed.push(field);
        }
        is_map
    }

    /// The different values of a field, nearest to zero first.
    fn kinds(&self, field: FieldId) -> Vec<i64> {
        let mut kinds = Vec::from_iter(self.trial.values(self.trial.id(field)));
        kinds.sort_unstable_by_key(|value| (value.unsigned_abs(), *value));
        kinds.dedup();
        kinds
    }
}

/// Whether the text uses the name as a rank or as a number of things to take.
fn is_rank(text: &str, name: &str) -> bool {
    ["번째", "개를", "개의 연속", "-th", "일 동안"]
        .iter()
        .any(|after| text.contains(&format!("{name}{after}")))
}
