//! The shark has at most three choices a turn, and each is played out on its own copy of the sea.

use crate::solving::*;

bind!(solve([a, b]));

/// Each fish's number, and its direction as a place in `EIGHT`.
type Sea = [[Option<(usize, usize)>; 4]; 4];

pub fn solve(fish: Vec<[usize; 2]>) -> usize {
    let mut sea = Sea::default();
    for ([r, c], [number, direction]) in cells([4, 4]).zip(fish) {
        sea[r][c] = Some((number, (9 - direction) % 8));
    }
    hunt(sea, [0, 0])
}

fn hunt(mut sea: Sea, shark: Cell) -> usize {
    let Some((eaten, facing)) = sea[shark[0]][shark[1]].take() else { return 0 };
    (1..=16).for_each(|number| _ = swim(&mut sea, number, shark));
    eaten + ray([4, 4], shark, EIGHT[facing]).map(|prey| hunt(sea, prey)).fold(0, usize::max)
}

fn swim(sea: &mut Sea, number: usize, shark: Cell) -> Option<()> {
    let mut fish = cells([4, 4]).filter_map(|[r, c]| Some(([r, c], sea[r][c]?)));
    let ([r, c], (_, facing)) = fish.find(|(_, fish)| fish.0 == number)?;
    let ways = (1..=8).rev().map(|turns| (facing + turns) % 8);
    let mut moves = ways.filter_map(|way| Some((way, step([4, 4], [r, c], EIGHT[way])?)));
    let (way, [x, y]) = moves.find(|&(_, to)| to != shark)?;
    sea[r][c] = sea[x][y].replace((number, way));
    Some(())
}
