//! Makes a plain function over typed arguments a problem's reference.

mod arguments;
mod output;

use std::sync::Arc;

pub use arguments::{FromShape, Function, from_json};
use banrye_core::{Checker, Input, Message, Problem, Reference};
use banrye_shape::{Instance, ShapeSpace};
pub use output::Lines;

/// The functions of a `solve.rs`. Each is given only inputs that keep to the shape.
#[derive(Clone, Copy)]
pub struct Binding {
    pub answer: fn(&Instance) -> String,
    /// The rule that an input breaks, of those that a shape cannot state.
    pub violation: fn(&Instance) -> Option<Message>,
    /// Whether an output is right, given one right answer, if there are many.
    pub accepts: Option<fn(&Instance, &str, &str) -> bool>,
}

/// Defines `BINDING`, which the build looks for in every `solve.rs`.
///
/// - `bind!(solution)` is for a `solution()`. Its arguments and its result travel as JSON.
/// - `bind!(solve(N, board, [u, v]))` is for a whole program. Each argument is read [`FromShape`]
///   by its name, or by the names of a record's fields, and the result is printed as [`Lines`].
///   If the shape has cases, the function is called once for each.
///
/// Then may come `rule = f`, where `f` takes the same arguments and gives the promise that they
/// break. Last may come `checker = g`, where `g` takes the arguments as one tuple, a right answer
/// and an output. It judges a whole output, so it does not go with cases.
macro_rules! bind {
    ($solve:ident $(, rule = $rule:ident)? $(, checker = $checker:ident)?) => {
        pub const BINDING: $crate::binding::Binding = {
            use $crate::binding::{Binding, Function, from_json};
            Binding {
                answer: |input| serde_json::json!($solve.apply(from_json(input))).to_string(),
                violation: bind!(@first $(|input| $rule.apply(from_json(input)),)? |_| None),
                accepts: bind!(@first $(Some(|input, answer, output| {
                    $checker(from_json(input), answer, output)
                }),)? None),
            }
        };
    };
    ($solve:ident $names:tt $(, rule = $rule:ident)? $(, checker = $checker:ident)?) => {
        pub const BINDING: $crate::binding::Binding = {
            use $crate::binding::{Binding, FromShape, Function, Lines};
            Binding {
                answer: |input| {
                    let answer = |case| $solve.apply(bind!(@read case $names)).lines();
                    Vec::from_iter(input.cases().iter().map(answer)).join("\n")
                },
                violation: bind!(@first $(|input| {
                    input.cases().iter().find_map(|case| $rule.apply(bind!(@read case $names)))
                },)? |_| None),
                accepts: bind!(@first $(Some(|input, answer, output| {
                    $checker(bind!(@read input $names), answer, output)
                }),)? None),
            }
        };
    };
    (@first $given:expr $(, $default:expr)?) => { $given };
    (@read $input:ident ($($name:tt),+)) => { ($(FromShape::read($input, bind!(@names $name)),)+) };
    (@names [$($field:ident),+]) => { &[$(stringify!($field)),+] };
    (@names $name:ident) => { &[stringify!($name)] };
}

impl Binding {
    /// The problem with these inputs and this reference.
    pub fn problem(self, space: Option<ShapeSpace>) -> Problem {
        let space = space.expect("a problem with a shape is given its space");
        let inputs = space.problem();
        Problem { reference: Some(Arc::new(BoundReference { binding: self, space })), ..inputs }
    }
}

struct BoundReference {
    binding: Binding,
    space: ShapeSpace,
}

impl Reference for BoundReference {
    fn answer(&self, input: &Input) -> Option<String> {
        self.space.answer(input, self.binding.answer).map(str::to_owned)
    }

    fn checker(&self) -> Option<&dyn Checker> {
        self.binding.accepts.is_some().then_some(self)
    }
}

impl Checker for BoundReference {
    fn accepts(&self, input: &Input, answer: &str, output: &str) -> bool {
        let both = self.binding.accepts.zip(self.space.legal_instance(input));
        both.is_some_and(|(accepts, instance)| accepts(instance, answer, output))
    }
}
