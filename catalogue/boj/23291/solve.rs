//! A pile is a list of rows from the top down, so rolling it over is a turn and one more row.

use crate::solving::*;

bind!(solve(K, fish));

fn solve(allowed: i64, mut fish: Vec<i64>) -> usize {
    let mut rounds = 0;
    while let Some((&least, &most)) = fish.iter().minmax().into_option()
        && most - least > allowed
    {
        fish.iter_mut().filter(|count| **count == least).for_each(|count| *count += 1);
        fish = evened(&folded(folded(vec![evened(&rolled(&fish))])));
        rounds += 1;
    }
    rounds
}

fn rolled(fish: &[i64]) -> Vec<Vec<i64>> {
    let (mut pile, mut rest) = (vec![vec![fish[0]]], &fish[1..]);
    while let Some(floor) = rest.split_off(..pile.len()) {
        pile = turned(&pile);
        pile.push(floor.to_vec());
    }
    pile.last_mut().expect("there is a floor").extend(rest);
    pile
}

fn folded(pile: Vec<Vec<i64>>) -> Vec<Vec<i64>> {
    let half = pile[0].len() / 2;
    let lifted = pile.iter().rev().map(|row| row[..half].iter().rev().copied().collect());
    lifted.chain(pile.iter().map(|row| row[half..].to_vec())).collect()
}

/// The bowls in a row again, after the fish have moved between neighbours.
fn evened(pile: &[Vec<i64>]) -> Vec<i64> {
    let size = [pile.len(), pile[pile.len() - 1].len()];
    let after = |(c, r): (usize, usize)| {
        let own = pile[r].get(c)?;
        let others = neighbours(size, [r, c]).filter_map(|[r, c]| pile[r].get(c));
        Some(own + others.map(|other| (other - own) / 5).sum::<i64>())
    };
    (0..size[1]).cartesian_product((0..size[0]).rev()).filter_map(after).collect()
}
