//! The problems that banrye knows, behind two traits: [`Problem`] and its inputs, [`Case`].
//!
//! The crate is pure. It starts no process and prints nothing; what it has to say to a person is a
//! [`Message`], which the caller translates.
//!
//! ```
//! use banrye_problems::{Options, find};
//!
//! let shark = find("16236").unwrap();
//! let board = shark.parse("3\n0 0 1\n0 0 0\n0 9 0\n").unwrap().case;
//! assert_eq!(board.solve(&Options::default()).answer, 3);
//! ```

mod message;
mod mistake;
mod problem;
mod rng;
pub mod scene;
mod solution;
mod text;

mod shark;
mod sheep;

pub use message::{Argument, Message};
pub use mistake::{Mistake, Model, Prediction, models};
pub use problem::{Case, Fact, Info, Input, Parsed, Problem, Submission};
pub use rng::Rng;
pub use solution::{Cutoff, Method, Options, Solution, Witness};
pub use text::{MAX_INPUT_BYTES, ParseError, decode};

/// Every built-in problem.
pub static PROBLEMS: &[&dyn Problem] = &[&shark::Shark, &sheep::Sheep];

/// The problem with this id, number, Korean name or URL. Case and spaces do not matter.
pub fn find(name: &str) -> Option<&'static dyn Problem> {
    let name: String = name.to_lowercase().split_whitespace().collect();
    let address = name.split(['?', '#']).next().unwrap_or_default().trim_end_matches('/');
    let address = address.split_once("://").map_or(address, |(_, rest)| rest);
    PROBLEMS.iter().copied().find(|problem| {
        let info = problem.info();
        let is_page = |page: &&str| {
            address.strip_suffix(page).is_some_and(|rest| rest.is_empty() || rest.ends_with('.'))
        };
        name == info.id || info.aliases.contains(&name.as_str()) || info.pages.iter().any(is_page)
    })
}
