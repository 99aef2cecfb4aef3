//! The operation on columns is the one on rows, between two transpositions.

use crate::solving::*;

bind!(solve(r, c, k, A));

fn solve(r: usize, c: usize, wanted: usize, array: Vec<Vec<usize>>) -> i64 {
    let holds =
        |array: Vec<Vec<usize>>| array.get(r - 1).and_then(|row| row.get(c - 1)) == Some(&wanted);
    or_minus_one(history(array).take(101).position(holds))
}

/// The array after 0, 1, 2, … seconds.
pub fn history(array: Vec<Vec<usize>>) -> impl Iterator<Item = Vec<Vec<usize>>> {
    std::iter::successors(Some(array), |array| {
        let [rows, columns] = size_of_grid(array);
        Some(if rows >= columns {
            counted(array)
        } else {
            transposed(&counted(&transposed(array)))
        })
    })
}

fn counted(rows: &[Vec<usize>]) -> Vec<Vec<usize>> {
    let mut rows = Vec::from_iter(rows.iter().map(|row| {
        let counts = row.iter().filter(|&&number| number > 0).sorted().dedup_with_count();
        Vec::from_iter(counts.sorted().flat_map(|(count, &number)| [number, count]))
    }));
    let width = rows.iter().map(Vec::len).fold(0, usize::max).min(100);
    rows.iter_mut().for_each(|row| row.resize(width, 0));
    rows
}
