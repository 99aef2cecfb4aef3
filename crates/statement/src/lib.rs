//! Reads a problem's page, and infers the shape of its inputs.
//!
//! ```text
//! page → sections → proposers → claims → one verifier → a shape, and what is still open
//! ```
//!
//! `page` takes the text apart. `wording` turns its sentences into remarks and cues, and knows nothing
//! of the input. `layout` finds the layouts that read the samples, and `naming` picks the one that the
//! statement's symbols and the programs' reads suit best. Each of `propose` then makes typed claims, and
//! `verify` admits those that every sample keeps.

mod claim;
mod infer;
mod layout;
mod naming;
mod offer;
mod page;
mod propose;
mod reply;
mod term;
mod verify;
mod wording;
mod write;

pub use infer::{Evidence, Inference, infer};
pub use offer::Offer;
pub use page::{Example, MAX_PAGE_BYTES, MINUS, Page, Terms, examples, plain, tidy, untitled};
pub use reply::{Code, Reply, prompt};
