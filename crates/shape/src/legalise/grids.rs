//! Repairs to grids.

use super::Legaliser;
use crate::network::{has_path, regions};
use crate::plan::{Demand, Expr, VariableId};
use crate::table::Grid;

/// Whether a border or a diagonal fixes this cell.
fn is_fixed(demand: &Demand, grid: Grid, (row, column): (usize, usize)) -> bool {
    match demand {
        Demand::Border(..) => grid.is_border((row, column)),
        _ => row == column,
    }
}

impl Legaliser<'_> {
    pub(super) fn paint(&mut self, demand: &Demand) {
        let id = demand.variables()[0];
        for grid in self.table.grids(self.plan, id).into_iter().flatten() {
            let values = &mut self.table.columns[id];
            for (row, column) in grid.cells() {
                values[grid.at(row, column)] = match demand {
                    Demand::Symmetric(_) if column < row && row < grid.columns => {
                        values[grid.at(column, row)]
                    }
                    Demand::Border(_, value) | Demand::Diagonal(_, value)
                        if is_fixed(demand, grid, (row, column)) =>
                    {
                        *value
                    }
                    _ => continue,
                };
            }
        }
    }

    /// Which of the variable's values a rule holds in place.
    pub(super) fn pinned(&self, id: VariableId) -> Vec<bool> {
        let Self { plan, table, .. } = self;
        let mut pinned = vec![false; table.columns[id].len()];
        for rule in plan.rules.iter().filter(|rule| rule.due == Some(id)) {
            match &rule.demand {
                Demand::Border(..) | Demand::Diagonal(..) => {
                    for grid in table.grids(plan, id).into_iter().flatten() {
                        let fixed = grid.cells().filter(|&cell| is_fixed(&rule.demand, grid, cell));
                        fixed.for_each(|(row, column)| pinned[grid.at(row, column)] = true);
                    }
                }
                Demand::Test(test, axis) => {
                    for side in [&test.left, &test.right] {
                        if let Expr::Cell(of, indices) = side
                            && *of == id
                        {
                            let cells = (0..table.len(*axis))
                                .filter_map(|at| table.cell(plan, id, indices, (*axis, at)));
                            cells.for_each(|cell| pinned[cell] = true);
                        }
                    }
                }
                _ => {}
            }
        }
        pinned
    }

    /// Opens a random staircase between the corners of each grid that has no path.
    pub(super) fn dig(&mut self, id: VariableId, open: &[i64]) {
        for grid in self.table.grids(self.plan, id).into_iter().flatten() {
            let values = &mut self.table.columns[id];
            if has_path(grid, |cell| open.contains(&values[cell])) {
                continue;
            }
            let mut steps = [vec![grid.columns; grid.rows - 1], vec![1; grid.columns - 1]].concat();
            self.rng.shuffle(&mut steps);
            let mut cell = grid.start;
            for step in [0].into_iter().chain(steps) {
                cell += step;
                if !open.contains(&values[cell]) {
                    values[cell] = open[0];
                }
            }
        }
    }

    /// Digs from each region towards the first, until it meets an open cell. Going up or along
    /// the first region's row, that cell is always in an earlier region.
    pub(super) fn connect(&mut self, id: VariableId, open: &[i64]) {
        let variable = &self.plan.variables[id];
        let floor = open.iter().copied().find(|&value| !variable.is_rare(value)).unwrap_or(open[0]);
        for grid in self.table.grids(self.plan, id).into_iter().flatten() {
            let values = &mut self.table.columns[id];
            let starts = regions(grid, |cell| open.contains(&values[cell]));
            for &(mut row, mut column) in starts.iter().skip(1) {
                loop {
                    (row, column) = match starts[0] {
                        (top, _) if row > top => (row - 1, column),
                        (_, left) if column > left => (row, column - 1),
                        _ => (row, column + 1),
                    };
                    if open.contains(&values[grid.at(row, column)]) {
                        break;
                    }
                    values[grid.at(row, column)] = floor;
                }
            }
        }
    }
}
