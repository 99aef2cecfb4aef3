//! banrye on a terminal, by way of util-linux's `script`.

use std::io::{BufReader, Bytes, Read, Write};
use std::path::Path;
use std::process::{Child, ChildStdout, Command, Stdio};

pub struct Screen {
    script: Child,
    shown: Bytes<BufReader<ChildStdout>>,
}

impl Screen {
    /// `line` holds banrye's arguments, as for a shell.
    pub fn of(line: &str, folder: &Path) -> Self {
        let mut command = Command::new("script");
        let line = format!("exec '{}' {line}", env!("CARGO_BIN_EXE_banrye"));
        command.args(["-qfec", &line, "/dev/null"]).current_dir(folder).env("TERM", "xterm");
        let mut script = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        Self { shown: BufReader::new(script.stdout.take().unwrap()).bytes(), script }
    }

    pub fn await_words(&mut self, words: &str) {
        let mut seen = Vec::new();
        while !seen.ends_with(words.as_bytes()) {
            let byte = self.shown.next();
            seen.push(
                byte.unwrap_or_else(|| panic!("no {words:?} in {}", seen.escape_ascii())).unwrap(),
            );
        }
    }

    pub fn await_end(mut self) {
        self.shown.for_each(drop);
        self.script.wait().unwrap();
    }

    /// Presses Ctrl-C.
    pub fn quit(mut self) {
        self.script.stdin.as_mut().unwrap().write_all(b"\x03").unwrap();
        self.await_end();
    }
}
