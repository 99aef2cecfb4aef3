//! Finds the smallest input on which a program fails, and names the mistake.
//!
//! It works for any [`Problem`](banrye_problems::Problem) and any [`Subject`]. Cases run in
//! parallel, but only the results up to the first failure in their fixed order count, so a seed
//! gives one report whatever the number of jobs.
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

mod check;
mod climb;
mod diagnose;
mod observation;
mod pattern;
mod pool;
mod report;
mod running;
mod schedule;
mod settings;
mod shrink;
mod smallest;
mod stress;
mod subject;

pub use check::check;
pub use pattern::Condition;
pub use report::{Failure, Report, Verdict};
pub use settings::{Progress, Settings};
pub use subject::{Executor, Subject};
