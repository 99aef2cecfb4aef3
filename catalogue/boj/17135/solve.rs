//! There are at most 455 places for the archers, so each is played out, with the castle moving up a
//! row in the place of every enemy moving down.

use itertools::Itertools;

use crate::solving::*;

bind!(solve(D, field));

fn solve(range: usize, field: Vec<Vec<u8>>) -> usize {
    let ([rows, columns], all) = (size_of_grid(&field), cells_with(&field, 1));
    let kills = |archers: [usize; 3]| {
        let mut enemies = all.clone();
        for castle in (1..=rows).rev() {
            let targets = archers.map(|archer| {
                let ahead = enemies.iter().filter(|&&[r, _]| r < castle);
                let aims = ahead.map(|&[r, c]| (castle - r + c.abs_diff(archer), c, r));
                aims.min().filter(|aim| aim.0 <= range).map(|(_, c, r)| [r, c])
            });
            enemies.retain(|&enemy| !targets.contains(&Some(enemy)));
        }
        all.len() - enemies.len()
    };
    (0..columns).array_combinations().map(kills).max().expect("there are three columns")
}
