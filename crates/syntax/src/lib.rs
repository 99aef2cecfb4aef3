//! Reads source code, in any state: a file with errors still gives a tree.
//!
//! ```
//! use banrye_syntax::{Grammar, Source, kinds::CALLS};
//!
//! let source = Source::new("print(max(1, 2))".to_owned(), Grammar::Python);
//! let callees = source.root().all(CALLS).filter_map(|call| call.callee());
//! assert_eq!(Vec::from_iter(callees.map(|name| name.text())), ["print", "max"]);
//! ```

mod grammar;
pub mod kinds;
mod node;
mod source;

pub use grammar::Grammar;
pub use node::Syntax;
pub use source::{Edit, Source};
