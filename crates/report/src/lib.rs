//! Everything that a user reads, in Korean or English.
//!
//! A check's findings are put into [`Words`] once, and those are laid out as [`text`], [`json`] or
//! [`html`]. A replay is a [`Show`], which [`terminal`], [`plain`] and [`html`] play.

#[macro_use]
mod locales;

mod canvas;
mod drawing;
pub mod error;
pub mod html;
pub mod json;
pub mod plain;
pub mod printable;
pub mod progress;
mod show;
pub mod style;
pub mod terminal;
pub mod text;
mod title;
mod words;

pub use locales::{Lang, Texts};
pub use show::{Show, on_one_line};
pub use title::title;
pub use words::{RanWords, Tone, Words, assumptions};
