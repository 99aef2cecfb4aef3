//! From the names that a user types to problems, mistakes and families, with a suggestion for a typo.

use banrye_problems::{Message, PROBLEMS, Problem, message};

use crate::error::{Error, Result};

pub fn problem(name: &str) -> Result<&'static dyn Problem> {
    banrye_problems::find(name).ok_or_else(|| {
        let infos = PROBLEMS.iter().map(|problem| problem.info());
        let names: Vec<_> = infos.flat_map(|info| [&[info.id], info.aliases].concat()).collect();
        Error::Plain(unknown("usage-unknown-problem", name, &names))
    })
}

/// An index into the problem's mistakes.
pub fn mistake(problem: &dyn Problem, id: &str) -> Result<usize> {
    position(
        "usage-unknown-mistake",
        id,
        &problem.mistakes().iter().map(|mistake| mistake.id).collect::<Vec<_>>(),
    )
}

/// An index into the problem's families.
pub fn family(problem: &dyn Problem, name: &str) -> Result<usize> {
    position("usage-unknown-family", name, &problem.families())
}

fn position(complaint: &'static str, name: &str, names: &[&str]) -> Result<usize> {
    let found = names.iter().position(|known| known.eq_ignore_ascii_case(name));
    found.ok_or_else(|| Error::Plain(unknown(complaint, name, names)))
}

/// The complaint, the nearest name if one is near, and all the names.
pub fn unknown(complaint: &'static str, name: &str, names: &[&str]) -> Vec<Message> {
    let typed = name.to_lowercase();
    let likeness = |known: &&str| {
        let is_part = typed.len() > 2 && (known.contains(&typed) || typed.starts_with(known));
        strsim::normalized_damerau_levenshtein(&typed, known) + if is_part { 0.5 } else { 0.0 }
    };
    let nearest =
        names.iter().copied().max_by(|left, right| likeness(left).total_cmp(&likeness(right)));
    let suggestion = nearest
        .filter(|known| likeness(known) >= 0.5)
        .map(|name| message!("usage-did-you-mean", name));
    let choices = message!("usage-choices", names = names.join(", "));
    [message!(complaint, name)].into_iter().chain(suggestion).chain([choices]).collect()
}
