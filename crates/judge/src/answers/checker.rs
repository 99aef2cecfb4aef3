//! A user's checker, called as testlib's are.

use banrye_runner::{Crash, End, FaultKind, Mode, Run};

use super::Helper;
use crate::{Error, Trouble};

impl Helper<'_> {
    /// The checker's word on `output`. If it rejects it, this gives its run.
    pub(super) fn rejection(
        &self,
        input: &str,
        expected: &str,
        output: &str,
    ) -> Result<Option<Run>, Error> {
        let [output, expected] =
            [output, expected].map(|text| format!("{}\n", text.trim_ascii_end()));
        let files = [("input.txt", input), ("output.txt", &output), ("answer.txt", &expected)];
        let run = self.with_worker(Mode::Warm, |worker| {
            worker.run_with(&files.map(|(name, _)| name), &files, "", self.time)
        })?;
        // An uncaught exception also exits with 1, and is no judgement.
        let has_chosen = run.fault.as_ref().is_none_or(|fault| fault.kind == FaultKind::Exit);
        match run.end {
            End::Finished => Ok(None),
            End::Crashed(Crash::ExitCode(1 | 2)) if has_chosen => Ok(Some(run)),
            _ => Err(Error::Helper(self.blame(Trouble::Failed, input, run))),
        }
    }

    /// A checker that rejects a right answer cannot be believed about a wrong one.
    pub(super) fn prove(&self, input: &str, expected: &str) -> Result<(), Error> {
        match self.rejection(input, expected, expected)? {
            Some(run) => Err(Error::Helper(self.blame(Trouble::Refused, input, run))),
            None => Ok(()),
        }
    }
}
