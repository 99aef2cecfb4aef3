//! A move is a remainder, and sorting by cell brings together the fireballs that merge.

use crate::solving::*;

bind!(solve(N, K, [r, c, m, s, d]));

/// A row, a column, a mass, a speed and a direction.
type Fireball = [usize; 5];

fn solve(side: usize, moves: usize, mut balls: Vec<Fireball>) -> usize {
    for _ in 0..moves {
        for [r, c, _, speed, direction] in &mut balls {
            [*r, *c] = wrapped([side; 2], [*r, *c], EIGHT[*direction], *speed);
        }
        balls.sort_unstable_by_key(|ball| ball[0] * side + ball[1]);
        balls = balls.chunk_by(|a, b| a[..2] == b[..2]).flat_map(split).collect();
    }
    balls.iter().map(|ball| ball[2]).sum()
}

fn split(met: &[Fireball]) -> Vec<Fireball> {
    let total = |field: usize| met.iter().map(|ball| ball[field]).sum::<usize>();
    let (mass, speed) = (total(2) / 5, total(3) / met.len());
    let is_mixed = !met.iter().map(|ball| ball[4] % 2).all_equal();
    match met {
        [ball] => vec![*ball],
        _ if mass == 0 => Vec::new(),
        _ => [0, 2, 4, 6]
            .map(|way| [met[0][0], met[0][1], mass, speed, way + usize::from(is_mixed)])
            .into(),
    }
}
