//! One description of a problem, [`ProblemSpec`], and the loaders that give it: the built-in problems,
//! banrye's folders, testcase.ac's folders, and pasted parts. No later step asks which it was. The
//! [`Library`] finds the built-in ones and those in the user's [`Collections`] by name.
//!
//! ```
//! use banrye_problem::ProblemSpec;
//!
//! let maze = ProblemSpec::named("boj:2178", &|_| {})?.inputs.unwrap().problem;
//! let input = maze.space.parse("2 2\n10\n11").unwrap().input;
//! assert_eq!(maze.reference.unwrap().answer(&input).unwrap(), "3");
//! # Ok::<(), banrye_core::Error>(())
//! ```

mod built_in;
mod clues;
mod collection;
mod folder;
mod form;
mod heading;
mod library;
mod listing;
mod manifest;
mod names;
mod page;
mod parts;
mod rules;
pub mod samples;
mod source;
mod spec;

pub use banrye_catalogue::{ENTRIES, Entry};
pub use collection::{Collection, Collections, Step, TESTCASE_AC};
pub use folder::write as write_folder;
pub use form::Form;
pub use library::Library;
pub use listing::Listing;
pub use page::read_page;
pub use parts::{Parts, send_back};
pub use source::{Dialect, Source, too_large};
pub use spec::{Inputs, Limits, Names, Probe, ProblemSpec, Programs};
