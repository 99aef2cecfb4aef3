//! The families that the three Hide and Seek problems share.

pub use crate::generators::HIDE_AND_SEEK as EXTRAS;
