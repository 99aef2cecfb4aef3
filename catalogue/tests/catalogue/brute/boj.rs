//! Baekjoon's problems, from the lines of an input to the numbers of its answer.

use itertools::{Itertools, iproduct};

use super::tools::*;

type Solver = fn(&[&str]) -> Vec<i64>;

/// Each problem, and the largest size that its brute force is given.
pub const ALL: &[(&str, usize, Solver)] = &[
    ("1012", 8, cabbages),
    ("1194", 9, |lines| vec![keys(&board(&lines[1..])).unwrap_or(-1)]),
    ("1600", 12, |lines| vec![monkey(numbers(lines[0])[0], &board(&lines[2..])).unwrap_or(-1)]),
    ("1697", 200, |lines| vec![seek(numbers(lines[0])[0], numbers(lines[0])[1], 1)]),
    ("2178", 12, |lines| vec![maze(&board(&lines[1..]))]),
    ("2206", 9, |lines| vec![break_a_wall(&board(&lines[1..])).unwrap_or(-1)]),
    ("2667", 9, |lines| estates(&board(&lines[1..]))),
    ("7576", 12, |lines| vec![tomatoes(&board(&lines[1..]))]),
    ("13460", 10, |lines| vec![marbles(&board(&lines[1..])).unwrap_or(-1)]),
    ("13549", 200, |lines| vec![seek(numbers(lines[0])[0], numbers(lines[0])[1], 0)]),
    ("14502", 4, |lines| vec![three_walls(&board(&lines[1..]))]),
    ("17135", 8, |lines| vec![castle(numbers(lines[0])[2], &board(&lines[1..]))]),
    ("17142", 7, |lines| vec![viruses(numbers(lines[0])[1], &board(&lines[1..])).unwrap_or(-1)]),
    ("19238", 7, |lines| vec![taxi(lines).unwrap_or(-1)]),
];

fn cabbages(lines: &[&str]) -> Vec<i64> {
    let mut rest = lines[1..].iter().map(|line| numbers(line));
    let field = |_| {
        let count = rest.next().unwrap()[2] as usize;
        let cells: Cells = rest.by_ref().take(count).map(|it| (it[0], it[1])).collect();
        assert_eq!(cells.len(), count);
        groups(&cells).len() as i64
    };
    (0..numbers(lines[0])[0]).map(field).collect()
}

fn keys(maze: &Board) -> Option<i64> {
    let enter = |to: Cell, held: u8| match *maze.get(&to)? {
        '#' => None,
        key @ 'a'..='f' => Some((to, held | 1 << (key as u8 - b'a'))),
        door @ 'A'..='F' => (held >> (door as u8 - b'A') & 1 == 1).then_some((to, held)),
        _ => Some((to, held)),
    };
    let next = |(cell, held)| around(cell).filter_map(move |to| enter(to, held));
    least(distances((only(maze, "0"), 0), next), |(cell, _)| maze[&cell] == '1')
}

fn monkey(jumps: i64, board: &Board) -> Option<i64> {
    let next = |(cell, left): (Cell, i64)| {
        let knight = iproduct!(-2..=2, -2..=2).filter(|(y, x)| y * y + x * x == 5);
        let all = knight.map(move |jump| (plus(cell, jump), left - 1));
        all.chain(around(cell).map(move |to| (to, left)))
            .filter(|(to, left)| *left >= 0 && board.get(to) == Some(&'0'))
    };
    least(distances(((0, 0), jumps), next), |(cell, _)| cell == corner(board))
}

/// It may go below 0 and far past both ends, which the references hold to be of no use.
pub fn seek(start: i64, hider: i64, jump: i64) -> i64 {
    let points = -5..3 * start.max(hider) + 5;
    let moves = |x: i64| [(x - 1, 1), (x + 1, 1), (2 * x, jump)].into_iter();
    costs(start, |x| moves(x).filter(|(to, _)| points.contains(to)))[&hider]
}

fn maze(maze: &Board) -> i64 {
    cells_across(maze, &holding(maze, "1")).unwrap()
}

fn break_a_wall(map: &Board) -> Option<i64> {
    let opened = |&cell| &holding(map, "0") | &Cells::from([cell]);
    map.keys().filter_map(|cell| cells_across(map, &opened(cell))).min()
}

fn estates(map: &Board) -> Vec<i64> {
    let sizes = groups(&holding(map, "1")).into_iter().map(|it| it.len() as i64).sorted();
    [sizes.len() as i64].into_iter().chain(sizes).collect()
}

fn tomatoes(tray: &Board) -> i64 {
    let (mut ripe, mut unripe, mut days) = (holding(tray, "1"), holding(tray, "0"), 0);
    assert!(ripe.len() + unripe.len() > 0);
    while !unripe.is_empty() && !ripe.is_empty() {
        (ripe, unripe) = unripe.iter().partition(|&&it| around(it).any(|by| ripe.contains(&by)));
        days += 1;
    }
    if unripe.is_empty() { days } else { -1 }
}

/// The marbles take turns to roll one cell. One that is at the hole has fallen.
fn marbles(board: &Board) -> Option<i64> {
    let hole = only(board, "O");
    let tilt = |mut marbles: [Cell; 2], step| {
        for which in (0..20).map(|turn| turn % 2) {
            let to = plus(marbles[which], step);
            if marbles[which] != hole && board[&to] != '#' && (to == hole || !marbles.contains(&to))
            {
                marbles[which] = to;
            }
        }
        marbles
    };
    let start = [only(board, "R"), only(board, "B")];
    let tilts = distances(start, |marbles| SIDES.map(|step| tilt(marbles, step)));
    least(tilts, |[red, blue]| red == hole && blue != hole).filter(|&tilts| tilts <= 10)
}

fn three_walls(lab: &Board) -> i64 {
    let (empty, viruses) = (holding(lab, "0"), holding(lab, "2"));
    let safe = |walls: Vec<Cell>| {
        let open = &empty - &Cells::from_iter(walls);
        let infected: Cells = viruses.iter().flat_map(|&it| walk(&open, it).into_keys()).collect();
        open.difference(&infected).count() as i64
    };
    empty.iter().copied().combinations(3).map(safe).max().unwrap()
}

fn castle(range: i64, field: &Board) -> i64 {
    let (bottom, right) = corner(field);
    let kills = |archers: Vec<i64>| {
        let (mut enemies, mut kills) = (holding(field, "1"), 0);
        while !enemies.is_empty() {
            let target = |&archer: &i64| {
                let far = |&(y, x): &Cell| bottom + 1 - y + (x - archer).abs();
                enemies
                    .iter()
                    .copied()
                    .filter(|it| far(it) <= range)
                    .min_by_key(|it| (far(it), it.1))
            };
            let hit: Cells = archers.iter().filter_map(target).collect();
            kills += hit.len() as i64;
            let living = enemies.difference(&hit).filter(|enemy| enemy.0 < bottom);
            enemies = living.map(|&enemy| plus(enemy, (1, 0))).collect();
        }
        kills
    };
    (0..=right).combinations(3).map(kills).max().unwrap()
}

fn viruses(active: i64, lab: &Board) -> Option<i64> {
    let (empty, open) = (holding(lab, "0"), holding(lab, "02"));
    let times = holding(lab, "2").into_iter().map(|virus| walk(&open, virus)).collect_vec();
    let choices = times.iter().combinations(active as usize).filter_map(|chosen| {
        let time = |cell| chosen.iter().filter_map(|times| times.get(cell)).min();
        empty.iter().try_fold(0, |latest: i64, cell| Some(latest.max(*time(cell)?)))
    });
    choices.min()
}

fn taxi(lines: &[&str]) -> Option<i64> {
    let (side, mut fuel) = (numbers(lines[0])[0] as usize, numbers(lines[0])[2]);
    let roads = holding(&board(&lines[1..=side]), "0");
    let cells = |line: &&str| numbers(line).iter().map(|it| it - 1).tuples::<Cell>().collect_vec();
    let mut waiting = lines[side + 1..].iter().map(cells).collect_vec();
    assert!(waiting.iter().flatten().all(|cell| roads.contains(cell)));
    let mut taxi = waiting.remove(0)[0];
    while !waiting.is_empty() {
        let far = walk(&roads, taxi);
        waiting.sort_by_key(|trip| (far.get(&trip[0]), trip[0]));
        let trip = waiting.remove(0);
        let (empty, ride) = (*far.get(&trip[0])?, *walk(&roads, trip[0]).get(&trip[1])?);
        fuel = (empty + ride <= fuel).then_some(fuel - empty + ride)?;
        taxi = trip[1];
    }
    Some(fuel)
}
