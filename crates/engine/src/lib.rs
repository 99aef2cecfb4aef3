//! Finds the smallest input on which a coding-test solution fails.
//!
//! [`check`] takes a [`Request`], which holds the program and the problem as text, and gives
//! [`Findings`]. Nothing here opens a user's file or prints: what there is to say is a
//! [`Message`](banrye_core::Message), which a front translates.
//!
//! ```
//! use banrye_engine::{Options, Request};
//! use banrye_problem::{ProblemSpec, Source};
//!
//! let (source, problem) = (Source::new("zero.py", "print(0)"), ProblemSpec::named("shark", &|_| {})?);
//! let findings = banrye_engine::check(Request { source, problem, options: Options::default() }, &|_| {})?;
//! assert_eq!(findings.failure().unwrap().input.size(), 2);
//! # Ok::<(), banrye_core::Error>(())
//! ```

mod beyond;
mod blame;
mod check;
mod findings;
mod learner;
mod locate;
mod request;
mod run;
mod side;
mod strength;
mod subject;
mod task;

pub use banrye_statement::Offer;
pub use blame::unrunnable;
pub use check::check;
pub use findings::{Conclusion, Findings, Outcome};
pub use locate::{locate, unreached};
pub use request::{Event, Host, Options, Request};
pub use run::{Ran, run};
pub use strength::{Strength, Weakness};
pub use task::{Legality, Task};
