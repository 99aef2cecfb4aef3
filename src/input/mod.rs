//! Reads a problem's input from a file, standard input or the command line.

mod bytes;

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use banrye_core::{Error, Input, decode};
use banrye_engine::Task;

use crate::cli::values::ProblemName;
use crate::exit::Result;
use crate::output::note;
use banrye_report::title;
use banrye_report::{Texts, t};
use bytes::{Bytes, read_file};

/// What ends an input that is typed into a terminal.
pub const END_KEYS: &str = if cfg!(windows) { "Ctrl-Z, Enter" } else { "Ctrl-D" };

#[derive(clap::Args)]
pub struct InputArgs {
    #[arg(value_parser = ProblemName)]
    pub problem: String,
    file: Option<PathBuf>,
    #[arg(long, value_name = "TEXT", conflicts_with = "file")]
    input: Option<String>,
}

impl InputArgs {
    pub fn read(&self, task: &Task, texts: &Texts) -> Result<Input> {
        let problem = &task.problem;
        let (name, bytes) = match (&self.input, &self.file) {
            (Some(text), _) => ("--input".to_owned(), Box::new(text.clone().into_bytes()) as Bytes),
            (None, Some(path)) if path != Path::new("-") => {
                (path.display().to_string(), read_file(problem, path)?)
            }
            (None, _) => {
                if io::stdin().is_terminal() {
                    note(
                        texts,
                        &t!(
                            texts,
                            "input-paste",
                            title = title(task, texts).unwrap_or_default(),
                            end = END_KEYS
                        ),
                    );
                }
                let name = t!(texts, "input-stdin");
                let bytes = bytes::read_stdin(problem, &name)?;
                (name, bytes)
            }
        };
        let parsed = problem
            .space
            .parse(&decode(&bytes))
            .map_err(|error| Error::Input(name, error.into()))?;
        parsed.notes.iter().for_each(|remark| note(texts, &texts.say(remark)));
        Ok(parsed.input)
    }
}
