//! What a board asks of a program.

use banrye_search::Limits;

use super::bfs;
use super::board::Board;
use super::rules::Rules;

pub(super) fn measure(board: &Board) -> Vec<(&'static str, usize)> {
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
        ("shark-fact-side", board.side),
        ("shark-fact-answer", time),
        ("shark-fact-hop", hop),
        ("shark-fact-size", size),
        ("shark-fact-meals", meals),
        ("shark-fact-fish", board.fish().count()),
        ("shark-fact-tied", tied),
        ("shark-fact-searched", searched),
        ("shark-fact-out-of-reach", out_of_reach),
        ("shark-fact-last-row", last_row),
        ("shark-fact-last-column", last_column),
    ]
}
