//! Moves values towards the plain one: a stretch, a column, every copy of a value, one, or a pair.

use super::{Change, Editor, change, chunk};
use crate::domain::Domain;
use crate::plan::{Kind, Role, VariableId};
use crate::table::Table;

/// Past this many different values, relabelling is no bolder than lowering each.
const MOST_LABELS: usize = 26;
const MOST_PAIRED: usize = 16;
/// An input of up to so many numbers and no list is swept, at so many points for each doubling of a number.
const MOST_SWEPT: usize = 3;
const POINTS_A_DOUBLING: u64 = 32;

/// Tells how many different values are below one.
pub(super) fn ranks(values: Vec<i64>) -> impl Fn(i64) -> i64 {
    let sorted = different(values.into_iter());
    move |value| sorted.partition_point(|&other| other < value) as i64
}

fn different(values: impl Iterator<Item = i64>) -> Vec<i64> {
    let mut values = Vec::from_iter(values);
    values.sort_unstable();
    values.dedup();
    values
}

/// The distance, its half, its quarter and so on: a binary search, when tried in order.
fn halves(distance: u64) -> impl Iterator<Item = u64> {
    std::iter::successors(Some(distance), |&step| (step > 1).then(|| step.div_ceil(2)))
        .filter(|&step| step > 0)
}

fn towards(value: i64, goal: i64, step: u64) -> i64 {
    let step = step.min(value.abs_diff(goal));
    if value > goal { value.wrapping_sub_unsigned(step) } else { value.wrapping_add_unsigned(step) }
}

pub(super) fn map(table: &mut Table, ids: &[VariableId], to: impl Fn(VariableId, i64) -> i64) {
    for &id in ids {
        table.columns[id].iter_mut().for_each(|value| *value = to(id, *value));
    }
}

impl<'a> Editor<'a> {
    /// Simpler values than this one, simplest first.
    fn simpler(self, id: VariableId, value: i64) -> impl Iterator<Item = i64> + use<'a> {
        let variable = &self.plan.variables[id];
        let domain = Domain::of(variable, &variable.set, i128::MIN, i128::MAX);
        domain.filter(|_| value != variable.plain).into_iter().flat_map(move |domain| {
            let (from, is_listed) = (domain.index(value), !variable.set.is_empty());
            let goal = if is_listed { 0 } else { domain.index(variable.plain) };
            let steps = halves(from.abs_diff(goal))
                .map(move |step| domain.at(if from > goal { from - step } else { from + step }));
            // The second and third simplest often do, where the simplest is taken or special.
            let near = (1..3)
                .filter(move |&places| from > goal.saturating_add(2 * places + 2))
                .map(move |places| domain.at(goal + places));
            let mirrored = (value < 0 && variable.plain == 0).then(|| value.saturating_neg());
            let others =
                near.chain(mirrored).chain(steps).filter(move |&other| other != variable.plain);
            std::iter::once(variable.plain).chain(others)
        })
    }

    /// Each variable alone, after all those of one kind together.
    pub(super) fn companies(self) -> Vec<Vec<VariableId>> {
        let of = |kind: Kind| {
            Vec::from_iter(self.plan.values().filter(|&id| self.plan.variables[id].kind == kind))
        };
        let together =
            [of(Kind::Integer), of(Kind::Letter)].into_iter().filter(|ids| ids.len() > 1);
        together.chain(self.plan.values().map(|id| vec![id])).collect()
    }

    pub(super) fn all_of(self, ids: &[VariableId]) -> impl Iterator<Item = i64> {
        ids.iter().flat_map(move |&id| self.table.columns[id].iter().copied())
    }

    /// Makes a stretch plain, but for what a grid must hold, such as its start.
    pub(super) fn clearings(self, level: u32) -> impl Iterator<Item = Change<'a>> {
        let is_end = move |id| self.plan.graphs().any(|graph| graph.ends.contains(&id));
        self.plan.values().filter(move |&id| !is_end(id)).flat_map(move |id| {
            let (variable, total) = (&self.plan.variables[id], self.table.columns[id].len());
            let length = chunk(total, level).filter(|&length| length > 1);
            length.into_iter().flat_map(move |length| {
                (0..total).step_by(length).map(move |start| {
                    change(move |table| {
                        let stretch = table.columns[id][start..].iter_mut().take(length);
                        stretch
                            .filter(|value| !variable.is_rare(**value))
                            .for_each(|value| *value = variable.plain);
                    })
                })
            })
        })
    }

    /// Keeps the values' order, their ratios, or their differences.
    pub(super) fn rescalings(self) -> impl Iterator<Item = Change<'a>> {
        let plain = move |id: VariableId| self.plan.variables[id].plain;
        self.companies().into_iter().flat_map(move |ids| {
            let mut changes = Vec::new();
            if self.all_of(&ids).nth(1).is_none() {
                return changes;
            }
            let mut add = |to: Box<dyn Fn(VariableId, i64) -> i64 + 'a>| {
                let ids = ids.clone();
                changes.push(change(move |table| map(table, &ids, to)));
            };
            let base = ids.iter().map(|&id| plain(id)).max().unwrap_or(0);
            let rank = ranks(self.all_of(&ids).chain([base]).collect());
            add(Box::new(move |_, value| base.saturating_add(rank(value) - rank(base))));
            if self.plan.variables[ids[0]].is_number() {
                for divisor in [1000, 10, 3, 2] {
                    add(Box::new(move |_, value| value / divisor));
                }
                let gap = self.all_of(&ids).map(|value| value.abs_diff(base)).min().unwrap_or(0);
                halves(gap).for_each(|step| {
                    add(Box::new(move |id, value| towards(value, plain(id), step)))
                });
            }
            changes
        })
    }

    /// Changes every copy of a value, so that what is equal stays equal. If the new value is in
    /// use, the two also trade places.
    pub(super) fn relabellings(self) -> impl Iterator<Item = Change<'a>> {
        self.companies().into_iter().flat_map(move |ids| {
            let labels = different(self.all_of(&ids));
            let is_worthwhile =
                labels.len() <= MOST_LABELS && self.all_of(&ids).nth(labels.len()).is_some();
            let mut changes = Vec::new();
            for &old in labels.iter().filter(|_| is_worthwhile) {
                let Some(&owner) = ids.iter().find(|&&id| self.table.columns[id].contains(&old))
                else {
                    continue;
                };
                for new in self.simpler(owner, old) {
                    for displaced in [new].into_iter().chain(labels.contains(&new).then_some(old)) {
                        let to = move |_, value| {
                            if value == old {
                                new
                            } else if value == new {
                                displaced
                            } else {
                                value
                            }
                        };
                        let ids = ids.clone();
                        changes.push(change(move |table| map(table, &ids, to)));
                    }
                }
            }
            changes
        })
    }

    pub(super) fn cells(self) -> impl Iterator<Item = (VariableId, usize)> {
        self.plan
            .values()
            .flat_map(move |id| (0..self.table.columns[id].len()).map(move |at| (id, at)))
    }

    pub(super) fn lowerings(self) -> impl Iterator<Item = Change<'a>> {
        self.cells().flat_map(move |(id, at)| {
            let simpler = self.simpler(id, self.table.columns[id][at]);
            simpler.map(move |value| change(move |table| table.columns[id][at] = value))
        })
    }

    /// Sweeps a lone number upwards from the plain one. Where failures are scattered, as in a table
    /// of sums, halving ends on a large number with no failing neighbour.
    pub(super) fn leaps(self) -> impl Iterator<Item = Change<'a>> {
        let is_lone = self.cells().nth(MOST_SWEPT).is_none()
            && self.plan.axes.iter().all(|axis| axis.role != Role::List);
        let cells =
            self.cells().filter(move |&(id, _)| is_lone && self.plan.variables[id].is_number());
        cells.flat_map(move |(id, at)| {
            let (plain, value) = (self.plan.variables[id].plain, self.table.columns[id][at]);
            let steps = std::iter::successors(Some(1u64), |step| {
                step.checked_add(1 + step / POINTS_A_DOUBLING)
            });
            let steps = steps.take_while(move |&step| step < value.abs_diff(plain));
            steps.map(move |step| {
                change(move |table| table.columns[id][at] = towards(plain, value, step))
            })
        })
    }

    /// Moves two values by the same step, or halves both.
    pub(super) fn pairs(self) -> impl Iterator<Item = Change<'a>> {
        let plain = move |id: VariableId| self.plan.variables[id].plain;
        let gap =
            move |(id, at): (VariableId, usize)| self.table.columns[id][at].abs_diff(plain(id));
        let busy = move || self.cells().filter(move |&cell| gap(cell) > 0).take(MOST_PAIRED);
        let pairs = busy().enumerate().flat_map(move |(before, second)| {
            busy().take(before).map(move |first| [first, second])
        });
        pairs.flat_map(move |pair| {
            let same = halves(gap(pair[0]).min(gap(pair[1]))).map(|step| [step; 2]);
            same.chain([pair.map(gap), pair.map(|cell| gap(cell).div_ceil(2))]).map(move |steps| {
                change(move |table| {
                    for ((id, at), step) in pair.into_iter().zip(steps) {
                        table.columns[id][at] = towards(table.columns[id][at], plain(id), step);
                    }
                })
            })
        })
    }
}
