//! The names on both lists are the intersection of two sets.

use crate::solving::*;

bind!(solve(unheard, unseen));

fn solve(unheard: Vec<String>, unseen: Vec<String>) -> String {
    let unheard: HashSet<String> = HashSet::from_iter(unheard);
    let both = unseen.into_iter().filter(|name| unheard.contains(name)).sorted().collect_vec();
    format!("{}\n{}", both.len(), lines(both))
}
