//! Finds the smallest input on which a coding-test solution fails.
//!
//! [`check`] takes a [`Request`] and gives [`Findings`]. Nothing here prints or reads a command line:
//! what there is to say is a [`Message`](banrye_core::Message), which a front translates.
//!
//! ```
//! use banrye::{Outcome, Request};
//!
//! let mut request = Request::new("examples/shark/wrong_answer/eats-equal.py");
//! request.origin.problem = Some("shark".into());
//! let Outcome::Judged(report) = banrye::check(&request, &|_| {})?.outcome else { panic!() };
//! assert_eq!(report.failure.unwrap().input.size(), 2);
//! # Ok::<(), banrye::Error>(())
//! ```

mod blame;
mod check;
mod error;
mod file;
mod findings;
mod folder;
mod learner;
mod locate;
mod materials;
mod request;
mod run;
mod samples;
mod strength;
mod task;

pub use check::check;
pub use error::{Error, Result};
pub use findings::{Conclusion, Findings, Outcome};
pub use locate::{locate, unreached};
pub use request::{Event, Host, Origin, Request};
pub use run::{Ran, run};
pub use strength::{Strength, Weakness};
pub use task::{Legality, Task};
