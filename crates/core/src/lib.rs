//! What banrye's crates share: a [`Problem`], the small traits of its parts, and the values that
//! pass through them.
//!
//! The crate is pure. It starts no process and prints nothing; what it has to say to a person is a
//! [`Message`], which a front translates.

mod comparison;
mod error;
mod input;
mod message;
mod mistake;
mod picture;
mod problem;
mod rng;
pub mod scene;
mod signature;
mod site;
mod solution;
mod space;
pub mod text;

pub use comparison::{Comparison, Difference};
pub use error::{Error, Result, nearest};
pub use input::{Input, Value};
pub use message::{Argument, Message};
pub use mistake::{Mishap, Mistake, Mistakes, Model, Prediction};
pub use picture::{Edge, Picture};
pub use problem::{Checker, Problem, Reference, Replayer};
pub use rng::Rng;
pub use signature::{Parameter, Signature, Type};
pub use site::Site;
pub use solution::{Cutoff, Method, Options, Solution, Solver, Witness};
pub use space::{Edit, Literal, Measures, Parsed, Shrinker, Sizes, Space};
pub use text::{MAX_INPUT_BYTES, ParseError, decode};
