//! The measures by which failing inputs may differ from passing ones.

use banrye_core::Message;
use rustc_hash::FxHashSet;

use crate::network::Network;
use crate::plan::{Key, Plan, VariableId};
use crate::table::Table;
use crate::write;

/// Grids of up to this many kinds of cell have a count for each.
const MOST_KINDS: usize = 6;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Measure {
    variable: VariableId,
    of: Of,
}

#[derive(Clone, Copy, Debug)]
enum Of {
    Value,
    Greatest,
    Least,
    Sum,
    Negatives,
    Copies(i64),
    Repeats,
    Falls,
    Loops,
    RepeatedEdges,
    Components,
    Degree,
}

pub(crate) fn measures(plan: &Plan) -> Vec<Measure> {
    let mut measures = Vec::new();
    for id in plan.counts().chain(plan.values()) {
        let variable = &plan.variables[id];
        let is_list = plan.case_of(plan.items(id)) != plan.items(id);
        let mut wanted = Vec::new();
        if let Some(graph) = plan.graphs().find(|graph| graph.ends.contains(&id)) {
            let all = [Of::Loops, Of::RepeatedEdges, Of::Components, Of::Degree];
            wanted.extend(all.into_iter().filter(|_| id == graph.ends[0]));
        } else if variable.is_count || variable.is_number() && variable.set.is_empty() {
            // A fact is never negative, so signed values are measured by their magnitude.
            wanted.push(if variable.axis == 0 && variable.least >= 0 {
                Of::Value
            } else {
                Of::Greatest
            });
            wanted.extend((variable.axis != 0 && variable.least >= 0).then_some(Of::Least));
            wanted.extend((variable.least < 0).then_some(Of::Negatives));
            if is_list && !variable.is_count {
                wanted.extend([Of::Sum, Of::Repeats, Of::Falls]);
                let is_few = variable.most.abs_diff(variable.least) < MOST_KINDS as u64;
                let shown = if is_few { variable.least..=variable.most } else { 0..=0 };
                wanted.extend(
                    shown
                        .filter(|value| (variable.least..=variable.most).contains(value))
                        .map(Of::Copies),
                );
            }
        } else if variable.set.len() <= 2 * MOST_KINDS {
            wanted.extend(variable.set.iter().copied().map(Of::Copies));
        } else {
            wanted.push(Of::Repeats);
        }
        measures.extend(wanted.into_iter().map(|of| Measure { variable: id, of }));
    }
    measures
}

impl Measure {
    fn id(self) -> &'static str {
        match self.of {
            Of::Value => "shape-fact-value",
            Of::Greatest => "shape-fact-greatest",
            Of::Least => "shape-fact-least",
            Of::Sum => "shape-fact-sum",
            Of::Negatives => "shape-fact-negatives",
            Of::Copies(_) => "shape-fact-copies",
            Of::Repeats => "shape-fact-repeats",
            Of::Falls => "shape-fact-falls",
            Of::Loops => "shape-fact-loops",
            Of::RepeatedEdges => "shape-fact-repeated-edges",
            Of::Components => "shape-fact-components",
            Of::Degree => "shape-fact-degree",
        }
    }

    pub fn name(self, plan: &Plan) -> Message {
        let variable = &plan.variables[self.variable];
        let name = match self.of {
            Of::Greatest | Of::Sum if variable.least < 0 => format!("|{}|", variable.name),
            _ => variable.name.clone(),
        };
        let message = Message::new(self.id()).with("name", name);
        match self.of {
            Of::Copies(value) => message.with("value", write::scalar(&variable.kind, value)),
            _ => message,
        }
    }

    pub fn take(self, plan: &Plan, table: &Table) -> u64 {
        let (variable, column) = (&plan.variables[self.variable], &table.columns[self.variable]);
        let sizes = || column.iter().map(|value| (value / variable.unit()).unsigned_abs() as usize);
        let networks = || {
            let graphs = plan.graphs().filter(|graph| graph.ends[0] == self.variable);
            graphs.flat_map(|graph| {
                (0..table.len(graph.scope))
                    .map(move |at| (graph, Network::of(plan, table, graph, at)))
            })
        };
        let value = match self.of {
            Of::Value | Of::Greatest => sizes().max().unwrap_or(0),
            Of::Least => sizes().min().unwrap_or(0),
            Of::Sum => sizes().fold(0, usize::saturating_add),
            Of::Negatives => column.iter().filter(|&&value| value < 0).count(),
            Of::Copies(wanted) => column.iter().filter(|&&value| value == wanted).count(),
            Of::Repeats => self.repeats(plan, table),
            Of::Falls => {
                let falls = |list| {
                    column[list as std::ops::Range<usize>]
                        .windows(2)
                        .filter(|pair| pair[0] > pair[1])
                        .count()
                };
                table.lists(variable.axis).map(falls).sum()
            }
            Of::Loops => networks().map(|(_, network)| network.loops()).sum(),
            Of::RepeatedEdges => {
                networks().map(|(graph, network)| network.repeats(graph.directed)).sum()
            }
            Of::Components => {
                networks().map(|(_, network)| network.components()).max().unwrap_or(0)
            }
            Of::Degree => {
                networks().flat_map(|(_, network)| network.degrees(&[0, 1])).max().unwrap_or(0)
            }
        };
        value as u64
    }

    /// Of the words in a list, or of the letters in a word that stands alone.
    fn repeats(self, plan: &Plan, table: &Table) -> usize {
        let (words, axis) = (plan.items(self.variable), plan.variables[self.variable].axis);
        let items = if plan.case_of(words) == words { axis } else { words };
        let key = Key { variables: vec![self.variable], items, scope: plan.case_of(items) };
        let value =
            |item| &table.columns[self.variable][table.extent(plan, self.variable, (items, item))];
        let groups = table.groups(plan, &key).into_iter();
        groups.map(|group| group.len() - FxHashSet::from_iter(group.map(value)).len()).sum()
    }
}
