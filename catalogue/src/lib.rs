//! The built-in problems. Each is a folder `JUDGE/NUMBER`, which the build finds and lists in
//! [`ENTRIES`].
//!
//! The crate is pure. It starts no process and prints nothing.

#[macro_use]
mod binding;
#[macro_use]
mod models;
mod generators;
mod grid;
mod solving;
mod unshaped;

use banrye_core::{Problem, Site};
use banrye_shape::{Extras, ShapeSpace};

/// A built-in problem, not yet loaded.
pub struct Entry {
    /// Its judge.
    pub site: Site,
    /// Its number there.
    pub number: u32,
    /// Its name in commands and JSON: `shark`, `sheep`, or the number.
    pub id: &'static str,
    /// Its title in Korean and in English.
    pub titles: [&'static str; 2],
    /// What its judge used to call it.
    pub former_titles: &'static [&'static str],
    /// How hard its judge rates it, such as `Lv. 2` or `Gold`.
    pub level: &'static str,
    /// Whether a learner writes a `solution()`, and not a whole program.
    pub is_function: bool,
    /// The text of its `problem.toml`.
    pub manifest: &'static str,
    /// Its own messages in Korean and in English, as Fluent; empty if it has none. A mistake's id
    /// is that of its summary, with the attributes `why` and `hint`.
    pub messages: [&'static str; 2],
    /// How many named mistakes it has.
    pub mistakes: usize,
    /// What its code adds to the manifest's shape.
    pub extras: Extras,
    /// Makes the problem. If the manifest has a shape, this must be given the space of that shape
    /// and of `extras`, or it panics.
    pub problem: fn(Option<ShapeSpace>) -> Problem,
}

include!(concat!(env!("OUT_DIR"), "/entries.rs"));
