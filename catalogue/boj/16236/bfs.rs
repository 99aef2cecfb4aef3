//! The plain method: one breadth-first search per meal.
//!
//! The search must finish the layer in which it first meets food, and only then break the tie. No
//! order of the four directions meets the top-left fish first every time.

use banrye_core::Cutoff;
use banrye_search::{Limits, Search};

use super::board::{Board, Cell};
use super::rules::{End, Meal, Rules, Sea};

/// The cells that one search reached, by distance.
pub(super) type Layers<'a, 'b> = &'a mut dyn Iterator<Item = &'b [Cell]>;

/// Hunts to the end. `watch` sees each search, and its meal before it is eaten.
///
/// O(meals × cells).
pub(super) fn hunt(
    board: &Board,
    rules: Rules,
    limits: Limits,
    mut watch: impl FnMut(&Sea, Layers, Option<Meal>),
) -> End {
    let mut sea = Sea::new(board, rules);
    let key = |&cell: &Cell| [rules.key(cell, board.side)];
    let mut search = Search::dense([rules.keys(board.side)], key).with_limits(limits);
    loop {
        let mut met = 0;
        let nearest = search.nearest(
            sea.shark,
            |&cell, next| sea.moves(cell).for_each(|to| next.push((), to)),
            |&cell| {
                let rank = sea.is_food(cell).then(|| rules.rank(cell, met));
                met += usize::from(rank.is_some());
                rank
            },
        );
        if let Some(cutoff) = Cutoff::of(nearest.stop) {
            return End::Cut(cutoff);
        }
        let meal = nearest.found.and_then(|food| sea.meal(food.state, food.depth));
        watch(&sea, &mut search.layers(), meal);
        match meal {
            Some(meal) => sea.eat(meal.at),
            None => return sea.end(),
        }
    }
}
