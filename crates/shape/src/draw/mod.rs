//! Random inputs. Uniform noise misses real faults, so each family leans one way, and about a third
//! of an input's variables lean another. These are only wishes: settling makes them legal.

mod counts;
mod graphs;
mod values;

use banrye_core::Rng;
pub(crate) use counts::largest_size;
use values::Window;

use crate::legalise::{Stuck, legalise};
use crate::plan::{Origin, Plan, Role, Total, VariableId};
use crate::table::Table;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Family {
    Random,
    Small,
    Bounds,
    Least,
    Largest,
    Equal,
    Few,
    Sorted,
    Reversed,
    Sparse,
    Dense,
    Maze,
    Thin,
    Path,
    Star,
}

const FAMILIES: [(Family, &str); 15] = [
    (Family::Random, "random"),
    (Family::Small, "small"),
    (Family::Bounds, "bounds"),
    (Family::Least, "least"),
    (Family::Largest, "largest"),
    (Family::Equal, "equal"),
    (Family::Few, "few-valued"),
    (Family::Sorted, "sorted"),
    (Family::Reversed, "reversed"),
    (Family::Sparse, "sparse"),
    (Family::Dense, "dense"),
    (Family::Maze, "maze"),
    (Family::Thin, "one-row"),
    (Family::Path, "path"),
    (Family::Star, "star"),
];

/// The families that mean something for this plan, with their names.
pub(crate) fn families(plan: &Plan) -> Vec<(Family, &'static str)> {
    let applies = |&(family, _): &(Family, _)| match family {
        Family::Random | Family::Small | Family::Bounds | Family::Largest | Family::Equal => true,
        Family::Maze => plan.values().any(|id| plan.is_grid(id)),
        Family::Thin => plan.values().any(|id| plan.is_grid(id)) && plan.counts().count() > 1,
        Family::Path | Family::Star => plan.graphs().next().is_some(),
        _ => plan.axes.len() > 1,
    };
    FAMILIES.into_iter().filter(applies).collect()
}

struct Drawer<'a> {
    plan: &'a Plan,
    family: Family,
    size: usize,
    /// The count that is made as large as the size.
    lead: Option<VariableId>,
    /// Most variables share it, so that their values meet.
    window: Window,
    /// The fraction at which lone values are equal.
    shared: u64,
    /// Whether every variable keeps to the family.
    is_pure: bool,
}

/// One try at an input. It adds the values that it drew to `spent`.
pub(crate) fn attempt(
    plan: &Plan,
    family: Family,
    size: usize,
    rng: &mut Rng,
    spent: &mut usize,
) -> Result<Table, Stuck> {
    let mut leads =
        Vec::from_iter(plan.counts().filter(|&id| plan.variables[id].most >= size as i64));
    if leads.iter().any(|&id| !counts_cases(plan, id)) && rng.percent(70) {
        leads.retain(|&id| !counts_cases(plan, id));
    }
    let lead = (!leads.is_empty()).then(|| rng.pick(&leads));
    let (window, is_pure) = (Window::any(size, rng), rng.percent(40));
    let drawer =
        Drawer { plan, family, size, lead, window, shared: values::fraction(rng), is_pure };
    legalise(plan, Table::new(plan), rng, |table, id, rng| {
        *spent += table.columns[id].len() + 16;
        drawer.wish(table, id, rng);
    })
}

fn counts_cases(plan: &Plan, id: VariableId) -> bool {
    plan.axes.iter().any(|axis| axis.role == Role::Cases && axis.count.mentions(id))
}

impl Drawer<'_> {
    fn wish(&self, table: &mut Table, id: VariableId, rng: &mut Rng) {
        let variable = &self.plan.variables[id];
        match (&variable.origin, self.plan.graphs().find(|graph| graph.ends.contains(&id))) {
            (Origin::Total(Total::Count(values), source), _) => {
                self.rare_count(table, id, *source, values, rng)
            }
            (Origin::Total(..), _) => {}
            _ if variable.is_count => self.count(table, id, rng),
            (_, Some(graph)) if id == graph.ends[0].min(graph.ends[1]) => {
                self.graph(table, graph, rng)
            }
            (_, Some(_)) => {}
            (_, None) => self.values(table, id, rng),
        }
    }

    /// Rare values are not drawn with the others, so their number is chosen here.
    fn rare_count(
        &self,
        table: &mut Table,
        id: VariableId,
        source: VariableId,
        values: &[i64],
        rng: &mut Rng,
    ) {
        let (plan, source) = (self.plan, &self.plan.variables[source]);
        for element in (0..table.columns[id].len()).filter(|_| source.is_rare(values[0])) {
            let cells = table.span(plan, (plan.variables[id].axis, element), source.axis).len();
            if let Some(domain) = table.domain(plan, id, element) {
                table.columns[id][element] = domain.any_between(0, cells as i64 / 2, rng);
            }
        }
    }
}
