//! A smell is its owner and the time when it was left, so nothing has to count down.

use crate::solving::*;

bind!(solve(k, sea, facing, priority)?, mend = mend);

type Table = Vec<Vec<usize>>;

fn solve(lasting: usize, sea: Table, facing: Vec<usize>, priorities: Table) -> Option<i64> {
    ending(1000, lasting, &sea, &facing, &priorities)
}

/// When one shark is left, or -1 if not within the limit. `None` if a shark has nowhere to go.
pub fn ending(
    limit: usize,
    lasting: usize,
    sea: &[Vec<usize>],
    facing: &[usize],
    priorities: &[Vec<usize>],
) -> Option<i64> {
    let size = size_of_grid(sea);
    let mut sharks = Vec::from_iter(starts(sea).map(|(shark, at)| (shark, at, facing[shark])));
    let mut smells = vec![vec![None; size[1]]; size[0]];
    for time in 0..=limit {
        sharks.retain(|&(shark, [r, c], _)| {
            let is_first = smells[r][c].is_none_or(|(_, left)| left < time);
            if is_first {
                smells[r][c] = Some((shark, time));
            }
            is_first
        });
        if sharks.len() == 1 {
            return Some(time as i64);
        }
        let owner =
            |[r, c]: Cell| smells[r][c].filter(|(_, left)| time < left + lasting).map(|it| it.0);
        for (shark, at, facing) in &mut sharks {
            let ways = priorities[4 * *shark + *facing - 1].iter();
            let moves = ways.filter_map(|&way| Some((step(size, *at, FOUR[way - 1])?, way)));
            let onto = |smell| moves.clone().find(|&(to, _)| owner(to) == smell);
            (*at, *facing) = onto(None).or_else(|| onto(Some(*shark)))?;
        }
    }
    Some(-1)
}

/// The sharks in order, counted from 0, each on the first cell with its number.
fn starts(sea: &[Vec<usize>]) -> impl Iterator<Item = (usize, Cell)> {
    let sharks =
        cells(size_of_grid(sea)).filter_map(|[r, c]| Some((sea[r][c].checked_sub(1)?, [r, c])));
    sharks.sorted().dedup_by(|a, b| a.0 == b.0)
}

/// Keeps the sharks that are on the grid and have an empty cell beside them, and numbers them anew.
fn mend(lasting: usize, sea: Table, facing: Vec<usize>, priorities: Table) -> String {
    let size @ [side, _] = size_of_grid(&sea);
    let (mut kept_sea, mut kept) = (vec![vec![0; side]; side], Vec::new());
    for (shark, [r, c]) in starts(&sea) {
        if neighbours(size, [r, c]).any(|[r, c]| sea[r][c] == 0) {
            kept.push(shark);
            kept_sea[r][c] = kept.len();
        }
    }
    let facing = line(kept.iter().map(|&shark| facing[shark]));
    let priorities = lines(kept.iter().flat_map(|shark| priorities[4 * shark..][..4].to_vec()));
    format!("{side} {} {lasting}\n{}\n{facing}\n{priorities}", kept.len(), lines(kept_sea))
}
