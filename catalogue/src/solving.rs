//! What a `solve.rs` imports: the few routines that a contestant knows by heart.

pub use std::cmp::Reverse;
pub use std::collections::{BTreeMap, BTreeSet, BinaryHeap, HashMap, HashSet, VecDeque};
use std::hash::Hash;
use std::ops::Range;

use banrye_search::{Search, Stop};
pub use itertools::Itertools;

use crate::binding::{Line, Lines};
pub use crate::grid::{DOWN, FOUR, LEFT, RIGHT, Step, UP};

/// A row and a column.
pub type Cell = [usize; 2];
/// A height and a width.
pub type Size = [usize; 2];

/// Clockwise from up.
pub const EIGHT: [Step; 8] = [UP, (-1, 1), RIGHT, (1, 1), DOWN, (1, -1), LEFT, (-1, -1)];

pub fn size_of_grid<T>(grid: &[Vec<T>]) -> Size {
    [grid.len(), grid[0].len()]
}

pub fn letters(rows: Vec<String>) -> Vec<Vec<u8>> {
    rows.into_iter().map(String::into_bytes).collect()
}

/// The columns as rows.
pub fn transposed<T: Copy>(grid: &[Vec<T>]) -> Vec<Vec<T>> {
    (0..grid[0].len()).map(|c| grid.iter().map(|row| row[c]).collect()).collect()
}

/// After a quarter turn clockwise.
pub fn turned<T: Copy>(grid: &[Vec<T>]) -> Vec<Vec<T>> {
    (0..grid[0].len()).map(|c| grid.iter().rev().map(|row| row[c]).collect()).collect()
}

/// In reading order.
pub fn cells([rows, columns]: Size) -> impl Iterator<Item = Cell> {
    (0..rows).flat_map(move |row| (0..columns).map(move |column| [row, column]))
}

/// In reading order.
pub fn cells_with<T: PartialEq>(grid: &[Vec<T>], value: T) -> Vec<Cell> {
    cells(size_of_grid(grid)).filter(|&[r, c]| grid[r][c] == value).collect()
}

/// The cell one step away, unless that is off the grid.
pub fn step([rows, columns]: Size, [r, c]: Cell, (down, right): Step) -> Option<Cell> {
    let (r, c) = (r.wrapping_add_signed(down), c.wrapping_add_signed(right));
    (r < rows && c < columns).then_some([r, c])
}

/// The cell so many steps away, where the first row and column follow the last.
pub fn wrapped(size: Size, [r, c]: Cell, (down, right): Step, steps: usize) -> Cell {
    let along = |at: usize, by: isize, length: usize| {
        (at as isize + by * steps as isize).rem_euclid(length as isize) as usize
    };
    [along(r, down, size[0]), along(c, right, size[1])]
}

/// The cells in one direction, up to the edge.
pub fn ray(size: Size, from: Cell, by: Step) -> impl Iterator<Item = Cell> {
    std::iter::successors(step(size, from, by), move |&at| step(size, at, by))
}

pub fn neighbours(size: Size, of: Cell) -> impl Iterator<Item = Cell> {
    FOUR.into_iter().filter_map(move |by| step(size, of, by))
}

/// The steps from the nearest start to each cell, through open cells. O(cells).
pub fn distances(
    size: Size,
    starts: &[Cell],
    is_open: impl Fn(Cell) -> bool,
) -> Vec<Vec<Option<usize>>> {
    let mut distances = vec![vec![None; size[1]]; size[0]];
    starts.iter().for_each(|&[r, c]| distances[r][c] = Some(0));
    let mut queue = VecDeque::from_iter(starts.iter().map(|&start| (start, 0)));
    while let Some((from, steps)) = queue.pop_front() {
        for [r, c] in neighbours(size, from) {
            if distances[r][c].is_none() && is_open([r, c]) {
                distances[r][c] = Some(steps + 1);
                queue.push_back(([r, c], steps + 1));
            }
        }
    }
    distances
}

/// The connected groups of open cells. O(cells).
pub fn regions(size: Size, is_open: impl Fn(Cell) -> bool) -> Vec<Vec<Cell>> {
    let seeds = cells(size).filter(|&cell| is_open(cell));
    let regions = Search::dense(size, |&cell: &Cell| cell).regions(seeds, |&from, next| {
        neighbours(size, from).for_each(|to| next.push_if(is_open(to), (), to));
    });
    regions.found
}

/// The fewest moves to a goal. Each part of a state is below its bound. O(states + moves).
pub fn fewest_moves<const N: usize, Moves: IntoIterator<Item = [usize; N]>>(
    bounds: [usize; N],
    start: [usize; N],
    moves: impl Fn([usize; N]) -> Moves,
    is_goal: impl Fn([usize; N]) -> bool,
) -> Option<usize> {
    let nearest = Search::dense(bounds, |&state: &[usize; N]| state).nearest(
        start,
        |&from, next| moves(from).into_iter().for_each(|to| next.push((), to)),
        |&state| is_goal(state).then_some(()),
    );
    nearest.found.map(|goal| goal.depth)
}

/// As [`fewest_moves`], where each move comes with its cost. O((states + moves) × log(costs)).
pub fn least_cost<const N: usize, Moves: IntoIterator<Item = (usize, [usize; N])>>(
    bounds: [usize; N],
    start: [usize; N],
    moves: impl Fn([usize; N]) -> Moves,
    is_goal: impl Fn([usize; N]) -> bool,
) -> Option<usize> {
    let costs = Search::dense(bounds, |&state: &[usize; N]| state).by_cost(
        [(0, start)],
        |&from, cost, next| {
            moves(from).into_iter().for_each(|(more, to)| next.push(cost + more, to))
        },
        |&state| is_goal(state),
    );
    costs.found.last().copied().filter(|_| costs.stop == Stop::Found)
}

/// The items with spaces between them.
pub fn line<T: Line>(items: impl IntoIterator<Item = T>) -> String {
    Vec::from_iter(items).line()
}

/// A line for each item: a number, a word, or a list of them.
pub fn lines<T: Line>(items: impl IntoIterator<Item = T>) -> String {
    Vec::from_iter(items).lines()
}

/// How most problems say that there is no way.
pub fn or_minus_one(count: Option<usize>) -> i64 {
    count.map_or(-1, |count| count as i64)
}

/// How often each item occurs.
pub fn tally<T: Eq + Hash>(items: impl IntoIterator<Item = T>) -> HashMap<T, usize> {
    items.into_iter().counts()
}

/// Where each item stands; of equal ones, the last.
pub fn positions<T: Eq + Hash>(items: impl IntoIterator<Item = T>) -> HashMap<T, usize> {
    items.into_iter().zip(0..).collect()
}

/// The sums of the first 0, 1, 2, … values.
pub fn prefix_sums(values: impl IntoIterator<Item = i64>) -> Vec<i64> {
    let mut sums = vec![0];
    values.into_iter().for_each(|value| sums.push(sums[sums.len() - 1] + value));
    sums
}

/// The least number of a range that holds, or its end. All after one that holds must hold too.
pub fn first_where(Range { mut start, mut end }: Range<i64>, holds: impl Fn(i64) -> bool) -> i64 {
    while start < end {
        let middle = start + (end - start) / 2;
        if holds(middle) { end = middle } else { start = middle + 1 }
    }
    start
}

pub fn gcd(a: u64, b: u64) -> u64 {
    if b == 0 { a } else { gcd(b, a % b) }
}

/// O(√number).
pub fn is_prime(number: u64) -> bool {
    number > 1 && (2..=number.isqrt()).all(|divisor| !number.is_multiple_of(divisor))
}

/// The highest first. Zero has one digit.
pub fn digits(number: u64, base: u64) -> Vec<u64> {
    let quotients =
        std::iter::successors(Some(number), |&rest| (rest >= base).then_some(rest / base));
    let mut digits = Vec::from_iter(quotients.map(|rest| rest % base));
    digits.reverse();
    digits
}

/// The numbers in a text, such as a date, without their signs.
pub fn numbers_in(text: &str) -> Vec<i64> {
    text.split(|c: char| !c.is_ascii_digit()).filter_map(|part| part.parse().ok()).collect()
}

/// `01:30` is 90, and `01:00:00` is 3,600.
pub fn clock(time: &str) -> i64 {
    numbers_in(time).into_iter().fold(0, |total, part| total * 60 + part)
}

/// Each node's neighbours, where edges go both ways. Nodes are below `nodes`.
pub fn adjacency(nodes: usize, edges: impl IntoIterator<Item = [usize; 2]>) -> Vec<Vec<usize>> {
    let mut adjacent = vec![Vec::new(); nodes];
    for [a, b] in edges {
        adjacent[a].push(b);
        adjacent[b].push(a);
    }
    adjacent
}

/// The least cost from `start` to each node below `nodes`, over edges `[a, b, cost]` that go both
/// ways. O(edges × log(edges)).
pub fn costs_from(start: usize, nodes: usize, edges: &[[usize; 3]]) -> Vec<Option<usize>> {
    directed_costs_from(start, nodes, edges.iter().flat_map(|&[a, b, c]| [[a, b, c], [b, a, c]]))
}

/// The same over edges `[from, to, cost]`.
pub fn directed_costs_from(
    start: usize,
    nodes: usize,
    edges: impl IntoIterator<Item = [usize; 3]>,
) -> Vec<Option<usize>> {
    let mut adjacent = vec![Vec::new(); nodes];
    edges.into_iter().for_each(|[from, to, cost]| adjacent[from].push((to, cost)));
    let (mut costs, mut heap) = (vec![None; nodes], BinaryHeap::from([Reverse((0, start))]));
    while let Some(Reverse((cost, at))) = heap.pop() {
        if costs[at].is_none() {
            costs[at] = Some(cost);
            heap.extend(adjacent[at].iter().map(|&(to, more)| Reverse((cost + more, to))));
        }
    }
    costs
}
