//! Ways to simplify an input, boldest first. An edit is only a small description until its turn
//! comes. It may break the rules: settling repairs what it can, and the rest is dropped.

mod cuts;
mod literals;
mod nodes;
mod nudges;
mod small;
mod values;

use banrye_core::Rng;

use crate::legalise::legalise;
use crate::plan::Plan;
use crate::table::Table;
pub(crate) use literals::holding;
pub(crate) use nudges::nudged;

/// Up to this many values, edits are also tried in pairs and at every position.
const SMALL: usize = 40;
/// Up to this many, cuts are: a board keeps its paths only if the right row goes with the right column.
const SMALL_BOARD: usize = 230;
/// Each level halves what is removed at once. The edits to whole columns come after this many.
const BOLD_LEVELS: u32 = 4;

pub(crate) type Change<'a> = Box<dyn FnOnce(&mut Table) + 'a>;

fn change<'a>(apply: impl FnOnce(&mut Table) + 'a) -> Change<'a> {
    Box::new(apply)
}

#[derive(Clone, Copy)]
struct Editor<'a> {
    plan: &'a Plan,
    table: &'a Table,
}

pub(crate) fn changes<'a>(plan: &'a Plan, table: &'a Table) -> impl Iterator<Item = Change<'a>> {
    let editor = Editor { plan, table };
    let level = move |level| editor.cuts(level).chain(editor.clearings(level));
    let values = table.columns.iter().map(Vec::len).sum::<usize>();
    // These lists are long, and each is made only if the bolder edits all fail.
    let up_to = move |most| (values <= most).then_some(editor).into_iter();
    let fine = |editor: Editor<'a>| editor.node_swaps().chain(editor.pairs()).chain(editor.leaps());
    (0..BOLD_LEVELS)
        .flat_map(level)
        .chain(editor.rescalings())
        .chain((BOLD_LEVELS..usize::BITS / 2).flat_map(level))
        .chain(editor.relabellings())
        .chain(up_to(SMALL).flat_map(Editor::fresh_starts))
        .chain(editor.lowerings())
        .chain(up_to(SMALL_BOARD).flat_map(Editor::fine_cuts))
        .chain(up_to(SMALL).flat_map(fine))
}

/// The legal input nearest to the changed one. The same change always gives the same input.
pub(crate) fn changed(plan: &Plan, table: &Table, change: Change) -> Option<Table> {
    let mut draft = table.clone();
    change(&mut draft);
    (draft != *table).then(|| legalise(plan, draft, &mut Rng::new(0, 0), |_, _, _| {}).ok())?
}

/// The length of a chunk of `total` at a level; none once an earlier level has reached 1.
fn chunk(total: usize, level: u32) -> Option<usize> {
    (total > 0 && (level == 0 || total > 1 << (level - 1))).then(|| total.div_ceil(1 << level))
}
