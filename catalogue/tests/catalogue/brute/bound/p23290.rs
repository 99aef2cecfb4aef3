//! Every fish is kept on its own, and every smell with the round that left it.

bind!(solve(S, [fx, fy, d], [sx, sy]));

pub const LARGEST: usize = 4;

const SWIMS: [[i64; 2]; 8] = [[0, -1], [-1, -1], [-1, 0], [-1, 1], [0, 1], [1, 1], [1, 0], [1, -1]];
const STEPS: [[i64; 2]; 4] = [[-1, 0], [0, -1], [1, 0], [0, 1]];

fn solve(rounds: i64, fish: Vec<[i64; 3]>, mut shark: [i64; 2]) -> usize {
    let is_inside = |cell: &[i64; 2]| cell.iter().all(|at| (1..=4).contains(at));
    let mut fish = Vec::from_iter(fish.iter().map(|&[x, y, d]| ([x, y], d as usize - 1)));
    let mut smells = Vec::new();
    for round in 0..rounds {
        let copies = fish.clone();
        for (at, way) in &mut fish {
            for _ in 0..8 {
                let to = [at[0] + SWIMS[*way][0], at[1] + SWIMS[*way][1]];
                if is_inside(&to) && to != shark && smells.iter().all(|&(cell, _)| cell != to) {
                    *at = to;
                    break;
                }
                *way = (*way + 7) % 8;
            }
        }
        let mut best = (None, [shark; 3]);
        for code in 0..64 {
            let mut at = shark;
            let path = [code / 16, code / 4 % 4, code % 4].map(|way| {
                at = [at[0] + STEPS[way][0], at[1] + STEPS[way][1]];
                at
            });
            let eaten = Some(fish.iter().filter(|it| path.contains(&it.0)).count());
            if path.iter().all(is_inside) && eaten > best.0 {
                best = (eaten, path);
            }
        }
        for cell in best.1 {
            if fish.iter().any(|it| it.0 == cell) {
                smells.push((cell, round));
            }
            fish.retain(|it| it.0 != cell);
            shark = cell;
        }
        smells.retain(|&(_, left)| left != round - 2);
        fish.extend(copies);
    }
    fish.len()
}
