//! The families that the Hide and Seek problems share.

pub use crate::generators::HIDE_AND_SEEK as EXTRAS;
