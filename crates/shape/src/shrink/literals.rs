//! Puts a program's own literal into an input: as a number, as a whole word, or as a part of one.

use banrye_core::{Literal, Rng};

use super::{change, changed};
use crate::plan::{Kind, Plan, Variable, VariableId};
use crate::table::Table;

/// A greater count would make a long input.
const GREATEST_COUNT: i64 = 200;

/// A legal input for each variable that can take the literal, at one of its places.
pub(crate) fn holding(plan: &Plan, table: &Table, literal: &Literal, rng: &mut Rng) -> Vec<Table> {
    let with = |id: VariableId| {
        let variable = &plan.variables[id];
        match literal {
            _ if table.columns[id].is_empty() => None,
            Literal::Number(value) if variable.is_number() => {
                let value =
                    value.checked_mul(variable.unit()).filter(|&it| allows(variable, it))?;
                let at = rng.below(table.columns[id].len());
                changed(plan, table, change(move |table| table.columns[id][at] = value))
            }
            _ if variable.kind != Kind::Letter => None,
            Literal::Number(value) => spelt(plan, table, id, &value.to_string(), rng),
            Literal::Text(text) => spelt(plan, table, id, text, rng),
        }
    };
    plan.values().chain(plan.counts()).filter_map(with).filter(|it| it != table).collect()
}

fn allows(variable: &Variable, value: i64) -> bool {
    (variable.least..=variable.most).contains(&value)
        && (variable.set.is_empty() || variable.set.contains(&value))
        && (!variable.is_count || value <= GREATEST_COUNT)
}

/// One word becomes the text if it may be so long, and else ends with it.
fn spelt(plan: &Plan, table: &Table, id: VariableId, text: &str, rng: &mut Rng) -> Option<Table> {
    let (variable, letters) =
        (&plan.variables[id], Vec::from_iter(text.chars().map(|it| it as i64)));
    if !letters.iter().all(|&letter| allows(variable, letter)) {
        return None;
    }
    let (axis, words) = (variable.axis, plan.parent(variable.axis));
    let word = rng.below(table.len(words));
    let resized = plan.axes[axis].count.as_offset().and_then(|(count, offset)| {
        let at = table.owner(plan, (words, word), plan.variables[count].axis);
        let length = i64::try_from(letters.len() as i128 - offset).ok()?;
        changed(plan, table, change(move |table| table.columns[count][at] = length))
    });
    let table = resized.as_ref().unwrap_or(table);
    let place = table.lists(axis).nth(word).filter(|it| it.len() >= letters.len())?;
    let end = place.end - letters.len()..place.end;
    changed(plan, table, change(move |table| table.columns[id][end].copy_from_slice(&letters)))
}
