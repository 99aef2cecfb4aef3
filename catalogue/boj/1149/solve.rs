//! For each colour of the latest house, keep the least cost of all houses so far.

bind!(solve([R, G, B]));

fn solve(houses: Vec<[u32; 3]>) -> u32 {
    let [r, g, b] = houses.into_iter().fold([0_u32; 3], |[r, g, b], [red, green, blue]| {
        [red + g.min(b), green + r.min(b), blue + r.min(g)]
    });
    r.min(g).min(b)
}
