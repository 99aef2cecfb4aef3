//! Regularities of grids: a lone start, a wall round the edge, open corners, a way through.

use super::MOST_KINDS;
use crate::infer::draft::{Class, FieldId, quoted};
use crate::infer::limits::Cue;
use crate::infer::rules::Rules;
use crate::table::Grid;
use crate::write;
use lazy_regex::regex;

impl Rules<'_> {
    pub(in crate::infer) fn assume_grids(&mut self) {
        let trial = self.trial;
        for field in trial.written().filter(|&field| trial.plan.is_grid(trial.id(field))) {
            let id = trial.id(field);
            let grids = trial.tables.iter().flat_map(|table| {
                let grids = table.grids(&trial.plan, id).into_iter().flatten();
                grids.map(move |grid| {
                    (grid, &table.columns[id][grid.start..][..grid.rows * grid.columns])
                })
            });
            let grids = Vec::from_iter(grids.filter(|(_, cells)| !cells.is_empty()));
            if grids.is_empty() || self.listed.contains(&field) {
                continue;
            }
            let is_matrix = self.matrix(field, &grids);
            let [least, most] = self.bounds()[id];
            let is_amounts = most.zip(least).is_some_and(|(most, least)| most.abs_diff(least) > 6)
                && trial.is_integer(field);
            let is_text = trial.is_word(field)
                && self.properties.iter().any(|rule| {
                    rule.starts_with(&format!("{}: ", trial.name(field))) && rule.contains('-')
                });
            if !is_matrix
                && !is_text
                && (trial.is_word(field) || self.kinds(field).len() <= MOST_KINDS + 3)
            {
                self.map(field, &grids, is_amounts);
            }
        }
    }

    fn constant(&self, field: FieldId, value: i64) -> String {
        let text = write::scalar(&self.trial.variable(field).kind, value);
        if self.trial.is_word(field) { quoted(&text) } else { text }
    }

    /// Says whether the grid relates things to each other, and is not a picture.
    fn matrix(&mut self, field: FieldId, grids: &[(Grid, &[i64])]) -> bool {
        let (trial, name) = (self.trial, self.trial.name(field));
        let columns = trial.variable(field).axis;
        if trial.plan.axes[columns].count != trial.plan.axes[trial.plan.parent(columns)].count {
            return false;
        }
        let (corner, kinds) = (grids[0].1[0], self.kinds(field).len().max(2) as f64);
        let side: usize = grids.iter().map(|(grid, _)| grid.rows).sum();
        let pairs: usize = grids.iter().map(|(grid, _)| grid.rows * (grid.rows - 1) / 2).sum();
        let is_pictured = regex!("지도|보드|미로|격자|칸|board|maze|grid|map")
            .is_match(&self.statement.whole)
            && !self.statement.says(Cue::Graph);
        let is_stated = self.statement.says(Cue::Symmetric) || self.statement.says(Cue::Undirected);
        let is_symmetric = (is_stated || !is_pictured && kinds.powi(pairs as i32) >= 8.0)
            && self.keep(format!("{name}: symmetric"), is_stated);
        let is_telling = is_symmetric || !is_pictured && side >= 3;
        let has_diagonal = is_telling
            && self.keep(format!("{name}: diagonal {}", self.constant(field, corner)), false);
        // Distances are 0 only from a place to itself.
        let positions = trial.draft.fields.iter().filter(|other| {
            other.class == Class::Position && other.block == trial.draft.fields[field].block
        });
        if let [row, column] = Vec::from_iter(positions)[..]
            && has_diagonal
            && corner == 0
            && kinds > 2.0
        {
            self.keep(format!("{name} >= min(abs({} - {}), 1)", row.name, column.name), false);
        }
        is_symmetric || has_diagonal
    }

    fn map(&mut self, field: FieldId, grids: &[(Grid, &[i64])], is_amounts: bool) {
        let (name, kinds) = (self.trial.name(field), self.kinds(field));
        let first = self.constant(field, grids[0].1[0]);
        let has_border = grids.iter().all(|(grid, _)| grid.rows.min(grid.columns) > 2)
            && kinds.len() > 1
            && self.keep(format!("{name}: border {first}"), false);
        if is_amounts {
            return;
        }
        let cells: usize = grids.iter().map(|(_, cells)| cells.len()).sum();
        let mut has_marks = false;
        for &kind in kinds.iter().filter(|_| kinds.len() > 2) {
            let counts =
                grids.iter().map(|(_, cells)| cells.iter().filter(|&&cell| cell == kind).count());
            let (least, most) = (counts.clone().min().unwrap_or(0), counts.max().unwrap_or(0));
            let count = format!("count({name}, {})", self.constant(field, kind));
            let is_stated = self.stated.iter().any(|known| known.0 == count || known.2 == count);
            let is_mark = least == most
                && (most == 1 || most == 2 && grids.len() > 1)
                && cells >= 5 * grids.len() * most;
            has_marks |= is_mark;
            if is_mark && !is_stated {
                self.keep(format!("{count} = {most}"), false);
            } else if least > 0 && !is_stated && self.is_needed(field, kind) {
                let unread = regex!(r"개수는 (\d)개 이상")
                    .captures(&self.statement.whole)
                    .and_then(|found| found[1].parse().ok());
                self.keep(format!("{count} >= {}", least.min(unread.unwrap_or(1))), false);
            }
        }
        if kinds.len() == 2
            && regex!("(?:하나|한 ?개|한 칸|1개) 이상|적어도|at least one")
                .is_match(&self.statement.whole)
        {
            kinds.iter().for_each(|&kind| {
                _ = self.keep(format!("count({name}, {}) >= 1", self.constant(field, kind)), false)
            });
        }
        if !has_border && !has_marks && kinds.len() <= 3 {
            self.corners(field, &first, grids.len());
        }
    }

    /// Walls or floor may be absent from a grid. Anything else that every sample has may be required.
    fn is_needed(&self, field: FieldId, kind: i64) -> bool {
        !self.trial.is_word(field) || !b".#X*".map(i64::from).contains(&kind)
    }

    fn corners(&mut self, field: FieldId, open: &str, grids: usize) {
        let name = self.trial.name(field);
        let has_goal =
            regex!(r"(?i)시작|출발|도착|미로|왼쪽 위|\(1, ?1\)|\(0, ?0\)|start|maze|corner")
                .is_match(&self.statement.whole);
        let corners = [format!("{name}[0][0] = {open}"), format!("{name}[-1][-1] = {open}")];
        let is_stated = self.statement.says(Cue::Reachable);
        let is_telling = has_goal || is_stated || !self.statement.is_prose() || grids > 2;
        if !is_telling || !self.trial.holds(&corners.join("\n")) {
            if has_goal {
                self.keep(corners[0].clone(), false);
            }
        } else if !((is_stated || !self.has_no_answer())
            && self.keep(format!("{name}: path through {open}"), is_stated))
        {
            self.assumed.extend(corners);
        }
    }
}
