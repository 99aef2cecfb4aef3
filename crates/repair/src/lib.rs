//! Edited copies of a learner's program. The file itself is never changed.
//!
//! [`Variants`] are the edits that might mend it, and a [`Patch`] is what some of them come to. The
//! other copies answer as the original does, and say something on the way: [`Probes`] which lines a
//! run reaches, [`Timed`] where its time goes, [`Watched`] what its variables hold, and [`Exact`] where
//! it loses a number. The judge decides which of them to run.

mod bindings;
mod edits;
mod exact;
mod live;
mod names;
mod original;
mod patch;
mod probes;
mod sites;
mod switch;
mod timed;
mod variants;
mod watched;

pub use edits::{Hints, Scope};
pub use exact::{Exact, Loss, LossKind};
pub use original::Original;
pub use patch::Patch;
pub use probes::Probes;
pub use switch::{Choice, Trace};
pub use timed::Timed;
pub use variants::{Variant, Variants};
pub use watched::{Held, Watched};
