//! Edited copies of a learner's program. The file itself is never changed.
//!
//! [`Variants`] are the small edits that might mend it, [`Probes`] tell which lines a run reaches, and
//! [`Exact`] stops where its arithmetic overflows. The judge decides which of them to run.

mod bindings;
mod clauses;
mod exact;
mod expressions;
mod literals;
mod names;
mod omissions;
mod probes;
mod proposals;
mod sites;
mod statements;
mod switch;
mod variants;

use banrye_runner::Language;
use banrye_syntax::Grammar;

pub use exact::Exact;
pub use probes::Probes;
pub use switch::{Choice, Trace};
pub use variants::{Variant, Variants};

/// The language of the file called `name`, if it is one whose code can be edited.
fn editable_language(name: &str, bytes: &[u8]) -> Option<&'static Language> {
    Language::detect(name, bytes).filter(|language| language.grammar != Grammar::Kotlin)
}
