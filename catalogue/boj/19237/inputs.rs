//! Families of inputs that the shape does not draw.

use super::solve::ending;
use crate::generators::*;

pub const EXTRAS: Extras = Extras {
    families: &[("few", few), ("crowded", crowded), ("last-second", last_second)],
    ..Extras::NONE
};

struct Game {
    sea: Vec<Vec<usize>>,
    facing: Vec<usize>,
    priorities: Vec<Vec<usize>>,
    lasting: usize,
}

impl Game {
    /// Sharks meet only on cells of one colour of a chessboard, so with both colours the answer is -1.
    fn drawn(size: usize, sharks: usize, lasting: usize, rng: &mut Rng) -> Self {
        let (colour, is_mixed) = (rng.below(2), rng.percent(10));
        let mut cells = places((size, size), size * size, rng);
        cells.retain(|[r, c]| is_mixed || (r + c) % 2 == colour);
        cells.truncate(sharks);
        let mut sea = vec![vec![0; size]; size];
        cells.iter().zip(1..).for_each(|([r, c], shark)| sea[r - 1][c - 1] = shark);
        let facing = cells.iter().map(|_| rng.within(1..=4)).collect();
        let priorities = (0..4 * cells.len()).map(|_| shuffled(1..=4, rng)).collect();
        Self { sea, facing, priorities, lasting }
    }

    /// One second more than the statement's limit is played.
    fn ending(&self, lasting: usize) -> Option<i64> {
        ending(1001, lasting, &self.sea, &self.facing, &self.priorities)
    }

    fn text(self) -> String {
        let Self { sea, facing, priorities, lasting } = self;
        let (size, sharks) = (sea.len(), facing.len());
        format!(
            "{size} {sharks} {lasting}\n{}\n{}\n{}",
            lines(sea),
            line(facing),
            lines(priorities)
        )
    }
}

/// Of a few games, the one that ends last, as one that never ends hides every fault.
fn few(size: usize, rng: &mut Rng) -> String {
    let game = |_| Game::drawn(size, rng.within(2..=size + 2), rng.within(1..=3 * size), rng);
    (0..4).map(game).max_by_key(|game| game.ending(game.lasting)).expect("there is a game").text()
}

/// Three or four sharks reach one cell at once.
fn crowded(size: usize, rng: &mut Rng) -> String {
    Game::drawn(size, size * size * 2 / 3, rng.within(1..=8), rng).text()
}

/// Sharks are shut in until the first smells fade, so k sets the end to about the 1,000th second.
fn last_second(size: usize, rng: &mut Rng) -> String {
    let mut game = Game::drawn(size.min(4), 2, 1000, rng);
    let target = Some(rng.between(1000..=1001));
    for _ in 0..10 {
        if let Some(lasting) = (993..=1000).find(|&lasting| game.ending(lasting) == target) {
            return Game { lasting, ..game }.text();
        }
        game = Game::drawn(size.min(4), 2, 1000, rng);
    }
    game.text()
}
