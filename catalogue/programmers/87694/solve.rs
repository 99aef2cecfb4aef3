//! Two stretches of outline can run 1 apart, so every coordinate is doubled, which puts a cell
//! between them.

use banrye_core::{Message, message};
use itertools::{Itertools, iproduct};

use crate::solving::*;

bind!(solution, rule = violation);

/// The greatest coordinate.
pub const LAST: usize = 50;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Ground {
    Outside,
    Outline,
    Inside,
}

fn solution(
    rectangles: Vec<[usize; 4]>,
    x: usize,
    y: usize,
    item_x: usize,
    item_y: usize,
) -> usize {
    let land = doubled(&rectangles);
    let steps =
        distances(size_of_grid(&land), &[[2 * y, 2 * x]], |[y, x]| land[y][x] == Ground::Outline);
    steps[2 * item_y][2 * item_x].expect("both are on the outer outline") / 2
}

/// Rows are y and columns are x, with a margin all round.
fn doubled(rectangles: &[[usize; 4]]) -> Vec<Vec<Ground>> {
    let side = |axis: usize| rectangles.iter().fold(0, |most, it| most.max(2 * it[axis] + 2));
    let mut land = vec![vec![Ground::Outside; side(2)]; side(3)];
    for [x1, y1, x2, y2] in rectangles.iter().map(|rectangle| rectangle.map(|it| 2 * it)) {
        for (y, x) in iproduct!(y1..=y2, x1..=x2) {
            let is_inside = x1 < x && x < x2 && y1 < y && y < y2;
            land[y][x] = land[y][x].max(if is_inside { Ground::Inside } else { Ground::Outline });
        }
    }
    land
}

fn violation(
    rectangles: Vec<[usize; 4]>,
    x: usize,
    y: usize,
    item_x: usize,
    item_y: usize,
) -> Option<Message> {
    let (start, item) = ([x, y], [item_x, item_y]);
    match shore(&rectangles) {
        Ok(shore) if start != item && shore.contains(&start) && shore.contains(&item) => None,
        Ok(_) => Some(message!("p87694-off-outline")),
        Err(broken) => Some(broken),
    }
}

/// The whole points of the outer outline, as `[x, y]`, unless the rectangles break a rule.
pub fn shore(rectangles: &[[usize; 4]]) -> Result<Vec<[usize; 2]>, Message> {
    let holds = |pair: Vec<&[usize; 4]>| {
        (0..2).all(|axis| pair[0][axis] < pair[1][axis] && pair[1][axis + 2] < pair[0][axis + 2])
    };
    if !(0..2).all(|axis| rectangles.iter().flat_map(|it| [it[axis], it[axis + 2]]).all_unique()) {
        return Err(message!("p87694-shared-coordinate"));
    } else if rectangles.iter().permutations(2).any(holds) {
        return Err(message!("p87694-nested"));
    }
    let land = doubled(rectangles);
    let size = size_of_grid(&land);
    if regions(size, |[y, x]| land[y][x] != Ground::Outside).len() > 1 {
        return Err(message!("p87694-in-pieces"));
    }
    let sea = distances(size, &[[0, 0]], |[y, x]| land[y][x] == Ground::Outside);
    // A corner of the outline may touch the open sea only across a diagonal.
    let is_on_shore = |&[y, x]: &Cell| {
        x % 2 + y % 2 == 0
            && iproduct!([y - 1, y + 1], [x - 1, x + 1]).any(|(y, x)| sea[y][x].is_some())
    };
    let points = cells_with(&land, Ground::Outline).into_iter().filter(is_on_shore);
    Ok(points.map(|[y, x]| [x / 2, y / 2]).collect())
}
