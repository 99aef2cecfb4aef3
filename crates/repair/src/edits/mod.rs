//! The edits that mend real bugs, a family to a file. Each looks at one node, and proposes what a
//! person might write in its place.

mod clauses;
mod expressions;
mod insertions;
mod kotlin;
mod literals;
mod omissions;
mod proposals;
mod rebuilt;
mod repeats;
mod statements;
mod texts;
mod widths;
mod wrappings;
mod writing;

use banrye_syntax::{Grammar, Syntax};

use crate::sites::Site;
use crate::{Original, Variant};
use proposals::Proposals;

/// Another operator, keyword or library function. A changed number can often make up for one of
/// these on another line, so they come first.
const OPERATOR: u8 = 0;
/// Another literal or type, or a part that is taken away.
const TOKEN: u8 = 1;
/// Another name, other brackets, or two things in each other's places.
const NAME: u8 = 2;
/// Something is added, or a whole statement goes or moves.
const STRUCTURE: u8 = 3;
/// One more clause, term or statement.
pub(crate) const ADDITION: u8 = 4;
/// A whole new test or expression.
const INVENTION: u8 = 5;

type Family = for<'a> fn(Syntax<'a>, &mut Proposals<'a>);

/// Each has a few edits for a node.
const PLAIN: [Family; 7] = [
    expressions::propose,
    literals::propose,
    texts::propose,
    omissions::propose,
    statements::propose,
    wrappings::propose,
    insertions::propose_plain,
];
/// Each has hundreds.
const BOLD: [Family; 3] = [clauses::propose, rebuilt::propose, insertions::propose_bold];

/// Which edits are wanted.
#[derive(Clone, Copy)]
pub enum Scope<'a> {
    /// Small ones, anywhere.
    Plain,
    /// Those that write something new, on these lines.
    Bold(&'a [usize]),
    /// Wider types for what is computed on this line, or on any.
    Wider(Option<usize>),
}

/// What the runs and the problem suggest as literals.
#[derive(Clone, Debug, Default)]
pub struct Hints {
    /// Words of right answers, those for the counterexample first.
    pub answers: Vec<String>,
    /// The first word of its answer to the counterexample that is not the right one, and the right one.
    pub difference: Option<[String; 2]>,
    /// The counterexample's words.
    pub inputs: Vec<String>,
    /// Numbers that belong to the problem, such as its modulus.
    pub constants: Vec<i64>,
}

pub(crate) fn propose(
    original: &Original,
    hints: &Hints,
    scope: Scope,
) -> (Vec<Variant>, Vec<Site>) {
    let nodes = original.live();
    let mut proposals = Proposals::new(original, &nodes, hints);
    match (scope, original.grammar) {
        (Scope::Wider(line), _) => widths::propose(line, &mut proposals),
        (Scope::Plain, Grammar::Kotlin) => kotlin::propose_plain(&mut proposals),
        (Scope::Bold(lines), Grammar::Kotlin) => kotlin::propose_bold(lines, &mut proposals),
        (Scope::Plain, _) => {
            for &node in &nodes {
                PLAIN.iter().for_each(|family| family(node, &mut proposals));
            }
            repeats::propose(&mut proposals);
        }
        (Scope::Bold(lines), _) => {
            for &node in nodes.iter().filter(|node| lines.contains(&node.line())) {
                BOLD.iter().for_each(|family| family(node, &mut proposals));
            }
        }
    }
    proposals.finish()
}
