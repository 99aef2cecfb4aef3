//! A number that overflows, or loses digits, on the way to a wrong answer.

use banrye_repair::{Exact, Loss};
use banrye_runner::Mode;

use super::{Inquiry, PROBED_RUN};
use crate::rare::{LONGEST_KEPT, scattered};
use crate::{Error, Failure};

/// A hash overflows on purpose, and shows that on inputs that pass. So many are asked.
const PASSES: usize = 24;

impl Inquiry<'_> {
    /// The first loss on the counterexample, unless one in four passes has a loss on that line too.
    pub(super) fn loss(self) -> Result<Option<Loss>, Error> {
        let exact = Exact::new(self.original)
            .filter(|it| has_large_numbers(self.failure) || it.may_cut_a_fraction());
        let Some(program) = exact.as_ref().and_then(Exact::program) else { return Ok(None) };
        let mut worker = program.worker(Mode::Warm)?;
        let mut loss_on =
            |input: &str| Ok::<_, Error>(Exact::loss(&worker.run(input, PROBED_RUN)?));
        let Some(loss) = loss_on(self.failure.input.fed())? else { return Ok(None) };
        let mut passes = self.failure.others.passing.clone();
        passes.retain(|input| input.text().len() <= LONGEST_KEPT);
        let (passes, mut harmless) = (scattered(&passes, PASSES), 0);
        for input in &passes {
            harmless +=
                usize::from(loss_on(input.fed())?.is_some_and(|other| other.line == loss.line));
        }
        Ok((harmless * 4 <= passes.len()).then_some(loss))
    }
}

/// Whether a product of two numbers that it reads or gives could pass 32 bits.
pub(super) fn has_large_numbers(failure: &Failure) -> bool {
    let texts = [failure.input.text(), &failure.expected, &failure.run.answer];
    texts
        .iter()
        .flat_map(|text| text.split(|c: char| !c.is_ascii_digit()))
        .any(|digits| digits.len() >= 5)
}
