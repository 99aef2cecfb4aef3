//! Always fly to the least airport on offer: one at which you are stranded is the last of those not
//! yet placed, so nothing is undone (Hierholzer's method).

use std::collections::HashMap;

use banrye_core::{Message, message};
use itertools::Itertools;

bind!(solution, rule = violation);

pub const HOME: &str = "ICN";

fn solution(tickets: Vec<[String; 2]>) -> Vec<String> {
    route(&tickets).into_iter().map(str::to_owned).collect()
}

pub fn route(tickets: &[[String; 2]]) -> Vec<&str> {
    let mut onward = HashMap::<&str, Vec<&str>>::new();
    for [from, to] in tickets.iter().sorted().rev() {
        onward.entry(from).or_default().push(to);
    }
    let (mut open, mut route) = (vec![HOME], Vec::new());
    while let Some(at) = open.last() {
        match onward.get_mut(at).and_then(Vec::pop) {
            Some(to) => open.push(to),
            None => route.extend(open.pop()),
        }
    }
    route.reverse();
    route
}

fn violation(tickets: Vec<[String; 2]>) -> Option<Message> {
    let count = tickets.iter().flatten().map(String::as_str).chain([HOME]).unique().count();
    let flights = tickets.iter().map(|[from, to]| (from.as_str(), to.as_str()));
    if !(3..=10_000).contains(&count) {
        Some(message!("p43164-airports", count))
    } else if flights.clone().any(|(from, to)| from == to) {
        Some(message!("p43164-loop"))
    } else {
        let flown = route(&tickets).into_iter().tuple_windows::<(_, _)>();
        flown.sorted().ne(flights.sorted()).then(|| message!("p43164-no-route"))
    }
}
