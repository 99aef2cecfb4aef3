//! Finds the smallest input on which a program fails, and names the mistake.
//!
//! It works for any [`Problem`](banrye_core::Problem) and any [`Subject`]. Every run goes into one
//! ledger, and the verdict is read from that ledger alone. Cases run in parallel, but only the
//! results up to the first failure in their fixed order count, so a seed gives one report whatever
//! the number of jobs.

mod answers;
mod attempt;
mod check;
mod clock;
mod diagnose;
mod dispute;
mod error;
mod harness;
mod inspect;
mod ledger;
mod literals;
mod locate;
mod observation;
mod paths;
mod pool;
mod rare;
mod reach;
mod report;
mod settings;
mod shrink;
mod stress;
mod subject;
mod summary;
mod verdict;

pub use answers::{Answer, Answers, Doubt, Gaps, Generator, Helper, Programs};
pub use check::Judge;
pub use clock::Clock;
pub use diagnose::{Condition, Slip};
pub use error::{Blame, Error, Role, Trouble};
pub use literals::literals;
pub use locate::{Explanation, Ground, Growth, Pace, Suspect};
pub use report::{Dispute, Failure, Report, Tested, Warning};
pub use settings::{DrawnProbe, Found, Progress, Settings};
pub use subject::{Executor, Subject};
pub use verdict::Verdict;
