//! Families of inputs that the shape does not draw, and simpler inputs that it does not reach.

use super::solve::{HOME, route};
use crate::binding::from_json;
use crate::generators::*;

pub const EXTRAS: Extras = Extras {
    families: &[("random", random), ("hub", hub), ("one-way", one_way)],
    simpler,
    ..Extras::NONE
};

/// Leaves out the end of the route, or a stretch of it, and gives the airports the plainest codes.
fn simpler(input: &Instance) -> Vec<String> {
    let (given,): (Vec<[String; 2]>,) = from_json(input);
    let tickets = Vec::from_iter(given.iter().map(|[from, to]| [from.as_str(), to]));
    let route = route(&given);
    let ends = std::iter::successors(Some(route.len() / 2), |&cut| (cut > 1).then_some(cut / 2));
    let shorter = ends.map(|cut| route[..route.len() - cut].to_vec());
    let skips = (1..route.len().min(40)).map(|skip| [&route[..skip], &route[skip + 1..]].concat());
    let text =
        |route: Vec<&str>| {
            let others =
                Vec::from_iter(route.iter().copied().filter(|&at| at != HOME).sorted().dedup());
            let mut flights =
                Vec::from_iter(route.iter().copied().tuple_windows().map(|(a, b)| [a, b]));
            if flights.len() <= 40 {
                flights.sort_by_key(|flight| tickets.iter().position(|ticket| ticket == flight));
            }
            write(flights.iter().map(|flight| {
                flight.map(|at| others.binary_search(&at).map_or(0, |rank| rank + 1))
            }))
        };
    shorter.chain(skips).chain([route.clone()]).map(text).collect()
}

/// Airport 0 is ICN. The next are AAA, BBB and so on, and then the codes that are left.
fn write(tickets: impl Iterator<Item = [usize; 2]>) -> String {
    let code = |number: usize| {
        let Some(number) = number.checked_sub(1) else { return "ICN".to_owned() };
        let letters = [number, number + number / 26, number + number / 676]
            .map(|it| char::from(b'A' + (it % 26) as u8));
        Some(String::from_iter(letters)).filter(|code| code != "ICN").unwrap_or("ZZY".to_owned())
    };
    json!({ "tickets": Vec::from_iter(tickets.map(|ticket| ticket.map(code))) }).to_string()
}

/// A trip of `size` flights, in which `next` picks each airport from the one before.
fn trip(size: usize, rng: &mut Rng, next: impl Fn(usize, &mut Rng) -> usize) -> String {
    let route = std::iter::successors(Some(0), |&at| Some(next(at, rng))).take(size + 1);
    let mut tickets = Vec::from_iter(route.tuple_windows().map(|(from, to)| [from, to]));
    rng.shuffle(&mut tickets);
    write(tickets.into_iter())
}

fn random(size: usize, rng: &mut Rng) -> String {
    let airports = rng.within(3..=size.max(3));
    trip(size, rng, |at, rng| (at + rng.within(1..=airports - 1)) % airports)
}

fn hub(size: usize, rng: &mut Rng) -> String {
    trip(
        size,
        rng,
        |at, rng| if at == 0 || size == 2 { at + rng.within(1..=size / 2 + 1) } else { 0 },
    )
}

/// The most airports, and the deepest recursion.
fn one_way(size: usize, rng: &mut Rng) -> String {
    trip(size, rng, |at, _| (at + 1) % 10_000)
}
