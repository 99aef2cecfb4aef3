//! The rows and columns of one team, less the whole table, leave the gap between the teams.

use crate::solving::*;

bind!(solve(S));

fn solve(table: Vec<Vec<i64>>) -> i64 {
    let players = table.len();
    let share = |i: usize| (0..players).map(|j| table[i][j] + table[j][i]).sum::<i64>();
    let total: i64 = table.iter().flatten().sum();
    let teams = (0..players).map(share).combinations(players / 2);
    teams.map(|team| (team.iter().sum::<i64>() - total).abs()).min().expect("there is a team")
}
