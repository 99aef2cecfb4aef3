//! The rules that a learner has added to one problem. They are kept in the user's data folder, under a
//! digest of its statement and samples, so that no other problem gets them.

use std::fs;
use std::io::ErrorKind;
use std::path::PathBuf;

use banrye_core::{Error, Result};
use banrye_statement::Page;
use sha2::{Digest, Sha256};

use crate::ProblemSpec;
use crate::collection::data_folder;
use crate::samples::Sample;

impl ProblemSpec {
    /// What tells a problem that has no name from all others. What users have stored is found by it.
    pub fn digest(&self) -> String {
        // Two problems may have the same samples, and a table's columns may have been put in order.
        let mut texts = Vec::from_iter(self.statement.iter().map(Page::statement));
        texts.extend(self.samples.iter().map(Sample::as_given));
        texts.extend(self.samples.iter().filter_map(|it| Some(it.answer.as_ref()?.text.clone())));
        let mut digest = Sha256::new();
        let words = texts.iter().flat_map(|text| text.split_whitespace().chain(["\n"]));
        words.for_each(|word| digest.update([word, " "].concat()));
        digest.finalize()[..12].iter().map(|byte| format!("{byte:02x}")).collect()
    }

    fn rules_file(&self) -> Result<PathBuf> {
        Ok(data_folder()?.join("rules").join(self.digest() + ".txt"))
    }

    /// This problem with the rules that were kept for it, if its shape is to be inferred.
    #[must_use]
    pub fn with_kept_rules(mut self) -> Self {
        if self.inputs.as_ref().is_none_or(|inputs| inputs.is_inferred) && !self.samples.is_empty()
        {
            let kept = self.rules_file().ok().and_then(|path| fs::read_to_string(path).ok());
            self.rules = kept.unwrap_or_default().split_whitespace().map(str::to_owned).collect();
        }
        self
    }

    /// Keeps its rules for later checks, in the place of those that were kept.
    ///
    /// # Errors
    ///
    /// If the data folder cannot be written to.
    pub fn keep_rules(&self) -> Result<()> {
        let path = self.rules_file()?;
        let written = match self.rules.is_empty() {
            true => fs::remove_file(&path)
                .or_else(|it| if it.kind() == ErrorKind::NotFound { Ok(()) } else { Err(it) }),
            false => fs::create_dir_all(path.with_file_name(""))
                .and_then(|()| fs::write(&path, self.rules.join("\n") + "\n")),
        };
        written.map_err(|error| Error::io("io-write", &path, &error))
    }
}
