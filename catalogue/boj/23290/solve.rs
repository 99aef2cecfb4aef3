//! Fish on one cell that face one way act alike, so only their numbers are kept.

use itertools::iproduct;

use crate::solving::*;

bind!(solve(S, [fx, fy, d], [sx, sy])?);

pub const MOST_FISH: usize = 1_000_000;
const SIZE: Size = [4, 4];
const DICTIONARY_ORDER: [Step; 4] = [UP, LEFT, DOWN, RIGHT];

/// How many fish on each cell face each way of `EIGHT`.
type Sea = [[[usize; 8]; 4]; 4];

fn solve(rounds: usize, fish: Vec<[usize; 3]>, shark: Cell) -> Option<usize> {
    populations(&fish, shark).take_while(|&count| count <= MOST_FISH).nth(rounds - 1)
}

/// The number of fish after each round. It never falls.
pub fn populations(fish: &[[usize; 3]], [x, y]: Cell) -> impl Iterator<Item = usize> {
    let (mut sea, mut shark, mut smells_until) = (Sea::default(), [x - 1, y - 1], [[0; 4]; 4]);
    fish.iter().for_each(|&[x, y, direction]| sea[x - 1][y - 1][(direction + 5) % 8] += 1);
    (1..=100).map(move |round| {
        let mut moved = swum(&sea, |[r, c]| [r, c] != shark && smells_until[r][c] < round);
        for [r, c] in best_path(&moved, shark) {
            if std::mem::take(&mut moved[r][c]) != [0; 8] {
                smells_until[r][c] = round + 2;
            }
            shark = [r, c];
        }
        iproduct!(0..4, 0..4, 0..8).for_each(|(r, c, way)| sea[r][c][way] += moved[r][c][way]);
        sea.iter().flatten().flatten().sum()
    })
}

fn swum(sea: &Sea, is_open: impl Fn(Cell) -> bool) -> Sea {
    let mut moved = Sea::default();
    for (r, c, facing) in iproduct!(0..4, 0..4, 0..8) {
        let ways = (1..=8).rev().map(|turns| (facing + turns) % 8);
        let mut moves = ways.filter_map(|way| Some((step(SIZE, [r, c], EIGHT[way])?, way)));
        let ([x, y], way) = moves.find(|&(to, _)| is_open(to)).unwrap_or(([r, c], facing));
        moved[x][y][way] += sea[r][c][facing];
    }
    moved
}

fn best_path(sea: &Sea, shark: Cell) -> [Cell; 3] {
    let next = |from| DICTIONARY_ORDER.into_iter().filter_map(move |by| step(SIZE, from, by));
    let paths =
        next(shark).flat_map(|a| next(a).flat_map(move |b| next(b).map(move |c| [a, b, c])));
    let eaten =
        |path: &[Cell; 3]| path.iter().unique().flat_map(|&[r, c]| sea[r][c]).sum::<usize>();
    paths.min_by_key(|path| Reverse(eaten(path))).expect("the shark can move")
}
