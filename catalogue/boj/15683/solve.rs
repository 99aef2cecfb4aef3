//! The office fits in 64 bits, so each of the 4^8 ways to aim the cameras is a union of masks.

use crate::solving::*;

bind!(solve(office));

const WALL: usize = 6;
/// The quarter turns from its aim at which each kind of camera looks.
const LOOKS: [&[usize]; 5] = [&[0], &[0, 2], &[0, 1], &[0, 1, 2], &[0, 1, 2, 3]];

fn solve(office: Vec<Vec<usize>>) -> u32 {
    let size = size_of_grid(&office);
    let mut blind_spots = vec![mask(cells_with(&office, 0))];
    for [r, c] in cells(size).filter(|&[r, c]| (1..WALL).contains(&office[r][c])) {
        let sight = |way: usize| {
            ray(size, [r, c], EIGHT[way % 4 * 2]).take_while(|&[r, c]| office[r][c] != WALL)
        };
        let looks = LOOKS[office[r][c] - 1];
        let views = [0, 1, 2, 3].map(|aim| mask(looks.iter().flat_map(|look| sight(aim + look))));
        blind_spots =
            blind_spots.iter().flat_map(|blind| views.map(|view| blind & !view)).collect();
    }
    blind_spots.into_iter().map(u64::count_ones).min().expect("there is a way")
}

fn mask(cells: impl IntoIterator<Item = Cell>) -> u64 {
    cells.into_iter().fold(0, |mask, [r, c]| mask | 1 << (8 * r + c))
}
