//! Programmers' problems, from the arguments of `solution` to its result.

use std::collections::{BTreeMap, BTreeSet};

use itertools::{Itertools, iproduct};
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::tools::*;

type Solver = fn(&Value) -> Value;

/// Each problem, and the largest size that its brute force is given.
pub const ALL: &[(&str, usize, Solver)] = &[
    ("1844", 12, |it| json!(game_map(&grid(&it[0])).unwrap_or(-1))),
    ("43162", 16, |it| json!(networks(read(it)))),
    ("43163", 30, |it| json!(words(read(it)))),
    ("43164", 14, |it| json!(route(vec!["ICN".into()], read(&it[0])).unwrap())),
    ("49189", 30, |it| json!(farthest(read(it)))),
    ("60063", 10, |it| json!(robot(&grid(&it[0])))),
    ("67259", 10, |it| json!(track(&grid(&it[0])))),
    ("72415", 6, |it| json!(cards(&grid(&it[0]), (read(&it[1]), read(&it[2]))))),
    ("81302", 5, |it| it[0].as_array().unwrap().iter().map(|it| in_order(&grid(it))).collect()),
    ("87694", 50, |it| json!(outline(read(it)))),
    ("118669", 30, |it| json!(hike(read(it)))),
    ("150365", 30, |it| json!(commands(read(it)))),
    ("159993", 12, |it| json!(lever(&grid(&it[0])).unwrap_or(-1))),
    ("169199", 12, |it| json!(ricochet(&grid(&it[0])).unwrap_or(-1))),
    ("250136", 10, |it| json!(oil(&grid(&it[0])))),
];

fn read<T: DeserializeOwned>(value: &Value) -> T {
    T::deserialize(value).unwrap()
}

/// The rows are strings, or arrays of digits.
fn grid(rows: &Value) -> Board {
    let text = |row: &Value| row.to_string().replace(['"', '[', ',', ']'], "");
    board(&rows.as_array().unwrap().iter().map(text).collect_vec())
}

fn game_map(map: &Board) -> Option<i64> {
    cells_across(map, &holding(map, "1"))
}

fn networks((count, links): (usize, Vec<Vec<u8>>)) -> usize {
    let linked = |i: usize| links[i].iter().positions(|&link| link == 1);
    (0..count).map(|i| distances(i, linked).into_keys().collect_vec()).unique().count()
}

fn words((begin, target, words): (String, String, Vec<String>)) -> i64 {
    assert_ne!(begin, target);
    let changes = |a: &str, b: &str| a.bytes().zip(b.bytes()).filter(|(a, b)| a != b).count();
    let next = |word: &String| words.iter().filter(|it| changes(word, it) == 1).collect_vec();
    least(distances(&begin, next), |word| *word == target).unwrap_or(0)
}

fn route(flown: Vec<String>, tickets: Vec<[String; 2]>) -> Option<Vec<String>> {
    if tickets.is_empty() {
        assert!(flown.iter().unique().count() >= 3);
        assert!(flown.iter().tuple_windows().all(|(from, to)| from != to));
        return Some(flown);
    }
    let usable = (0..tickets.len()).filter(|&it| Some(&tickets[it][0]) == flown.last());
    usable.unique_by(|&it| &tickets[it]).sorted_by_key(|&it| &tickets[it]).find_map(|used| {
        let mut left = tickets.clone();
        let [_, to] = left.remove(used);
        route([flown.clone(), vec![to]].concat(), left)
    })
}

fn farthest((nodes, edges): (usize, Vec<[i64; 2]>)) -> usize {
    let next = |node| edges.iter().filter(move |it| it.contains(&node)).flatten().copied();
    let found = distances(1, next);
    assert_eq!(found.len(), nodes);
    found.values().max_set().len()
}

fn robot(board: &Board) -> i64 {
    let open = holding(board, "0");
    let next = |[a, b]: [Cell; 2]| {
        let mut moves = Vec::from(SIDES.map(|step| [plus(a, step), plus(b, step)]));
        for (pivot, end) in [(a, b), (b, a)] {
            for side in [(pivot.1 - end.1, pivot.0 - end.0), (end.1 - pivot.1, end.0 - pivot.0)] {
                moves.extend(open.contains(&plus(end, side)).then_some([pivot, plus(pivot, side)]));
            }
        }
        moves.into_iter().filter(|cells| cells.iter().all(|cell| open.contains(cell)))
    };
    least(distances([(0, 0), (0, 1)], next), |cells| cells.contains(&corner(board))).unwrap()
}

/// A move is one straight stretch, with the turn before it.
fn track(board: &Board) -> i64 {
    let stretch = |(y, x): Cell, (down, right): Cell| {
        let ends =
            (1..).map(move |steps| ((y + down * steps, x + right * steps), steps * 100 + 500));
        ends.take_while(|(end, _)| board.get(end) == Some(&'0'))
    };
    let next = |cell| SIDES.into_iter().flat_map(move |step| stretch(cell, step));
    costs((0, 0), next)[&corner(board)] - 500
}

/// Every key press is a move. A state is the cursor, the card that is up, and a bit for each cell
/// that still has a card.
fn cards(board: &Board, cursor: Cell) -> i64 {
    assert!(board.values().filter(|&&card| card != '0').counts().values().all(|&it| it == 2));
    let bit = |(y, x): Cell| 1u16 << (4 * y + x);
    let next = |(cursor, up, left): (Cell, Option<Cell>, u16)| {
        let mut presses = Vec::new();
        for step in SIDES {
            let line = std::iter::successors(Some(cursor), |&cell| Some(plus(cell, step)));
            let line = line.skip(1).take_while(|cell| board.contains_key(cell)).collect_vec();
            let with_ctrl = line.iter().find(|&&cell| left & bit(cell) != 0).or(line.last());
            presses.extend(line.first().into_iter().chain(with_ctrl).map(|&to| (to, up, left)));
        }
        presses.push(match up {
            _ if left & bit(cursor) == 0 || up == Some(cursor) => (cursor, up, left),
            None => (cursor, Some(cursor), left),
            Some(up) if board[&up] == board[&cursor] => {
                (cursor, None, left - bit(up) - bit(cursor))
            }
            Some(_) => (cursor, None, left),
        });
        presses
    };
    let all = holding(board, "123456").into_iter().map(bit).sum();
    least(distances((cursor, None, all), next), |(_, _, left)| left == 0).unwrap()
}

fn in_order(room: &Board) -> u8 {
    let (open, people) = (holding(room, "OP"), holding(room, "P"));
    let is_near = |(&a, b)| walk(&open, a).get(b).is_some_and(|&steps| steps <= 2);
    u8::from(!people.iter().tuple_combinations().any(is_near))
}

/// The outline is the sides between a unit square of land and one of the sea round it.
fn outline((rectangles, x, y, item_x, item_y): (Vec<[i64; 4]>, i64, i64, i64, i64)) -> i64 {
    let squares = |&[x1, y1, x2, y2]: &[i64; 4]| Cells::from_iter(iproduct!(x1..x2, y1..y2));
    assert!(rectangles.iter().flat_map(|it| [it[0], it[2], -it[1], -it[3]]).all_unique());
    assert!(!rectangles.iter().map(squares).permutations(2).any(|it| it[0].is_subset(&it[1])));
    let land: Cells = rectangles.iter().flat_map(squares).collect();
    assert_eq!(walk(&land, *land.first().unwrap()).len(), land.len());
    let sea = walk(&(&squares(&[0, 0, 51, 51]) - &land), (0, 0));
    let is_outline = |a: Cell, b: Cell| {
        let square = a.min(b);
        let other = plus(square, if a.0 == b.0 { (-1, 0) } else { (0, -1) });
        sea.contains_key(&square) != sea.contains_key(&other)
    };
    assert_ne!((x, y), (item_x, item_y));
    distances((x, y), |at| around(at).filter(move |&to| is_outline(at, to)))[&(item_x, item_y)]
}

fn hike((_, trails, gates, summits): (i64, Vec<[i64; 3]>, Vec<i64>, Vec<i64>)) -> [i64; 2] {
    let limits: BTreeSet<i64> = trails.iter().map(|trail| trail[2]).collect();
    let reaches = |gate: i64, summit: i64, limit: i64| {
        let may_enter = |to: &i64| *to == summit || !gates.contains(to) && !summits.contains(to);
        let next = |at| {
            let easy = trails.iter().filter(move |it| it[2] <= limit && it[..2].contains(&at));
            easy.map(move |it| it[0] + it[1] - at).filter(may_enter)
        };
        distances(gate, next).contains_key(&summit)
    };
    iproduct!(limits, summits.iter().copied().sorted())
        .find(|&(limit, summit)| gates.iter().any(|&gate| reaches(gate, summit, limit)))
        .map(|(limit, summit)| [summit, limit])
        .unwrap()
}

/// After each step it keeps the first walk in the alphabet to every cell.
fn commands([rows, columns, x, y, r, c, steps]: [i64; 7]) -> String {
    let mut walks = BTreeMap::from([((x, y), String::new())]);
    for _ in 0..steps {
        let longer = iproduct!(walks, SIDES.into_iter().zip("dlru".chars()))
            .map(|((cell, walk), (step, letter))| (plus(cell, step), format!("{walk}{letter}")))
            .filter(|((y, x), _)| (1..=rows).contains(y) && (1..=columns).contains(x));
        walks = longer.into_grouping_map().min().into_iter().collect();
    }
    walks.remove(&(r, c)).unwrap_or("impossible".into())
}

fn lever(maze: &Board) -> Option<i64> {
    let (open, lever) = (holding(maze, "SLEO"), only(maze, "L"));
    let next = |(cell, pulled): (Cell, bool)| {
        around(cell).filter(|to| open.contains(to)).map(move |to| (to, pulled || to == lever))
    };
    distances((only(maze, "S"), false), next).remove(&(only(maze, "E"), true))
}

fn ricochet(board: &Board) -> Option<i64> {
    let floor = holding(board, ".RG");
    let slide = |mut cell, step| {
        while floor.contains(&plus(cell, step)) {
            cell = plus(cell, step);
        }
        cell
    };
    distances(only(board, "R"), |cell| SIDES.map(|step| slide(cell, step)))
        .remove(&only(board, "G"))
}

fn oil(land: &Board) -> usize {
    let pools = groups(&holding(land, "1"));
    let drill = |column| {
        pools.iter().filter(|pool| pool.iter().any(|cell| cell.1 == column)).map(Cells::len).sum()
    };
    (0..=corner(land).1).map(drill).max().unwrap()
}
