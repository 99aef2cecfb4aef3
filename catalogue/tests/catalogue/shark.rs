//! The reference of shark and both its solvers, meal for meal, against a referee that shares no code with them.

use banrye_core::{Cutoff, Input, Method, Rng};
use proptest::prelude::*;

use crate::{find, moves, options, parse, seeded};

/// Row, column and distance of every meal. Distances are relaxed until nothing changes.
fn referee(text: &str) -> Vec<u32> {
    let numbers: Vec<usize> = text.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let (side, mut cells) = (numbers[0], numbers[1..].to_vec());
    let mut shark = cells.iter().position(|&cell| cell == 9).unwrap();
    let (mut size, mut eaten, mut meals) = (2, 0, Vec::new());
    loop {
        cells[shark] = 0;
        let mut distance = vec![u32::MAX; cells.len()];
        distance[shark] = 0;
        let mut changed = true;
        while std::mem::take(&mut changed) {
            for at in (0..cells.len()).chain((0..cells.len()).rev()).filter(|&at| cells[at] <= size)
            {
                let beside =
                    [(at >= side, at.wrapping_sub(side)), (at % side > 0, at.wrapping_sub(1))];
                let beside = beside
                    .into_iter()
                    .chain([(at % side + 1 < side, at + 1), (at + side < cells.len(), at + side)]);
                let via = beside
                    .filter(|pair| pair.0)
                    .map(|pair| distance[pair.1].saturating_add(1))
                    .min();
                if let Some(via) = via.filter(|&via| via < distance[at]) {
                    (distance[at], changed) = (via, true);
                }
            }
        }
        let food = (0..cells.len())
            .filter(|&at| (1..size).contains(&cells[at]) && distance[at] < u32::MAX);
        let Some(prey) = food.min_by_key(|&at| (distance[at], at)) else { return meals };
        meals.extend([(prey / side) as u32, (prey % side) as u32, distance[prey]]);
        (shark, eaten) = (prey, eaten + 1);
        if eaten == size {
            (size, eaten) = (size + 1, 0);
        }
    }
}

fn assert_meals(board: &Input, expected: &[u32]) {
    for method in [Method::Fast, Method::Bfs] {
        let solution = find("shark").solve(board, &options(method));
        assert_eq!(moves(&solution), expected, "{method:?} on\n{}", board.text());
        assert_eq!(solution.answer, expected.chunks(3).map(|meal| u64::from(meal[2])).sum::<u64>());
        assert_eq!(solution.cutoff, None);
        if board.is_legal() {
            assert_eq!(find("shark").answer(board), solution.answer.to_string());
        }
    }
}

fn boards() -> impl Strategy<Value = String> {
    (1..=12usize, 1..=6u8, 0..8u32).prop_flat_map(|(side, largest, water)| {
        let cell = prop_oneof![water => Just(0), 1 => Just(1), 2 => 1..=largest];
        (prop::collection::vec(cell, side * side), 0..side * side).prop_map(
            move |(mut cells, shark)| {
                cells[shark] = 9;
                cells.iter().fold(side.to_string(), |text, cell| format!("{text} {cell}"))
            },
        )
    })
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn both_methods_agree_with_the_referee(text in boards()) {
        assert_meals(&parse("shark", &text), &referee(&text));
    }
}

#[test]
fn every_family_agrees_with_the_referee() {
    let shark = find("shark");
    for family in shark.families() {
        for side in 2..=21 {
            let board = shark.space.generate(family, side, &mut Rng::new(1, side as u64));
            assert_meals(&board, &referee(board.text()));
        }
    }
}

#[test]
fn fast_agrees_with_bfs_across_word_boundaries() {
    let shark = find("shark");
    for family in shark.families() {
        for (index, side) in (0..).zip([31, 32, 33, 63, 64, 65, 127, 128, 129, 200]) {
            // Through the parser, so that its vector path is covered at these widths too.
            let text =
                shark.space.generate(family, side, &mut Rng::new(2, index)).text().to_owned();
            let board = parse("shark", &text);
            assert_eq!(board.text(), text);
            assert_meals(&board, moves(&shark.solve(&board, &options(Method::Bfs))));
        }
    }
}

#[test]
fn fast_agrees_with_bfs_in_corridors_with_holes_blocks_and_fish() {
    let shark = find("shark");
    let corridor = shark.family("corridor");
    for seed in 0..200 {
        let mut rng = Rng::new(3, seed);
        let text = shark.space.generate(corridor, rng.within(20..=50), &mut rng).text().to_owned();
        let mut cells = Vec::from_iter(text.split_whitespace());
        for _ in 0..rng.below(6) {
            let at = 1 + rng.below(cells.len() - 1);
            cells[at] = if cells[at] == "9" { "9" } else { rng.pick(&["0", "0", "1", "3"]) };
        }
        let board = parse("shark", &cells.join(" "));
        assert_meals(&board, moves(&shark.solve(&board, &options(Method::Bfs))));
    }
}

#[test]
fn a_limit_gives_the_meals_so_far() {
    let board = parse("shark", "4  9 1 0 0  0 0 0 0  0 0 0 0  0 0 0 1");
    let mut few_states = options(Method::Bfs);
    few_states.max_states = Some(5);
    let solution = find("shark").solve(&board, &few_states);
    assert_eq!((solution.answer, solution.cutoff), (1, Some(Cutoff::States)));

    let mut no_time = options(Method::Fast);
    no_time.deadline = Some(std::time::Instant::now());
    assert_eq!(find("shark").solve(&board, &no_time).cutoff, Some(Cutoff::Time));
}
