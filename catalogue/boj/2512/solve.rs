//! A higher cap never spends less, so search for the highest that the budget bears.

use crate::solving::*;

bind!(solve(request, M));

fn solve(requests: Vec<i64>, budget: i64) -> i64 {
    let spent = |cap| requests.iter().map(|&request| request.min(cap)).sum::<i64>();
    let largest = requests.iter().max().expect("there are three requests");
    first_where(1..largest + 1, |cap| spent(cap) > budget) - 1
}
