//! A runtime that stays up between cases.
//!
//! The driver prints `ready` once. Each line on its standard input is a case's command-line
//! arguments as a JSON array. It runs the learner's code afresh on the worker's files and prints
//! `exit CODE`, or `alone` if this case needs a process of its own. Any other reply, or its death, means
//! that every case does. The files to write are empty or missing, and a driver does not truncate them.

use std::io::Write;
use std::process::{Command, Stdio};
use std::time::Duration;

use crate::os::Replies;
use crate::process::{Ended, Launcher, Limits, Process};
use crate::{Crash, End, Error};

const START_TIME: Duration = Duration::from_secs(30);
const LONGEST_REPLY: usize = 64;

/// What came of a case.
pub(crate) enum Reply {
    Ran(Ended),
    Alone,
    Unfit,
}

pub(crate) struct Warm {
    pub(crate) process: Process,
    replies: Replies,
}

impl Warm {
    /// Gives `None` if the runtime does not come up.
    pub(crate) fn start(
        mut command: Command,
        launcher: &Launcher,
        limits: &Limits,
    ) -> Result<Option<Self>, Error> {
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut process = launcher.start(command)?;
        let Some(pipe) = process.child.stdout.take() else { return Ok(None) };
        let mut warm = Self { process, replies: Replies::new(pipe) };
        let greeting = warm.reply(&Limits { time: START_TIME, files: &[], ..*limits })?;
        Ok(greeting.is_ok_and(|line| line.trim() == "ready").then_some(warm))
    }

    /// Runs one case. After `Unfit` or a limit, this runtime is of no more use.
    pub(crate) fn run(&mut self, arguments: &[&str], limits: &Limits) -> Result<Reply, Error> {
        let request = format!("{}\n", serde_json::Value::from(arguments));
        self.process.restart_clock();
        let pipe = self.process.child.stdin.as_mut();
        if pipe.is_none_or(|pipe| pipe.write_all(request.as_bytes()).is_err()) {
            return Ok(Reply::Unfit);
        }
        let end = match self.reply(limits)? {
            Err(limit) => Some(limit),
            Ok(line) if line.trim() == "alone" => return Ok(Reply::Alone),
            Ok(line) => {
                match line.trim().strip_prefix("exit ").and_then(|code| code.parse().ok()) {
                    Some(0) => Some(End::Finished),
                    code => code.map(|code| End::Crashed(Crash::ExitCode(code))),
                }
            }
        };
        Ok(end.map_or(Reply::Unfit, |end| Reply::Ran(self.process.ended(end))))
    }

    /// The next line; an empty one if the runtime has gone.
    fn reply(&mut self, limits: &Limits) -> Result<Result<String, End>, Error> {
        let mut line = Vec::new();
        self.process.watch(limits, |_, time| {
            let piece = self.replies.next(time)?;
            line.extend(&piece);
            let is_whole = piece.is_empty() || line.contains(&b'\n') || line.len() > LONGEST_REPLY;
            is_whole.then(|| String::from_utf8_lossy(&line).into_owned())
        })
    }
}
