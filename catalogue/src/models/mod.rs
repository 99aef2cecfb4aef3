//! What a `mistakes.rs` imports, so that it need only state the rules and the ways to miss them.
//!
//! That file has one function, `run`, from an input and a flaw to what a program with that flaw does.
//! It searches through a [`Searcher`], which records each step in a [`Trace`], and the replay is made
//! from that trace. With no flaw it must end as the reference does.

#[macro_use]
mod flaws;
mod choices;
mod ending;
mod flawed_search;
mod islands;
mod layout;
pub mod number_line;
mod problem;
mod replay;
mod searcher;
mod trace;

pub use banrye_core::scene::Tone;
pub use banrye_core::{Message, Mishap, Prediction, Rng, message};
pub use banrye_shape::Instance;
pub use choices::{Choice, Order};
pub use ending::{Perhaps, Stack, answer, count_or, crashing, lost};
pub use flawed_search::{Dfs, Marks, Takes};
pub use flaws::{Example, Models, WALL_0, WALL_1};
pub use itertools::Itertools;
pub use searcher::{SearchResult, Searcher};
pub use serde_json::json;
pub use trace::Trace;

pub use crate::grid::{DOWN, FOUR, Grid, LEFT, RIGHT, Step, UP};
