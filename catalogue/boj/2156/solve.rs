//! Keep the most wine for each number of glasses just drunk in a row: none, one or two.

bind!(solve(wine));

fn solve(glasses: Vec<u32>) -> u32 {
    let [none, one, two] = glasses.into_iter().fold([0_u32; 3], |[none, one, two], wine| {
        [none.max(one).max(two), none + wine, one + wine]
    });
    none.max(one).max(two)
}
