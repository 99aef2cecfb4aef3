//! One description of an input gives its reader, writer, validator, generator and shrinker.
//!
//! A [`Shape`] is written in a small language that reads like a statement's input section. Its
//! inputs are [`Instance`]s, and a [`ShapeSpace`] makes it a [`Problem`](banrye_core::Problem).
//!
//! The text goes through `syntax` and `compile` into a `plan`. An input is a `table` of columns.
//! `draw` and `shrink` only propose tables; `legalise` makes them legal, and `check` has the last word.

mod brackets;
mod broken;
mod call;
mod check;
mod compile;
mod domain;
mod draw;
mod enumerate;
mod extent;
mod facts;
mod instance;
mod legalise;
mod network;
mod picture;
mod plan;
mod read;
mod shape;
mod shrink;
mod space;
mod stock;
mod syntax;
mod table;
mod trial;
mod write;

pub use call::{Sample, arguments, signature};
pub use instance::{Instance, Shrink};
pub use shape::{MAX_SHAPE_BYTES, Shape};
pub use space::{Extras, Family, ShapeSpace, SizeRule};
pub use syntax::{Relation, glosses};
pub use trial::{Ruling, Trial};
