//! The robot takes the first dirty neighbour as it turns left, or else backs up until it hits a wall.

use crate::solving::*;

bind!(solve([r, c], d, room));

const DIRTY: u8 = 0;
const WALL: u8 = 1;
const CLEAN: u8 = 2;

fn solve(mut at: Cell, mut facing: usize, mut room: Vec<Vec<u8>>) -> usize {
    let size = size_of_grid(&room);
    while room[at[0]][at[1]] != WALL {
        room[at[0]][at[1]] = CLEAN;
        let towards = |way: usize| wrapped(size, at, [UP, RIGHT, DOWN, LEFT][way % 4], 1);
        let mut ways = (facing..facing + 4).rev().map(|way| (way % 4, towards(way)));
        let dirty = ways.find(|&(_, [r, c])| room[r][c] == DIRTY);
        (facing, at) = dirty.unwrap_or((facing, towards(facing + 2)));
    }
    cells_with(&room, CLEAN).len()
}
