//! The search library against `pathfinding`'s `bfs`, with the same states and the same moves.

use std::path::Path;

use banrye_problems::Rng;
use banrye_search::Search;
use pathfinding::prelude::bfs;

use crate::{header, heap, race};

pub fn run(_scratch: &Path) {
    header(&[
        "work",
        "states",
        "banrye, ns a state",
        "pathfinding",
        "ratio",
        "banrye, bytes a state",
        "pathfinding",
    ]);
    puzzle();
    doors();
    nearest();
}

/// `ours` gives a result and the states that it kept; `peer` must give the same result.
fn compare(name: &str, mut ours: impl FnMut() -> (usize, usize), mut peer: impl FnMut() -> usize) {
    let (((_, states), our_bytes), (_, their_bytes)) =
        (heap::peak(&mut ours), heap::peak(&mut peer));
    let [our_time, their_time] =
        race(11, || ours().0, peer).map(|seconds| seconds * 1e9 / states as f64);
    let [our_bytes, their_bytes] =
        [our_bytes, their_bytes].map(|bytes| bytes as f64 / states as f64);
    println!(
        "| {name} | {states} | {our_time:.1} | {their_time:.1} | {:.1}× | {our_bytes:.1} | {their_bytes:.1} |",
        their_time / our_time
    );
}

/// Counts the states that `bfs` reaches.
fn count<S: Clone + Eq + std::hash::Hash, I: IntoIterator<Item = S>>(
    start: S,
    moves: impl Fn(S) -> I,
) -> usize {
    let mut expanded = 0;
    let counting = |state: &S| {
        expanded += 1;
        moves(state.clone())
    };
    assert!(bfs(&start, counting, |_| false).is_none());
    expanded
}

/// A board is nine 4-bit tiles, with the place of the gap above them.
fn slides(board: u64) -> impl Iterator<Item = u64> {
    const BESIDE: [&[u64]; 9] = [
        &[1, 3],
        &[0, 2, 4],
        &[1, 5],
        &[0, 4, 6],
        &[1, 3, 5, 7],
        &[2, 4, 8],
        &[3, 7],
        &[4, 6, 8],
        &[5, 7],
    ];
    let gap = board >> 36;
    BESIDE[gap as usize].iter().map(move |&from| {
        let tile = board >> (4 * from) & 15;
        board ^ tile << (4 * from) ^ tile << (4 * gap) ^ (gap ^ from) << 36
    })
}

fn puzzle() {
    let start = 0x8_7654_3210;
    let ours = || {
        let moves = |&board: &u64, next: &mut banrye_search::Successors<_, _>| {
            slides(board).for_each(|to| next.push((), to))
        };
        let states = Search::hashed(|&board: &u64| board).explore(start, moves).stats.states;
        (states, states)
    };
    compare("8-puzzle, hashed key", ours, || count(start, slides));
}

const SIDE: usize = 256;
const WALL: u8 = 255;

/// A walled square with one cell in five blocked, and `extra` on one in `rarity` of the rest.
fn grid(rarity: usize, extra: impl Fn(&mut Rng) -> u8) -> Vec<u8> {
    let mut rng = Rng::new(1, 0);
    let is_rim =
        |index: usize| [index / SIDE, index % SIDE].iter().any(|&at| at == 0 || at == SIDE - 1);
    let mut cell = |index| match (is_rim(index) || rng.below(5) == 0, rng.below(rarity)) {
        (true, _) => WALL,
        (_, 0) => extra(&mut rng),
        _ => 0,
    };
    (0..SIDE * SIDE).map(&mut cell).collect()
}

fn beside(cell: u32) -> [u32; 4] {
    [cell - SIDE as u32, cell - 1, cell + 1, cell + SIDE as u32]
}

const MIDDLE: u32 = (SIDE * SIDE / 2 + SIDE / 2) as u32;

/// Cells 1 to 6 hold keys, and 7 to 12 their doors.
fn doors() {
    let cells = grid(200, |rng| 1 + rng.below(12) as u8);
    let moves = |(cell, keys): (u32, u8)| {
        let cells = &cells;
        beside(cell).into_iter().filter_map(move |to| match cells[to as usize] {
            0 => Some((to, keys)),
            WALL => None,
            key @ ..=6 => Some((to, keys | 1 << (key - 1))),
            door => (keys >> (door - 7) & 1 == 1).then_some((to, keys)),
        })
    };
    let ours = || {
        let mut search = Search::dense([64, SIDE * SIDE], |&(cell, keys): &(u32, u8)| {
            [keys.into(), cell as usize]
        });
        let states = search
            .explore((MIDDLE, 0), |&state, next| moves(state).for_each(|to| next.push((), to)))
            .stats
            .states;
        (states, states)
    };
    compare("keys and doors, dense key", ours, || count((MIDDLE, 0), moves));
}

/// From every open cell to its nearest goal; the result is the sum of the distances.
fn nearest() {
    let cells = grid(100, |_| 1);
    let open = |cell: &u32| cells[*cell as usize] != WALL;
    let is_goal = |cell: &u32| cells[*cell as usize] == 1;
    let starts = || (0..cells.len() as u32).step_by(3).filter(open);
    let ours = || {
        let mut search = Search::dense([SIDE * SIDE], |&cell: &u32| [cell as usize]);
        starts().fold((0, 0), |(sum, states), start| {
            let outcome = search.nearest(
                start,
                |&cell, next| {
                    beside(cell).into_iter().filter(open).for_each(|to| next.push((), to))
                },
                |cell| is_goal(cell).then_some(*cell),
            );
            (sum + outcome.found.map_or(0, |found| found.depth), states + outcome.stats.states)
        })
    };
    let path = |start| bfs(&start, |&cell| beside(cell).into_iter().filter(open), is_goal);
    compare("nearest goal, repeated", ours, || {
        starts().filter_map(path).map(|path| path.len() - 1).sum()
    });
}
