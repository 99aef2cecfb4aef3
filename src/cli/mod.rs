//! What every command's arguments share: translated help, translated errors and value parsers.
//!
//! The help is in the locales: `help-COMMAND`, and `help-COMMAND-ARGUMENT` or `help-ARGUMENT`.

mod help;
mod language;
mod mistyped;
pub mod parts;
pub mod runtime;
pub mod values;

pub use help::translated;
pub use language::language;
pub use mistyped::explain;
