//! From a name or some files to a task.

use std::cell::OnceCell;

use banrye_core::message;
use banrye_judge::Role;
use banrye_problems::listings;
use banrye_runner::Style;

use super::{Definition, Task, crew, plain};
use crate::error::nearest;
use crate::file::File;
use crate::materials::Materials;
use crate::{Error, Event, Host, Origin, Result, folder, samples};

impl Task {
    /// Finds the problem, reads its files, and infers a shape if it has none.
    ///
    /// # Errors
    ///
    /// If there is no such problem, or one of its files is unreadable or at odds with another.
    pub fn open(origin: &Origin, host: &Host, events: &dyn Fn(Event)) -> Result<Self> {
        Self::open_for(None, origin, host, events)
    }

    /// Whether a name stands for a built-in problem or a folder.
    pub fn exists(name: &str) -> bool {
        banrye_problems::find(name).is_some() || folder::named(name).is_some()
    }

    /// The learner's file may state the types of `solution()` where the right program does not.
    pub(crate) fn open_for(
        learner: Option<&File>,
        origin: &Origin,
        host: &Host,
        events: &dyn Fn(Event),
    ) -> Result<Self> {
        let (name, source) = (origin.problem.as_deref(), learner.map(|file| file.path.as_path()));
        let mut task = Self {
            definition: Definition::Shapeless(plain::Shapeless::default()),
            materials: Materials::default(),
            assumptions: Vec::new(),
            unbounded: Vec::new(),
            unfit: None,
            host: host.clone(),
            generators: Vec::new(),
            crew: OnceCell::new(),
        };
        // A folder that is named like a built-in problem is reached as `./NAME`.
        if let Some(problem) = name.and_then(banrye_problems::find) {
            refuse_parts(origin)?;
            let samples =
                origin.tests.as_ref().map(|path| samples::read(path, source, &|_| Ok(())));
            task.materials.samples = samples.transpose()?.unwrap_or_default();
            task.materials.is_baekjoon = problem.signature().is_none();
            task.order_columns(problem.signature(), None);
            task.definition = Definition::BuiltIn(problem);
            return Ok(task);
        }
        let stored = name
            .map(|name| folder::read(folder::named(name).ok_or_else(|| unknown(name))?, events));
        task.materials = stored.transpose()?.unwrap_or_default().overridden_by(origin, source)?;
        let generators = task.materials.generators.iter().map(|file| (Role::Generator, file));
        task.generators = crew::build(generators, &Style::Program, &task.materials, host)?;
        task.describe(learner)?;
        Ok(task)
    }
}

/// A built-in problem has all its parts, and only takes more tests.
fn refuse_parts(origin: &Origin) -> Result<()> {
    let Origin { against, limits, shape, generator, validator, checker, .. } = origin;
    let has_parts = [limits, shape, generator, validator, checker].iter().any(|it| it.is_some());
    if has_parts || !against.is_empty() {
        return Err(
            message!("usage-built-in", name = origin.problem.clone().unwrap_or_default()).into()
        );
    }
    Ok(())
}

fn unknown(name: &str) -> Error {
    let names = listings()
        .flat_map(|it| [it.id.to_owned(), it.number.to_string(), it.titles[0].to_owned()]);
    let names = std::collections::BTreeSet::from_iter(names);
    let near = nearest(name, &Vec::from_iter(names.iter().map(String::as_str)));
    let near = near.into_iter().take(3).map(|name| message!("usage-did-you-mean", name));
    let advice = [message!("usage-see-problems"), message!("usage-any-problem")];
    Error::Plain(
        [message!("usage-unknown-problem", name)].into_iter().chain(near).chain(advice).collect(),
    )
}
