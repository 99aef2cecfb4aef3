//! From the names that a user types to problems, mistakes and families.

use std::path::Path;
use std::sync::LazyLock;

use banrye_core::{Error, Problem, Result};
use banrye_engine::{Host, Task};
use banrye_problem::samples::Tests;
use banrye_problem::{Form, Library, ProblemSpec, Source};
use banrye_report::{Texts, t};

use crate::cli::parts::Sandbox;
use crate::consent;
use crate::output::note;

/// The problems that names can stand for. The collections are read once, if they are needed.
pub static LIBRARY: LazyLock<Library> = LazyLock::new(Library::of_user);

/// A problem whose programs may have to run. `source` is the learner's, if there is one.
pub fn problem(
    name: &str,
    source: Option<&Source>,
    sandbox: &Sandbox,
    texts: &Texts,
) -> Result<ProblemSpec> {
    let mut spec = open(name, source.map(|it| Form::of(&it.text())), texts)?;
    if let Some(collection) = &spec.programs.untrusted
        && !spec.programs.is_empty()
        && !sandbox.confines()
        && consent::ask(collection, texts)?
    {
        spec.programs.untrusted = None;
    }
    Ok(spec)
}

fn open(name: &str, form: Option<Form>, texts: &Texts) -> Result<ProblemSpec> {
    LIBRARY.open(name, form, &|message| note(texts, &texts.say(&message)))
}

/// The name of the problem that a file's own clues name. It says which it took.
pub fn problem_of(source: &Path, texts: &Texts) -> Result<String> {
    let listing = LIBRARY.problem_of(source)?;
    let title = texts.listed(listing);
    note(texts, &t!(texts, "note-problem-found", source = source.display().to_string(), title));
    Ok(listing.full_name())
}

/// The name of the known problem that a page shows, if there is one. It says which it took.
pub fn problem_on(page: &Tests, source: &Source, texts: &Texts) -> Option<String> {
    let listing = LIBRARY.problem_on(page, Form::of(&source.text()))?;
    note(texts, &t!(texts, "page-known", title = texts.listed(listing)));
    Some(listing.full_name())
}

pub fn task(name: &str, sandbox: &Sandbox, texts: &Texts) -> Result<Task> {
    let spec = problem(name, None, sandbox, texts)?.with_kept_rules();
    // With no program's files to clear away, Ctrl-C keeps its default.
    let host = if spec.programs.is_empty() { Host::default() } else { sandbox.host() };
    Task::new(spec, None, &host)
}

/// A problem for a command that runs none of its programs.
pub fn task_without_programs(name: &str, texts: &Texts) -> Result<Task> {
    Ok(Task::idle(open(name, None, texts)?))
}

/// An index into the problem's mistakes.
pub fn mistake(problem: &Problem, id: &str) -> Result<usize> {
    let ids = problem.mistakes.iter().flat_map(|it| it.list()).map(|mistake| mistake.id);
    position("usage-unknown-mistake", id, &Vec::from_iter(ids))
}

/// An index into the problem's families.
pub fn family(problem: &Problem, name: &str) -> Result<usize> {
    position("usage-unknown-family", name, &problem.space.families())
}

fn position(complaint: &'static str, name: &str, names: &[&str]) -> Result<usize> {
    let found = names.iter().position(|known| known.eq_ignore_ascii_case(name));
    found.ok_or_else(|| Error::unknown(complaint, name, names))
}
