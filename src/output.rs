//! Printing. Results go to standard output; notes and errors to standard error.

use std::io::{self, BufWriter, Write};

use banrye_core::{Result, message};
use banrye_report::style::NOTE;
use banrye_report::{Texts, t};

/// Prints a line that may be styled. Styles are dropped off a terminal, and under `NO_COLOR`.
pub fn print(text: &str) -> Result<()> {
    written(writeln!(anstream::stdout().lock(), "{text}"))
}

pub fn print_json(value: &impl serde::Serialize) -> Result<()> {
    write_out(|out| {
        serde_json::to_writer(&mut *out, value)?;
        writeln!(out)
    })
}

/// Writes unstyled output of any length.
pub fn write_out(
    write: impl FnOnce(&mut BufWriter<io::StdoutLock>) -> io::Result<()>,
) -> Result<()> {
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    written(write(&mut out).and_then(|()| out.flush()))
}

/// A reader that has gone is no error, and the exit code still tells the result.
fn written(result: io::Result<()>) -> Result<()> {
    match result {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(message!("io-output", reason = error.to_string()).into())
        }
        _ => Ok(()),
    }
}

pub fn complain(text: &str) {
    // With standard error gone there is nowhere left to say so.
    let _ = writeln!(anstream::stderr().lock(), "{text}");
}

pub fn note(texts: &Texts, text: &str) {
    complain(&format!("{NOTE}{}{NOTE:#} {text}", t!(texts, "label-note")));
}
