//! Whether an input is legal. This alone decides it: whatever is generated or shrunk passes here.

use banrye_core::{Message, message};
use rustc_hash::FxHashSet;

use crate::network::{Network, has_path, regions};
use crate::plan::{AxisId, Demand, Graph, Key, Plan, VariableId};
use crate::stock::Stock;
use crate::table::{Grid, Place, Table};
use crate::{brackets, broken, write};

const SPACE: i64 = b' ' as i64;

/// A way in which an input is not legal.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Breach {
    /// The list in this element of the axis's parent is not as long as its count says.
    Length(AxisId, usize),
    /// The rule at this position is broken, at a place if one stands out.
    Rule(usize, Option<Place>),
}

pub(crate) fn breaches<'a>(plan: &'a Plan, table: &'a Table) -> impl Iterator<Item = Breach> + 'a {
    let lengths = (1..plan.axes.len()).filter_map(|axis| {
        let mut lists = table.lists(axis).enumerate();
        let wrong = lists.find(|(owner, list)| table.count(plan, axis, *owner) != Some(list.len()));
        wrong.map(|(owner, _)| Breach::Length(axis, owner))
    });
    lengths.chain((0..plan.rules.len()).filter_map(|rule| breach_of(plan, table, rule)))
}

pub(crate) fn breach_of(plan: &Plan, table: &Table, rule: usize) -> Option<Breach> {
    Some(Breach::Rule(rule, Checker { plan, table }.check(&plan.rules[rule].demand).err()?))
}

impl Breach {
    pub fn is_assumed(self, plan: &Plan) -> bool {
        matches!(self, Self::Rule(position, _) if plan.rules[position].is_assumed)
    }

    pub fn message(self, plan: &Plan, table: &Table) -> Message {
        match self {
            Self::Length(axis, owner) => {
                let (count, found) = (plan.axes[axis].text.as_str(), table.list(axis, owner).len());
                message!("shape-wrong-length", count, found)
            }
            Self::Rule(position, place) => {
                let rule = &plan.rules[position];
                let quoted = || match (rule.text.as_str(), self.values(plan, table)) {
                    (rule, values) if values.is_empty() => message!("shape-broken", rule),
                    (rule, values) => message!("shape-broken-by", rule, values),
                };
                broken::in_words(plan, table, &rule.demand, place).unwrap_or_else(quoted)
            }
        }
    }

    /// The values that break the rule, as in `a = 3, N = 2`.
    pub fn values(self, plan: &Plan, table: &Table) -> String {
        let Self::Rule(position, Some(place)) = self else { return String::new() };
        let mut ids = plan.rules[position].demand.variables();
        ids.retain(|&id| plan.encloses(plan.items(id), place.0));
        ids.dedup();
        let show = |id: VariableId| {
            let item = table.owner(plan, place, plan.items(id));
            let value: String = write::value(plan, table, id, item).chars().take(40).collect();
            format!("{} = {value}", plan.variables[id].name)
        };
        Vec::from_iter(ids.into_iter().map(show)).join(", ")
    }
}

#[derive(Clone, Copy)]
struct Checker<'a> {
    plan: &'a Plan,
    table: &'a Table,
}

type Checked = Result<(), Option<Place>>;

fn all(
    axis: AxisId,
    mut elements: std::ops::Range<usize>,
    mut holds: impl FnMut(usize) -> bool,
) -> Checked {
    elements.find(|&element| !holds(element)).map_or(Ok(()), |element| Err(Some((axis, element))))
}

impl Checker<'_> {
    fn check(self, demand: &Demand) -> Checked {
        let Self { plan, table } = self;
        let every = |axis: AxisId| 0..table.len(axis);
        match demand {
            Demand::Test(test, axis) => {
                all(*axis, every(*axis), |element| table.holds(plan, test, (*axis, element)))
            }
            Demand::Member(id) => {
                let variable = &plan.variables[*id];
                all(variable.axis, every(variable.axis), |element| {
                    let value = table.columns[*id][element];
                    (variable.set.is_empty() || variable.set.binary_search(&value).is_ok())
                        && variable.step.is_none_or(|(step, rest)| value.rem_euclid(step) == rest)
                })
            }
            Demand::Distinct(key) => table.groups(plan, key).into_iter().try_for_each(|group| {
                let mut seen = FxHashSet::default();
                all(key.items, group, |item| seen.insert(self.tuple(key, item)))
            }),
            Demand::Sorted(key, relation) => {
                table.groups(plan, key).into_iter().try_for_each(|group| {
                    all(key.items, group.start + 1..group.end, |item| {
                        relation.holds(
                            table.tuple(plan, key, item - 1).cmp(table.tuple(plan, key, item)),
                        )
                    })
                })
            }
            Demand::Among { key, pool, membership } => {
                let mut groups = table.groups(plan, key).into_iter().zip(table.groups(plan, pool));
                groups.try_for_each(|(group, others)| {
                    let mut stock = Stock::new(others.map(|item| self.tuple(pool, item)));
                    all(key.items, group, |item| stock.grants(&self.tuple(key, item), *membership))
                })
            }
            Demand::Balanced(id) => self.words(*id, brackets::is_balanced),
            Demand::Trimmed(id) => self.words(*id, |word| {
                word.is_empty()
                    || word.split(|&letter| letter == SPACE).all(|part| !part.is_empty())
            }),
            Demand::Visible(id) => {
                self.words(*id, |word| word.iter().any(|&letter| letter != SPACE))
            }
            Demand::Unlike(axis) => {
                write::has_false_end(plan, table, *axis).then_some(None).map_or(Ok(()), Err)
            }
            Demand::Symmetric(id) => self.grids(*id, |grid, values| {
                grid.rows == grid.columns
                    && grid.cells().all(|(i, j)| values[grid.at(i, j)] == values[grid.at(j, i)])
            }),
            Demand::Border(id, value) => self.grids(*id, |grid, values| {
                let mut border = grid.cells().filter(|&cell| grid.is_border(cell));
                border.all(|(row, column)| values[grid.at(row, column)] == *value)
            }),
            Demand::Diagonal(id, value) => self.grids(*id, |grid, values| {
                (0..grid.rows.min(grid.columns)).all(|i| values[grid.at(i, i)] == *value)
            }),
            Demand::Region(id, open) => self.grids(*id, |grid, values| {
                regions(grid, |cell| open.contains(&values[cell])).len() <= 1
            }),
            Demand::Path(id, open) => {
                self.grids(*id, |grid, values| has_path(grid, |cell| open.contains(&values[cell])))
            }
            Demand::Graph(graph) => all(graph.scope, every(graph.scope), |scope| {
                graph_flaw(plan, table, graph, scope).is_none()
            }),
        }
    }

    fn tuple(self, key: &Key, item: usize) -> Vec<i64> {
        self.table.tuple(self.plan, key, item).collect()
    }

    fn words(self, id: VariableId, holds: impl Fn(&[i64]) -> bool) -> Checked {
        let (letters, words) = (self.plan.variables[id].axis, self.plan.items(id));
        all(words, 0..self.table.len(words), |word| {
            holds(&self.table.columns[id][self.table.list(letters, word)])
        })
    }

    fn grids(self, id: VariableId, holds: impl Fn(Grid, &[i64]) -> bool) -> Checked {
        let mut grids = self.table.grids(self.plan, id).into_iter().flatten();
        if grids.all(|grid| holds(grid, &self.table.columns[id])) { Ok(()) } else { Err(None) }
    }
}

/// The id of the words for what keeps the edges in one scope from being the graph that is asked for.
pub(crate) fn graph_flaw(
    plan: &Plan,
    table: &Table,
    graph: &Graph,
    scope: usize,
) -> Option<&'static str> {
    let network = Network::of(plan, table, graph, scope);
    let root = graph.root.as_ref().and_then(|root| table.eval(plan, root, (graph.scope, scope)));
    let is_crowded = |most| network.degrees(&[0]).iter().any(|&children| children > most);
    Some(match () {
        () if graph.no_loops && network.loops() > 0 => "breach-loop",
        () if graph.no_repeats && network.repeats(graph.directed) > 0 => "breach-repeated-edge",
        () if graph.connected && network.components() != 1 => "breach-connected",
        () if graph.is_forest() && !network.is_forest() => "breach-cycle",
        () if graph.acyclic && !graph.is_forest() && network.has_directed_cycle() => "breach-cycle",
        () if root.is_some_and(|root| !network.leads_from(root)) => "breach-rooted",
        () if graph.most_children.is_some_and(is_crowded) => "breach-children",
        () => return None,
    })
}
