//! Everything that describes a problem that is not built in, read but not yet built or checked.

use std::path::Path;
use std::time::Duration;

use crate::file::File;
use crate::samples::{self, Sample};
use crate::{Origin, Result};

#[derive(Default)]
pub(crate) struct Materials {
    pub(crate) title: Option<String>,
    pub(crate) rights: Vec<File>,
    pub(crate) samples: Vec<Sample>,
    /// Inputs that are run if they prove legal.
    pub(crate) extras: Vec<String>,
    pub(crate) limits: Option<File>,
    pub(crate) shape: Option<Described>,
    pub(crate) generators: Vec<File>,
    /// Programs that each print one fixed input.
    pub(crate) fixed_generators: Vec<File>,
    pub(crate) validator: Option<File>,
    pub(crate) checker: Option<File>,
    pub(crate) time_limit: Option<Duration>,
    pub(crate) memory_limit_mb: Option<u64>,
    /// Whether an input may have several right answers.
    pub(crate) many_answers: bool,
    /// Whether its C++ is written for the newest standard.
    pub(crate) newest_standard: bool,
    /// Whether it is known to be one of Baekjoon's.
    pub(crate) is_baekjoon: bool,
}

/// A shape as text.
pub(crate) struct Described {
    /// The file that it stands in.
    pub(crate) name: String,
    /// How many of that file's lines come before it.
    pub(crate) lines_before: usize,
    pub(crate) text: String,
    /// Whether nobody has held it against the statement yet.
    pub(crate) is_inferred: bool,
}

impl Materials {
    /// Puts the parts that the user named in the place of these.
    pub(crate) fn overridden_by(mut self, origin: &Origin, source: Option<&Path>) -> Result<Self> {
        let read = |path: &Option<_>| path.as_deref().map(File::read).transpose();
        if !origin.against.is_empty() {
            let right = |path: &Path| File::read(path).map_err(crate::blame::unreadable_right);
            self.rights = origin.against.iter().map(|path| right(path)).collect::<Result<_>>()?;
        }
        if let Some(path) = &origin.tests {
            self.samples.extend(samples::read(path, source, &|_| Ok(()))?);
        }
        if let Some(limits) = read(&origin.limits)? {
            self.limits = Some(limits);
            self.shape.take_if(|shape| shape.is_inferred);
        }
        if let Some(file) = read(&origin.shape)? {
            let (name, text) = (file.shown(), file.text()?);
            self.shape = Some(Described { name, lines_before: 0, text, is_inferred: false });
        }
        if let Some(generator) = read(&origin.generator)? {
            self.generators = vec![generator];
        }
        self.validator = read(&origin.validator)?.or(self.validator);
        self.checker = read(&origin.checker)?.or(self.checker);
        Ok(self)
    }
}
