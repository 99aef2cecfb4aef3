//! The three orders differ only in where a node stands among its two subtrees.

use crate::solving::*;

bind!(solve([node, left, right]), mend = mend);

fn solve(rows: Vec<[u8; 3]>) -> Vec<String> {
    (0..3).map(|place| visit(b'A', place, &rows)).collect()
}

fn visit(name: u8, place: usize, rows: &[[u8; 3]]) -> String {
    let Some(row) = rows.iter().find(|row| row[0] == name) else { return String::new() };
    let mut parts = vec![visit(row[1], place, rows), visit(row[2], place, rows)];
    parts.insert(place, char::from(name).into());
    parts.concat()
}

/// Keeps the tree that hangs from the first name, and renames its nodes from A.
fn mend(rows: Vec<[u8; 3]>) -> String {
    let mut rows = rows.into_iter().unique_by(|row| row[0]).collect_vec();
    let mut loose: BTreeMap<u8, usize> = rows.iter().map(|row| row[0]).zip(0..).collect();
    let (mut waiting, mut names) = (Vec::from_iter(loose.pop_first()), Vec::new());
    while let Some((name, at)) = waiting.pop() {
        names.push(name);
        for child in &mut rows[at][1..] {
            match loose.remove_entry(child) {
                Some(entry) => waiting.push(entry),
                None => *child = b'.',
            }
        }
    }
    names.sort_unstable();
    let renamed = |name| names.binary_search(&name).map_or('.', |rank| (b'A' + rank as u8).into());
    rows.retain(|row| names.contains(&row[0]));
    format!("{}\n{}", rows.len(), lines(rows.iter().map(|row| row.map(renamed))))
}
