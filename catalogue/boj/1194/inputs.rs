//! Families of inputs that the shape does not draw.

use crate::generators::*;

pub const EXTRAS: Extras =
    Extras { families: &[("locks", locks), ("all-keys", all_keys)], ..Extras::NONE };

fn locks(size: usize, rng: &mut Rng) -> String {
    let (mut things, kinds) = (b"01".to_vec(), rng.within(1..=6));
    things
        .extend((0..rng.within(1..=2 * size)).map(|_| rng.pick(b"aaAAA") + rng.below(kinds) as u8));
    things.extend(rng.percent(20).then_some(b'1'));
    Grid::filled(sides(size.max(2), 1, rng), b'.')
        .scattered(b'#', 35, rng)
        .dropped(&things, rng)
        .text()
}

/// The exit is walled in, so every cell is visited with every set of keys.
fn all_keys(size: usize, rng: &mut Rng) -> String {
    let maze = Grid::filled((size.max(2), size.max(2)), b'.').dropped(b"abcdef", rng);
    maze.with(maze.around(maze.last(), FOUR), b'#').with([0], b'0').with([maze.last()], b'1').text()
}
