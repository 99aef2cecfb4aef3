//! Saplings join at the front of a cell's queue, so it stays sorted by age without any sorting.

use crate::solving::*;

bind!(solve(K, A, [x, y, z]));

fn solve(years: usize, supply: Vec<Vec<usize>>, planted: Vec<[usize; 3]>) -> usize {
    let size @ [side, _] = size_of_grid(&supply);
    let (mut food, mut trees) =
        (vec![vec![5; side]; side], vec![vec![VecDeque::new(); side]; side]);
    planted.into_iter().for_each(|[x, y, age]| trees[x - 1][y - 1].push_back(age));
    for _ in 0..years {
        for [r, c] in cells(size) {
            food[r][c] = grow(&mut trees[r][c], food[r][c]) + supply[r][c];
        }
        for [r, c] in cells(size) {
            let parents = trees[r][c].iter().filter(|age| age.is_multiple_of(5)).count();
            for [r, c] in EIGHT.into_iter().filter_map(|by| step(size, [r, c], by)) {
                (0..parents).for_each(|_| trees[r][c].push_front(1));
            }
        }
    }
    trees.iter().flatten().map(VecDeque::len).sum()
}

/// The food that is left after a spring and a summer.
fn grow(ages: &mut VecDeque<usize>, mut food: usize) -> usize {
    let mut fed = 0;
    while let Some(age) = ages.get_mut(fed).filter(|age| **age <= food) {
        food -= *age;
        *age += 1;
        fed += 1;
    }
    food + ages.drain(fed..).map(|age| age / 2).sum::<usize>()
}
