//! Makes a plain function over typed arguments a problem's reference.

mod arguments;
mod output;

use std::sync::Arc;

pub use arguments::{FromShape, Function, from_json, mended, rewritten, to_json};
use banrye_core::{Checker, Input, Message, Problem, Reference};
use banrye_shape::{Instance, ShapeSpace};
pub use output::{Line, Lines};

/// The functions of a `solve.rs`. Each is given only inputs that keep to the shape.
#[derive(Clone, Copy)]
pub struct Binding {
    pub answer: fn(&Instance) -> String,
    /// The rule that an input breaks, of those that a shape cannot state.
    pub violation: fn(&Instance) -> Option<Message>,
    /// A near input that keeps that rule, unless this one does.
    pub mended: fn(&Instance) -> Option<String>,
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
/// A problem may have a promise that no shape can state, whose words are the folder's message
/// `pNUMBER-promise`:
///
/// - After a `?`, as in `bind!(solution?)`, the function returns an `Option`, and an input with no
///   answer is illegal.
/// - With `mend = f`, an input is illegal if `f` changes it. Whatever is drawn or shrunk goes through
///   `f`, so the problem needs no generator of its own. For a `solution()`, `f` changes the tuple of
///   its arguments. For a whole program without cases, it takes the same arguments and writes the
///   input.
///
/// Or else may come `rule = f`, where `f` takes the same arguments and gives the promise that they
/// break. Last may come `checker = g`, where `g` takes the arguments as one tuple, a right answer
/// and an output. It judges a whole output, so it does not go with cases.
macro_rules! bind {
    ($solve:ident? $(, mend = $mend:ident)? $(, checker = $checker:ident)?) => {
        bind!(@json $solve, |input| bind!(@promise
            $($crate::binding::mended(input, $mend).is_some() ||)?
            $solve.apply(from_json(input)).is_none()
        ), [$($mend)?], [$($checker)?]);
    };
    ($solve:ident, mend = $mend:ident $(, checker = $checker:ident)?) => {
        bind!(@json $solve, |input| bind!(@promise
            $crate::binding::mended(input, $mend).is_some()
        ), [$mend], [$($checker)?]);
    };
    ($solve:ident $(, rule = $rule:ident)? $(, checker = $checker:ident)?) => {
        bind!(@json $solve,
            bind!(@first $(|input| $rule.apply(from_json(input)),)? |_| None), [], [$($checker)?]);
    };
    (@json $solve:ident, $violation:expr, [$($mend:ident)?], [$($checker:ident)?]) => {
        pub const BINDING: $crate::binding::Binding = {
            use $crate::binding::{Binding, Function, from_json};
            Binding {
                answer: |input| $crate::binding::to_json(&$solve.apply(from_json(input))),
                violation: $violation,
                mended: bind!(@first $(|input| $crate::binding::mended(input, $mend),)? |_| None),
                accepts: bind!(@first $(Some(|input, answer, output| {
                    $checker(from_json(input), answer, output)
                }),)? None),
            }
        };
    };
    (@promise $is_broken:expr) => { $is_broken.then(|| banrye_core::Message::new(super::PROMISE)) };
    ($solve:ident $names:tt? $(, mend = $mend:ident)? $(, checker = $checker:ident)?) => {
        bind!(@lines $names, |arguments| $solve.apply(arguments).expect("the input is legal"),
            |input| bind!(@promise
                $(bind!(@rewritten input $mend $names).is_some() ||)?
                input.cases().iter().any(|case| $solve.apply(bind!(@read case $names)).is_none())
            ), [$($mend)?], [$($checker)?]);
    };
    ($solve:ident $names:tt, mend = $mend:ident $(, checker = $checker:ident)?) => {
        bind!(@lines $names, |arguments| $solve.apply(arguments), |input| bind!(@promise
            bind!(@rewritten input $mend $names).is_some()
        ), [$mend], [$($checker)?]);
    };
    ($solve:ident $names:tt $(, rule = $rule:ident)? $(, checker = $checker:ident)?) => {
        bind!(@lines $names, |arguments| $solve.apply(arguments), bind!(@first $(|input| {
            input.cases().iter().find_map(|case| $rule.apply(bind!(@read case $names)))
        },)? |_| None), [], [$($checker)?]);
    };
    (@lines $names:tt, $solve:expr, $violation:expr, [$($mend:ident)?], [$($checker:ident)?]) => {
        pub const BINDING: $crate::binding::Binding = {
            use $crate::binding::{Binding, FromShape, Function, Lines};
            Binding {
                answer: |input| {
                    let cases = input.cases();
                    let arguments = cases.iter().map(|case| bind!(@read case $names));
                    Vec::from_iter(arguments.map($solve).map(Lines::lines)).join("\n")
                },
                violation: $violation,
                mended: bind!(@first $(|input| bind!(@rewritten input $mend $names),)? |_| None),
                accepts: bind!(@first $(Some(|input, answer, output| {
                    $checker(bind!(@read input $names), answer, output)
                }),)? None),
            }
        };
    };
    (@rewritten $input:ident $mend:ident $names:tt) => {
        $crate::binding::rewritten($input, $mend.apply(bind!(@read $input $names)))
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
