//! Two columns of numbers that stay within some N are a graph's edges, unless they are ranges.

use crate::infer::draft::{Class, FieldId};
use crate::infer::limits::{Cue, symbols_in, value_of};
use crate::infer::rules::{Comparison, Rules};
use crate::plan::Role;
use crate::syntax::Relation::{AtMost, Less, Unequal};
use lazy_regex::regex;

impl Rules<'_> {
    pub(super) fn is_node_count(&self, field: FieldId) -> bool {
        let ranges =
            self.properties.iter().chain(&self.assumed).filter_map(|rule| rule.split_once(".."));
        ranges
            .filter_map(|(_, last)| symbols_in(last).next())
            .any(|(_, base, _)| base == self.trial.name(field))
    }

    pub(in crate::infer) fn assume_graphs(&mut self) {
        let trial = self.trial;
        let columns = Vec::from_iter(
            trial
                .written()
                .filter(|&field| trial.is_integer(field) && !trial.draft.fields[field].is_piece),
        );
        for pair in columns.windows(2) {
            let (from, to, axis) = (pair[0], pair[1], trial.items(pair[0]));
            let is_row = trial.items(to) == axis
                && trial.plan.axes[axis].role == Role::List
                && !trial.variable(to).is_count;
            let is_first = trial.plan.axes[axis].variables[0] == trial.id(from)
                && trial.plan.axes[axis].variables.len() <= 4;
            if is_row
                && is_first
                && let Some(nodes) = self.nodes(from, to)
            {
                self.graph(from, to, &nodes);
            }
        }
        if self.graph_ends.is_empty()
            && (self.statement.says(Cue::Parents) || self.statement.says(Cue::Tree))
        {
            let is_alone = |field: &FieldId| {
                trial.is_list(*field) && trial.plan.axes[trial.items(*field)].variables.len() == 1
            };
            columns.into_iter().filter(is_alone).for_each(|field| self.parents(field));
        }
    }

    /// A tree given as each node's parent. Parents that come before their children make no cycle.
    fn parents(&mut self, field: FieldId) {
        let (trial, name) = (self.trial, self.trial.name(field));
        let positions = trial.draft.fields.iter().filter(|other| other.class == Class::Position);
        for i in positions.map(|position| &position.name) {
            let forms = [
                format!("min({i} - 2, 0) <= {name} <= {i} - 2"),
                format!("min(2 * {i} - 3, 1) <= {name} <= min(2 * {i} - 3, {i} - 1)"),
                format!("min({i} - 1, 1) <= {name} <= {i} - 1"),
                format!("1 <= {name} <= {i}"),
                format!("0 <= {name} <= {i} - 1"),
            ];
            if forms.into_iter().any(|rule| self.keep(rule, false)) {
                self.numbered.push(field);
                self.limited.push(field);
                return;
            }
        }
    }

    /// The range of the nodes, such as `1..N`, if the columns are likely to be edges.
    fn nodes(&self, from: FieldId, to: FieldId) -> Option<String> {
        let (trial, statement) = (self.trial, self.statement);
        let (count, bounds) = (&trial.plan.axes[trial.items(from)].count, self.bounds());
        let is_edges = |name: &str| {
            regex!("(?i)^(?:u|v|.*edge.*|.*road.*|wires?|.*paths?|fares|costs|results|.*links?)$")
                .is_match(name)
        };
        let parameter = statement.parameters.get(trial.draft.fields[from].block);
        let is_expected = statement.says(Cue::Graph)
            || statement.says(Cue::NoLoops)
            || is_edges(trial.name(from))
            || parameter.is_some_and(|name| is_edges(name));
        let upper = |end: FieldId| {
            let is_bound = |known: &&Comparison| known.1 != Unequal && known.2 != trial.name(to);
            self.stated.iter().filter(is_bound).find(|known| known.0 == trial.name(end))
        };
        let is_ordered = self.stated.iter().any(|known| {
            known.0 == trial.name(from) && known.1 != Unequal && known.2 == trial.name(to)
        });
        let counts_edges = |size: FieldId| count.as_offset() == Some((trial.id(size), 0));
        let mut sizes = self.outer_sizes(from);
        sizes.retain(|&size| {
            let is_stated = |end| {
                upper(end).is_none_or(|known| match value_of(&known.2) {
                    Some(most) => {
                        is_expected
                            && bounds[trial.id(size)][1].is_some_and(|nodes| most <= nodes as f64)
                    }
                    None => symbols_in(&known.2).any(|(_, base, _)| base == trial.name(size)),
                })
            };
            let is_named = upper(to).is_some_and(|known| known.2 == trial.name(size));
            [from, to]
                .into_iter()
                .all(|end| is_stated(end) && trial.relates(end, AtMost, size) == Some(true))
                && (!counts_edges(size) || is_named && is_expected)
        });
        let (first, second) = (trial.seen(trial.id(from))?, trial.seen(trial.id(to))?);
        let is_tree_sized =
            sizes.iter().find(|&&size| count.as_offset() == Some((trial.id(size), -1)));
        let size = trial.name(*is_tree_sized.or(sizes.first())?);
        let has_array =
            trial.plan.axes.iter().any(|axis| axis.text == size && axis.variables.len() == 1);
        let looks_like_ranges = is_ordered
            || has_array
                && trial.relates(from, AtMost, to) == Some(true)
                && is_tree_sized.is_none();
        let is_plausible = !looks_like_ranges
            && trial.relates(from, Unequal, to) == Some(true)
            && !(statement.is_prose() && upper(from).is_some());
        if first.0.min(second.0) < 0 || !is_expected && !is_plausible && is_tree_sized.is_none() {
            return None;
        }
        let is_from_zero = first.0.min(second.0) == 0 || bounds[trial.id(from)][0] == Some(0);
        let ranges = if is_from_zero {
            vec![format!("0..{size} - 1"), format!("0..{size}")]
        } else {
            vec![format!("1..{size}")]
        };
        ranges.into_iter().find(|range| {
            trial.holds(&format!("{} {}: graph on {range}", trial.name(from), trial.name(to)))
        })
    }

    fn graph(&mut self, from: FieldId, to: FieldId, nodes: &str) {
        let (trial, statement) = (self.trial, self.statement);
        let (ends, axis) = (format!("{} {}", trial.name(from), trial.name(to)), trial.items(from));
        let (edges, says) = (trial.lengths(axis).sum::<usize>(), |cue| statement.says(cue));
        // A second list of pairs asks about the first.
        let is_queries = !self.graph_ends.is_empty();
        let is_sized = trial.plan.axes[axis]
            .count
            .variables()
            .any(|id| nodes.contains(&trial.plan.variables[id].name));
        let mut rule = format!("{ends}: tree on {nodes}");
        let is_tree = !is_queries && (is_sized || says(Cue::Tree)) && trial.holds(&rule);
        if !is_tree {
            rule = format!("{ends}: graph on {nodes}");
        }
        let mut add = |property: &str, is_wanted: bool| {
            let holds = is_wanted && trial.holds(&format!("{rule}, {property}"));
            rule += &if holds { format!(", {property}") } else { String::new() };
            holds
        };
        let is_undirected = says(Cue::Undirected);
        if is_tree {
            let first = &nodes[..1];
            let is_rooted = add(
                &format!("root {first}"),
                says(Cue::Parents) && !is_undirected
                    || edges >= 4 && !is_undirected && !statement.is_prose(),
            );
            add("at most 2 children", is_rooted && (says(Cue::Binary) || edges >= 12));
        } else {
            let is_weighted = trial.plan.axes[axis].variables.len() > 2;
            let may_be_acyclic = says(Cue::Acyclic)
                || !is_undirected && !says(Cue::Cyclic) && !is_weighted && edges >= 3;
            let has_both_ways = !trial.holds(&format!("{ends}: graph on {nodes}, no repeats"));
            if !add("directed, acyclic", may_be_acyclic && !is_queries) {
                add("directed", says(Cue::Directed) || has_both_ways && !is_undirected);
            }
            add("no loops", !says(Cue::Loops));
            add("no repeats", !says(Cue::MayRepeat) && !is_queries);
            let bounds = self.bounds();
            let may_be_empty = trial.plan.axes[axis].count.variables().any(|id| {
                self.stated
                    .iter()
                    .any(|known| known.0 == "0" && known.2 == trial.plan.variables[id].name)
                    && bounds[id][0] == Some(0)
            });
            add(
                "connected",
                !is_queries
                    && (says(Cue::Connected)
                        || !says(Cue::Disconnected) && !self.has_no_answer() && !may_be_empty),
            );
        }
        self.assumed.push(rule);
        self.graph_ends.extend([from, to]);
        let is_related = self.stated.iter().any(|known| {
            [&known.0, &known.2] == [trial.name(from), trial.name(to)] && known.1 != Unequal
        });
        if edges >= 10
            && !is_related
            && !statement.is_prose()
            && trial.relates(from, Less, to) == Some(true)
        {
            self.assumed.push(format!("{} < {}", trial.name(from), trial.name(to)));
        }
    }
}
