//! Each bowl has a column and a height, which every lift changes, and all pairs are compared.

use itertools::Itertools;

bind!(solve(K, fish));

pub const LARGEST: usize = 24;

/// A column, a height and a number of fish.
type Bowl = (i64, i64, i64);

fn solve(allowed: i64, fish: Vec<i64>) -> usize {
    let count = fish.len() as i64;
    let mut bowls = Vec::from_iter((0..).zip(fish).map(|(x, fish)| (x, 0, fish)));
    let mut rounds = 0;
    loop {
        let (least, most) = bowls.iter().map(|bowl| bowl.2).minmax().into_option().unwrap();
        if most - least <= allowed {
            return rounds;
        }
        rounds += 1;
        bowls.iter_mut().for_each(|bowl| bowl.2 += i64::from(bowl.2 == least));
        loop {
            let edge = bowls.iter().filter(|bowl| bowl.1 > 0).map(|bowl| bowl.0).max().unwrap_or(0);
            let lift = |&(x, y, fish): &Bowl| {
                if x <= edge { (edge + 1 + y, edge + 1 - x, fish) } else { (x, y, fish) }
            };
            if bowls.iter().any(|bowl| lift(bowl).0 >= count) {
                break;
            }
            bowls = bowls.iter().map(lift).collect();
        }
        bowls = settled(&bowls);
        for (edge, top) in [(count / 2, 1), (count * 3 / 4, 3)] {
            for bowl in bowls.iter_mut().filter(|bowl| bowl.0 < edge) {
                *bowl = (2 * edge - 1 - bowl.0, top - bowl.1, bowl.2);
            }
        }
        bowls = settled(&bowls);
    }
}

fn settled(bowls: &[Bowl]) -> Vec<Bowl> {
    let mut after = bowls.to_vec();
    for ((i, a), (j, b)) in bowls.iter().enumerate().cartesian_product(bowls.iter().enumerate()) {
        if (a.0 - b.0).abs() + (a.1 - b.1).abs() == 1 && a.2 > b.2 {
            after[i].2 -= (a.2 - b.2) / 5;
            after[j].2 += (a.2 - b.2) / 5;
        }
    }
    (0..).zip(after.into_iter().sorted()).map(|(x, bowl)| (x, 0, bowl.2)).collect()
}
