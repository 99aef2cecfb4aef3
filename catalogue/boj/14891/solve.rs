//! A gear turns if the poles differ at every contact on the way to it, as they stood before the move.

bind!(solve(gear, [number, direction]));

fn solve(mut gears: Vec<Vec<u8>>, moves: Vec<(usize, i8)>) -> u8 {
    for (number, direction) in moves {
        let driver = number - 1;
        let grips = [0, 1, 2].map(|i| gears[i][2] != gears[i + 1][6]);
        for (i, gear) in gears.iter_mut().enumerate() {
            if grips[i.min(driver)..i.max(driver)].iter().all(|&grips| grips) {
                let is_clockwise = (direction == 1) == (i % 2 == driver % 2);
                gear.rotate_right(if is_clockwise { 1 } else { 7 });
            }
        }
    }
    gears.iter().rev().fold(0, |score, gear| 2 * score + (gear[0] - b'0'))
}
