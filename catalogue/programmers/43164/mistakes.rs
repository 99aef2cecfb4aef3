//! The known mistakes, each as a branch in one run of the rules.

use std::collections::BTreeSet;

use crate::models::*;

flaws! {
    "duplicates-merged" => DuplicatesMerged,
        example: Text(r#"{"tickets":[["ICN","AAA"],["AAA","BBB"],["BBB","AAA"],["AAA","BBB"]]}"#);
    "greedy" => Greedy,
        example: Text(r#"{"tickets":[["ICN","AAA"],["AAB","ICN"],["ICN","AAB"]]}"#);
    "route-not-undone" => RouteNotUndone,
        example: Text(r#"{"tickets":[["ICN","AAA"],["AAB","ICN"],["ICN","AAB"]]}"#);
    "no-departures" => NoDepartures(bool),
        example: Text(r#"{"tickets":[["ICN","AAA"],["AAB","ICN"],["ICN","AAB"]]}"#);
    "unsorted" => Unsorted,
        example: Text(r#"{"tickets":[["AAA","ICN"],["ICN","AAB"],["AAB","AAA"],["ICN","AAA"]]}"#);
}

pub const MISTAKES: Models =
    Models { legend: &[("@", Tone::Player, "search-origin")], slow: &["backtracks"], ..FLAWS };

/// Backtracking can take exponential time. Past this many flights the model gives up.
const MOST_FLIGHTS: usize = 50_000;

struct Airports {
    codes: Vec<String>,
    home: usize,
    /// Where each airport's tickets go, in the order in which they are tried.
    tickets: Vec<Vec<usize>>,
}

impl Airports {
    fn new(input: &Instance, flaw: Flaw) -> Self {
        let (from, to) = (input.words("a"), input.words("b"));
        let codes = BTreeSet::from_iter(from.iter().chain(&to).cloned().chain(["ICN".to_owned()]));
        let codes = Vec::from_iter(codes);
        let number = |code: &str| codes.partition_point(|other| other.as_str() < code);
        let mut tickets = vec![Vec::new(); codes.len()];
        from.iter().zip(&to).for_each(|(from, to)| tickets[number(from)].push(number(to)));
        tickets.iter_mut().filter(|_| flaw != Unsorted).for_each(|list| list.sort_unstable());
        tickets.iter_mut().filter(|_| flaw == DuplicatesMerged).for_each(Vec::dedup);
        Self { home: number("ICN"), codes, tickets }
    }

    fn route(&self) -> Vec<usize> {
        let mut left = Vec::from_iter(self.tickets.iter().map(|list| list.iter().copied()));
        let (mut open, mut route) = (vec![self.home], Vec::new());
        while let Some(&at) = open.last() {
            match left[at].next() {
                Some(to) => open.push(to),
                None => route.extend(open.pop()),
            }
        }
        route.reverse();
        route
    }

    /// Each airport that backtracking lands at until it has flown `count` tickets, and the longest route.
    fn backtrack(&self, count: usize, backs_up: bool) -> (Vec<usize>, Vec<usize>) {
        let mut used = Vec::from_iter(self.tickets.iter().map(|list| vec![false; list.len()]));
        let (mut path, mut first) = (Vec::<(usize, usize)>::new(), 0);
        let (mut at, mut landings, mut longest) = (self.home, vec![self.home], Vec::new());
        while landings.len() < MOST_FLIGHTS {
            if let Some(ticket) = (first..used[at].len()).find(|&ticket| !used[at][ticket]) {
                used[at][ticket] = true;
                path.push((at, ticket));
                (at, first) = (self.tickets[at][ticket], 0);
                landings.push(at);
                continue;
            } else if path.len() >= longest.len() {
                longest = path.iter().map(|&(from, _)| from).chain([at]).collect();
            }
            let Some((from, ticket)) =
                (backs_up && path.len() < count).then(|| path.pop()).flatten()
            else {
                break;
            };
            used[from][ticket] = false;
            (at, first) = (from, ticket + 1);
        }
        (landings, longest)
    }
}

fn run(input: &Instance, flaw: Flaw, trace: &mut Trace) -> Prediction {
    let (airports, count) = (Airports::new(input, flaw), input.integer("T") as usize);
    let Airports { codes, home, tickets } = &airports;
    let nodes =
        codes.iter().enumerate().map(|(at, code)| (code, if at == *home { b'@' } else { b'.' }));
    let flights = tickets
        .iter()
        .enumerate()
        .flat_map(|(from, list)| list.iter().map(move |&to| ([from, to], None)));
    trace.show_graph(nodes, flights, true);

    let (landings, longest) =
        if flaw == Right { Default::default() } else { airports.backtrack(count, flaw != Greedy) };
    let (is_cut, is_stranded) = (landings.len() >= MOST_FLIGHTS, longest.len() <= count);
    let is_dead_end = |at: &usize| tickets[*at].is_empty();
    let route = match flaw {
        Greedy | DuplicatesMerged => longest,
        RouteNotUndone => landings.clone(),
        _ => airports.route(),
    };
    route.iter().enumerate().for_each(|(flights, &at)| trace.go(at, flights));
    let text = json!(Vec::from_iter(route.iter().map(|&at| &codes[at])));
    let told = match flaw {
        DuplicatesMerged if is_stranded => lost(text).or_crash(true, Mishap::Any),
        RouteNotUndone if is_cut => lost(text),
        Greedy => answer(text).or_crash(is_stranded, Mishap::Index),
        NoDepartures(looks_up_the_last) => {
            let must = landings[..landings.len() - usize::from(!looks_up_the_last)]
                .iter()
                .any(is_dead_end);
            crashing(Mishap::Lookup, is_cut, must, answer(text))
        }
        _ => answer(text),
    };
    // A recursion goes one call deeper for each ticket.
    Stack::Unknown.ending(0, count, told.or_stall(is_cut))
}
