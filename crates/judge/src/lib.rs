//! Finds the smallest input on which a program fails, and names the mistake.
//!
//! It works for any [`Problem`](banrye_core::Problem) and any [`Subject`]. Every run goes into one
//! ledger, and the verdict is read from that ledger alone. Cases run in parallel, but only the
//! results up to the first failure in their fixed order count, so a seed gives one report whatever
//! the number of jobs.
//!
//! ```
//! use std::time::Duration;
//! use banrye_judge::{Settings, Verdict, check};
//! use banrye_runner::{Program, Setup, Style};
//!
//! let program = Program::build("zero.py", b"print(0)", &Setup::new(Style::Program))?;
//! let shark = banrye_problems::find("shark").unwrap();
//! let report = check(shark, &program, &Settings::new(Duration::from_secs(8)), &|_| {})?;
//! assert_eq!(report.verdict, Verdict::WrongAnswer);
//! assert_eq!(report.failure.unwrap().input.size(), 2);
//! # Ok::<(), banrye_runner::Error>(())
//! ```

mod attempt;
mod bench;
mod check;
mod clock;
mod diagnose;
mod dispute;
mod error;
mod inspect;
mod ledger;
mod locate;
mod observation;
mod pool;
mod reach;
mod reference;
mod report;
mod settings;
mod shrink;
mod stress;
mod subject;
mod summary;
mod verdict;

pub use check::{Judge, check};
pub use clock::Clock;
pub use diagnose::{Condition, Slip};
pub use error::{Blame, Error, Role, Trouble};
pub use locate::Repair;
pub use reference::{Answer, Doubt, Gaps, Generator, Helper, Programs, Reference};
pub use report::{Dispute, Failure, Report, Tested, Warning};
pub use settings::{Progress, Settings};
pub use subject::{Executor, Subject};
pub use verdict::Verdict;
