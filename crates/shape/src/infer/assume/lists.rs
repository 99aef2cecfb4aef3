//! Regularities of lists and records. Each is weighed by how likely chance alone is to show it.

use crate::infer::draft::{Class, FieldId};
use crate::infer::limits::{Cue, symbols_in};
use crate::infer::rules::Rules;
use crate::plan::{Key, Role};
use crate::syntax::Relation::{AtMost, Equal, Less};
use lazy_regex::regex;

/// A regularity that chance gives more often than once in so many times is not kept.
const ODDS: f64 = 50.0;
/// Prose that goes through the input would mention an order. People also sort samples by habit.
const ODDS_OF_UNSAID_ORDER: f64 = 1e6;

impl Rules<'_> {
    pub(in crate::infer) fn assume_lists(&mut self) {
        let trial = self.trial;
        let is_open =
            |field: &FieldId| !self.graph_ends.contains(field) && !self.numbered.contains(field);
        for field in Vec::from_iter(trial.written().filter(is_open)) {
            self.pieces(field);
            if trial.is_integer(field) {
                self.steps(field);
                self.pairs(field);
            } else {
                self.unequal_words(field);
            }
            let axis = &trial.plan.axes[trial.items(field)];
            let is_test = axis.count.variables().any(|id| self.counts_cases(id));
            let is_part = trial.is_integer(field) && trial.draft.fields[field].is_piece;
            if axis.role == Role::List
                && !is_test
                && !is_part
                && !trial.variable(field).is_count
                && !self.listed.contains(&field)
            {
                let is_distinct = self.distinctness(field);
                self.order(field, is_distinct);
                self.disjointness(field);
            }
        }
    }

    fn row(&self, field: FieldId) -> Vec<FieldId> {
        self.trial
            .written()
            .filter(|&other| self.trial.items(other) == self.trial.items(field))
            .collect()
    }

    /// How many different values each of the field's lists has.
    fn variety(&self, field: FieldId) -> Vec<f64> {
        let (plan, items) = (&self.trial.plan, self.trial.items(field));
        let key = Key { variables: vec![self.trial.id(field)], items, scope: plan.case_of(items) };
        let groups = self.trial.tables.iter().flat_map(|table| {
            table.groups(plan, &key).into_iter().map(move |group| (table, group))
        });
        let different = groups.map(|(table, group)| {
            rustc_hash::FxHashSet::from_iter(
                group.map(|item| Vec::from_iter(table.tuple(plan, &key, item))),
            )
            .len()
        });
        different.map(|count| count as f64).collect()
    }

    fn steps(&mut self, field: FieldId) {
        let name = self.trial.name(field);
        let is_about = |text: &str| {
            symbols_in(text).any(|(_, base, _)| base == name) || symbols_in(text).next().is_none()
        };
        for sentence in Vec::from_iter(
            self.sentences(Cue::Parity, field).filter(|sentence| is_about(&sentence.text)),
        ) {
            let multiple = regex!(r"(\d+)의 배수|multiple of (\d+)").captures(&sentence.text);
            let property = match multiple.as_ref().and_then(|found| found.get(1).or(found.get(2))) {
                Some(step) => format!("multiple of {}", step.as_str()),
                None => if regex!("홀수|odd").is_match(&sentence.text) { "odd" } else { "even" }
                    .to_owned(),
            };
            if self.keep(format!("{name}: {property}"), true) {
                return;
            }
        }
        let kinds = self.kinds(field).len() as f64;
        let steps =
            [("multiple of 100", 100f64), ("multiple of 10", 10.0), ("even", 2.0), ("odd", 2.0)];
        let is_open = !self.limited.contains(&field)
            || !self.trial.is_list(field) && !self.statement.is_prose();
        let mut telling =
            steps.into_iter().filter(|(_, step)| is_open && kinds > 2.0 && step.powf(kinds) > ODDS);
        telling.any(|(property, _)| self.keep(format!("{name}: {property}"), false));
    }

    /// Finds the first fields that number their cases or their rows.
    pub(in crate::infer) fn assume_numberings(&mut self) {
        let trial = self.trial;
        for field in trial
            .written()
            .filter(|&field| trial.is_integer(field) && !trial.variable(field).is_count)
        {
            let (row, is_case) =
                (self.row(field), !trial.is_list(field) && trial.items(field) != 0);
            let is_free = !self.limited.contains(&field) && !self.graph_ends.contains(&field);
            let is_likely = row[0] == field
                && (is_case || row.len() > 1)
                && self.kinds(field).len() >= if is_case { 2 } else { 4 };
            let positions =
                trial.draft.fields.iter().filter(|position| position.class == Class::Position);
            let mut rules =
                positions.map(|position| format!("{} = {}", trial.name(field), position.name));
            if is_free && is_likely && rules.any(|rule| self.keep(rule, false)) {
                self.numbered.push(field);
                self.limited.push(field);
            }
        }
    }

    /// Times and dates: the earlier of two in a row comes first, and rows may be in order.
    fn pieces(&mut self, first: FieldId) {
        let trial = self.trial;
        let is_number =
            |field: &FieldId| trial.draft.fields[*field].is_piece && trial.is_integer(*field);
        let pieces = Vec::from_iter(self.row(first).into_iter().filter(is_number));
        if pieces.len() < 2 || pieces[0] != first {
            return;
        }
        let names = Vec::from_iter(pieces.iter().map(|&field| trial.name(field)));
        let whole = |names: &[&str]| {
            let terms = names
                .iter()
                .zip((0..names.len()).rev())
                .map(|(name, place)| format!("{name} * 100^{place}"));
            Vec::from_iter(terms).join(" + ").replace(" * 100^0", "").replace("100^1", "100")
        };
        let (early, late) = names.split_at(names.len() / 2);
        if early.len() == late.len() && early.len() > 1 {
            ["<", "<="]
                .iter()
                .any(|sign| self.keep(format!("{} {sign} {}", whole(early), whole(late)), false));
        } else if trial.values(trial.id(first)).count() > 3 || self.says(Cue::Sorted, first) {
            ["increasing", "sorted"]
                .iter()
                .any(|order| self.keep(format!("{}: {order}", names.join(" ")), false));
        }
    }

    /// Two words of a row that are of one kind, such as a ticket's airports, never match.
    fn unequal_words(&mut self, second: FieldId) {
        let trial = self.trial;
        let is_open = |field: FieldId| trial.is_word(field) && !self.listed.contains(&field);
        let length = |field: FieldId| &trial.draft.fields[field].length;
        let is_alike = |first: FieldId| {
            trial.is_list(first) || length(first).is_some() && length(first) == length(second)
        };
        if let Some(first) = self
            .row(second)
            .into_iter()
            .rfind(|&first| first < second && is_open(first) && is_open(second) && is_alike(first))
        {
            self.keep(format!("{} != {}", trial.name(first), trial.name(second)), false);
        }
    }

    /// `a < b` within a record, as of a range's ends or a rectangle's corners.
    fn pairs(&mut self, first: FieldId) {
        let (trial, row) = (self.trial, self.row(first));
        let place = row.iter().position(|&other| other == first).unwrap_or(0);
        let rows = trial.values(trial.id(first)).count();
        let bounds = self.bounds();
        let step = if row.len() == 4 && trial.is_list(first) { 2 } else { 1 };
        if let Some(&second) = row.get(place + step) {
            let names = [trial.name(first), trial.name(second)];
            let is_related = self
                .stated
                .iter()
                .any(|known| [&known.0, &known.2] == names || [&known.2, &known.0] == names);
            let is_alike = bounds[trial.id(first)][1] == bounds[trial.id(second)][1]
                || !self.limited.contains(&first)
                || !self.limited.contains(&second);
            let has_count = [first, second].iter().any(|&field| trial.variable(field).is_count);
            if is_related
                || has_count
                || !is_alike
                || !trial.is_integer(second)
                || trial.draft.fields[first].is_piece
                || self.graph_ends.contains(&second)
            {
                return;
            }
            let is_range = self.statement.says(Cue::Interval)
                || self
                    .outer_sizes(first)
                    .iter()
                    .any(|&size| trial.relates(second, AtMost, size) == Some(true));
            let is_telling = if is_range {
                rows > usize::from(trial.draft.fields[first].arm.is_none())
            } else {
                rows >= if self.statement.is_prose() && self.limited.contains(&first) {
                    6
                } else {
                    3
                }
            };
            let may_be_equal =
                regex!("같을 수|같은 경우도|may be equal").is_match(&self.statement.whole);
            let relation = if trial.relates(first, Less, second) == Some(true) && !may_be_equal {
                "<"
            } else {
                "<="
            };
            if is_telling && trial.relates(first, Equal, second) == Some(false) {
                self.keep(format!("{} {relation} {}", names[0], names[1]), false);
            }
        }
    }

    fn distinctness(&mut self, field: FieldId) -> bool {
        let (trial, row) = (self.trial, self.row(field));
        let (name, axis) = (trial.name(field), &trial.plan.axes[trial.items(field)]);
        if self.says(Cue::MayRepeat, field) {
            return false;
        }
        let sentences = Vec::from_iter(self.sentences(Cue::Distinct, field));
        let is_of_rows = |text: &str| {
            regex!(r"(?i)[ 두]점|위치|좌표|쌍|칸|구간|[\[(]\w+, ?\w+|point|pair|position")
                .is_match(text)
        };
        let is_in_graph = row.iter().any(|other| self.graph_ends.contains(other));
        if row.len() > 1 && row[0] == field && !sentences.is_empty() && !is_in_graph {
            let mut prefixes = (2..=row.len()).map(|width| {
                Vec::from_iter(row[..width].iter().map(|&field| trial.name(field))).join(" ")
            });
            prefixes.any(|names| self.keep(format!("{names}: distinct"), true));
        }
        let is_named = |text: &str| symbols_in(text).any(|(_, base, _)| base == name);
        let is_stated = sentences.iter().any(|sentence| {
            row.len() == 1
                || !is_of_rows(&sentence.text) && (!is_in_graph || is_named(&sentence.text))
        });
        let (variety, [least, most]) = (self.variety(field), self.bounds()[trial.id(field)]);
        let (low, high) = trial.seen(trial.id(field)).unwrap_or((0, 0));
        let is_pointer = self
            .stated
            .iter()
            .chain(&self.seen)
            .any(|known| known.0 == name && symbols_in(&known.2).next().is_some());
        let width = if is_pointer {
            high as f64 - low as f64
        } else {
            most.unwrap_or(high) as f64 - least.unwrap_or(low) as f64
        } + 1.0;
        let odds: f64 = variety
            .iter()
            .flat_map(|&count| {
                (0..count as usize).map(|taken| width / (width - taken as f64).max(1.0))
            })
            .product();
        let is_tight = is_pointer || !self.limited.contains(&field);
        let is_telling = trial.is_integer(field)
            && (odds > ODDS
                || is_tight && row.len() == 1 && odds > 4.0 && !self.statement.is_prose());
        if trial.is_integer(field)
            && (is_telling && is_tight
                || self.says(Cue::Permutation, field)
                || is_stated && is_tight)
        {
            let ranges = [format!("1..{}", axis.text), format!("0..{} - 1", axis.text)];
            if ranges
                .iter()
                .any(|range| self.keep(format!("{name}: permutation of {range}"), is_stated))
            {
                self.seen.retain(|known| known.0 != name && known.2 != name);
                self.guessed.retain(|&other| other != field);
                self.unbounded.retain(|other| other != name);
                return true;
            }
        }
        let is_unstated_word = trial.is_word(field)
            && !trial.plan.is_grid(trial.id(field))
            && (self.statement.limits.is_empty() || self.is_pool(field));
        let is_nested = trial.plan.axes[trial.plan.parent(trial.items(field))].role == Role::List;
        let is_members = is_nested
            && is_pointer
            && trial.is_integer(field)
            && !trial.plan.is_grid(trial.id(field));
        (is_stated || is_telling || is_unstated_word)
            && self.keep(format!("{name}: distinct"), is_stated)
            || is_nested
                && trial.is_integer(field)
                && (is_stated || is_members)
                && self.keep(format!("each {name}: distinct"), is_stated)
    }

    fn is_pool(&self, field: FieldId) -> bool {
        self.assumed.iter().any(|rule| rule.ends_with(&format!(": in {}", self.trial.name(field))))
    }

    fn order(&mut self, field: FieldId, is_distinct: bool) {
        let name = self.trial.name(field);
        let odds: f64 = self
            .variety(field)
            .iter()
            .flat_map(|&count| (1..=count as usize).map(|factor| factor as f64))
            .product();
        let is_stated = self.says(Cue::Sorted, field);
        let is_first = self.row(field)[0] == field;
        let needed =
            if self.statement.is_prose() || !is_first { ODDS_OF_UNSAID_ORDER } else { ODDS };
        let has_order = self.row(field).iter().any(|&other| {
            let own = |rule: &&String| rule.starts_with(&format!("{}: ", self.trial.name(other)));
            self.properties
                .iter()
                .chain(&self.assumed)
                .filter(own)
                .any(|rule| rule.contains("sorted") || rule.contains("creasing"))
        });
        let is_permutation = self
            .properties
            .iter()
            .chain(&self.assumed)
            .any(|rule| rule.starts_with(&format!("{name}: permutation")));
        if self.says(Cue::Unsorted, field)
            || has_order
            || is_permutation
            || !is_stated && odds < needed
        {
            return;
        }
        let may_tie = self.says(Cue::MayRepeat, field)
            || regex!("비[내오][림름]|non-?(?:de|in)creasing|감소하지")
                .is_match(&self.statement.whole);
        let orders = ["increasing", "sorted", "decreasing", "sorted descending"].into_iter();
        let mut orders =
            orders.filter(|order| order.starts_with("sorted") || !may_tie && !is_distinct);
        let _ = orders.any(|order| self.keep(format!("{name}: {order}"), is_stated))
            || is_stated
                && self.trial.plan.is_grid(self.trial.id(field))
                && self.keep(format!("each {name}: sorted"), true);
    }

    /// Lists of a graph's nodes, such as its starts and its goals, are sets that do not meet.
    fn disjointness(&mut self, field: FieldId) {
        let trial = self.trial;
        let is_nodes = |rules: &Self, field: FieldId| {
            let mut sizes =
                rules.outer_sizes(field).into_iter().filter(|&size| rules.is_node_count(size));
            let is_per_node =
                |size: FieldId| trial.plan.axes[trial.items(field)].count.mentions(trial.id(size));
            trial.is_integer(field)
                && trial.is_list(field)
                && rules.row(field).len() == 1
                && sizes.any(|size| {
                    !is_per_node(size) && trial.relates(field, AtMost, size) == Some(true)
                })
        };
        if is_nodes(self, field) {
            self.keep(format!("{}: distinct", trial.name(field)), false);
            for other in Vec::from_iter(
                trial.written().filter(|&other| other < field && is_nodes(self, other)),
            ) {
                self.keep(format!("{}: not in {}", trial.name(field), trial.name(other)), false);
            }
        }
    }
}
