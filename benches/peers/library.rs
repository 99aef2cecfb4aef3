//! The search library against `pathfinding`'s `bfs`, with the same states and the same moves.

use std::path::Path;
use std::process::Command;

use banrye_core::Rng;
use banrye_search::Search;
use pathfinding::prelude::bfs;

use crate::{header, heap, median, race, timed};

const ROUNDS: usize = 11;

/// Set in a child process, to the one piece of work that it is to time.
const ALONE: &str = "BANRYE_BENCH_ALONE";

pub fn run(_scratch: &Path) {
    if std::env::var_os(ALONE).is_none() {
        header(&[
            "work",
            "states",
            "banrye, ns a state",
            "pathfinding",
            "ratio",
            "ratio, repeated in one process",
            "banrye, bytes a state",
            "pathfinding",
        ]);
    }
    puzzle();
    doors();
    nearest();
}

/// `ours` gives a result and the states that it kept; `peer` must give the same result.
///
/// Each is timed in new processes, where it pays for the memory that it touches, and also
/// repeated in this one, where the allocator hands back pages that are already there.
fn compare(name: &str, mut ours: impl FnMut() -> (usize, usize), mut peer: impl FnMut() -> usize) {
    if let Ok(wanted) = std::env::var(ALONE) {
        match wanted.strip_prefix(name) {
            Some("/ours") => eprint!("{}", timed(ours).1),
            Some(_) => eprint!("{}", timed(peer).1),
            None => {}
        }
        return;
    }
    let alone = |who: &str| {
        let child = Command::new(std::env::current_exe().unwrap())
            .arg("library")
            .env(ALONE, format!("{name}/{who}"))
            .output();
        String::from_utf8(child.unwrap().stderr).unwrap().parse::<f64>().unwrap()
    };
    let (our_times, their_times) = (0..ROUNDS).map(|_| (alone("ours"), alone("peer"))).unzip();
    let (((_, states), our_bytes), (_, their_bytes)) =
        (heap::peak(&mut ours), heap::peak(&mut peer));
    let [our_time, their_time] =
        [our_times, their_times].map(|times| median(times) * 1e9 / states as f64);
    let [our_bytes, their_bytes] =
        [our_bytes, their_bytes].map(|bytes| bytes as f64 / states as f64);
    let repeated = race(ROUNDS, || ours().0, peer);
    let (ratio, repeated) = (their_time / our_time, repeated[1] / repeated[0]);
    println!(
        "| {name} | {states} | {our_time:.1} | {their_time:.1} | {ratio:.1}× | {repeated:.1}× | {our_bytes:.1} | {their_bytes:.1} |"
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
    // By kind of cell: the keys that it needs, and the key that it gives. No one has key 7.
    let kinds: [(u8, u8); 256] = std::array::from_fn(|kind| match kind {
        0 => (0, 0),
        1..=6 => (0, 1 << (kind - 1)),
        7..=12 => (1 << (kind - 7), 0),
        _ => (1 << 7, 0),
    });
    let step = |to: u32, keys: u8| {
        let (needs, gives) = kinds[usize::from(cells[to as usize])];
        (needs & !keys == 0, (to, keys | gives))
    };
    let moves = |(cell, keys): (u32, u8)| beside(cell).map(|to| step(to, keys));
    let ours = || {
        let mut search = Search::dense([64, SIDE * SIDE], |&(cell, keys): &(u32, u8)| {
            [keys.into(), cell as usize]
        });
        let outcome = search.explore((MIDDLE, 0), |&state, next| {
            moves(state).into_iter().for_each(|(allowed, to)| next.push_if(allowed, (), to));
        });
        (outcome.stats.states, outcome.stats.states)
    };
    let allowed =
        |state| moves(state).into_iter().filter_map(|(allowed, to)| allowed.then_some(to));
    compare("keys and doors, dense key", ours, || count((MIDDLE, 0), allowed));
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
                    beside(cell).into_iter().for_each(|to| next.push_if(open(&to), (), to))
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
