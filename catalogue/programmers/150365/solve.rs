//! A step is safe if the exit can still be reached in the steps that are left, so the first safe
//! letter is always right.

use crate::solving::*;

bind!(solution);

const LETTERS: [(char, Step); 4] = [('d', (1, 0)), ('l', (0, -1)), ('r', (0, 1)), ('u', (-1, 0))];

fn solution(n: usize, m: usize, x: usize, y: usize, r: usize, c: usize, k: usize) -> String {
    let to_exit = |[row, column]: Cell| row.abs_diff(r - 1) + column.abs_diff(c - 1);
    let (mut at, mut commands) = ([x - 1, y - 1], String::new());
    if to_exit(at) > k || to_exit(at) % 2 != k % 2 {
        return "impossible".to_owned();
    }
    for left in (0..k).rev() {
        let moves =
            LETTERS.iter().filter_map(|&(letter, by)| Some((letter, step([n, m], at, by)?)));
        let (letter, to) =
            moves.filter(|&(_, to)| to_exit(to) <= left).min().expect("a step is safe");
        commands.push(letter);
        at = to;
    }
    commands
}
