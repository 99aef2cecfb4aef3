//! What a board asks of a program.

use banrye_search::Limits;

use super::bfs;
use super::board::Board;
use super::rules::Rules;
use crate::Fact;

pub(super) fn measure(board: &Board) -> Vec<Fact> {
    let (mut time, mut meals, mut hop, mut tied, mut searched) = (0, 0, 0, 0, 0);
    let (mut size, mut out_of_reach, mut last_row, mut last_column) = (0, 0, 0, 0);
    bfs::hunt(board, Rules::RIGHT, Limits::default(), |sea, layers, meal| {
        let layers: Vec<_> = layers.collect();
        let cells = || layers.iter().copied().flatten();
        searched = searched.max(cells().count());
        tied = tied.max(cells().filter(|&&cell| sea.is_food(cell)).count());
        size = sea.appetite.size as usize;
        match meal {
            Some(meal) => {
                (time, meals) = (time + meal.distance as usize, meals + 1);
                hop = hop.max(meal.distance as usize);
                last_row += usize::from(usize::from(meal.at.row) + 1 == board.side);
                last_column += usize::from(usize::from(meal.at.column) + 1 == board.side);
            }
            None => out_of_reach = sea.food().count(),
        }
    });
    vec![
        Fact::new("shark-fact-side", board.side),
        Fact::new("shark-fact-answer", time),
        Fact::new("shark-fact-hop", hop),
        Fact::new("shark-fact-size", size),
        Fact::new("shark-fact-meals", meals),
        Fact::new("shark-fact-fish", board.fish().count()),
        Fact::new("shark-fact-tied", tied),
        Fact::new("shark-fact-searched", searched),
        Fact::new("shark-fact-out-of-reach", out_of_reach),
        Fact::new("shark-fact-last-row", last_row),
        Fact::new("shark-fact-last-column", last_column),
    ]
}
