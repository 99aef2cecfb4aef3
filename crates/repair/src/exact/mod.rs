//! A copy of a program that says where its arithmetic loses a number, as a sanitised C++ program does.
//!
//! Each operation that could becomes a call into the driver, whose overloads give it the type that
//! it had.

mod native;

use std::sync::OnceLock;

use banrye_runner::{Program, Run, Setup};
use banrye_syntax::kinds::*;
use banrye_syntax::{Edit, Grammar, Syntax};
use lazy_regex::regex;

use crate::Original;
use crate::original::Drivers;

const DRIVERS: Drivers = Drivers {
    python: include_str!("../../drivers/exact.py"),
    javascript: include_str!("../../drivers/exact.cjs"),
    native: include_str!("../../drivers/exact.h"),
    java: include_str!("../../drivers/BanryeExact.java"),
    kotlin: include_str!("../../drivers/BanryeExact.kt"),
};
/// What stands in these must stay a constant.
const CONSTANT: &[&str] = &["switch_label", "annotation"];
/// Nothing deeper is rewritten, which bounds the recursion.
const DEEPEST: usize = 200;

/// Such a copy, which is built when it is first asked for. In Java and Kotlin an overflow also ends
/// the run, with [`FaultKind::Overflow`](banrye_runner::FaultKind).
pub struct Exact {
    copy: Original,
    may_cut_a_fraction: bool,
    program: OnceLock<Option<Program>>,
}

/// An operation whose result is not the true one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Loss {
    /// Its line, from 1.
    pub line: usize,
    /// How it is lost.
    pub kind: LossKind,
    /// The two values and the sign between them.
    pub operation: String,
    /// The true result.
    pub exact: String,
    /// What the program has in its place.
    pub kept: String,
}

/// The ways to lose a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LossKind {
    /// It does not fit in 32 bits.
    Int,
    /// It does not fit in 64.
    Long,
    /// It is a whole number beyond those that a floating-point one holds exactly.
    Float,
    /// A division of whole numbers drops its remainder, where a fraction is wanted.
    Fraction,
}

impl Exact {
    /// `None` unless the file called `name` is Java.
    pub fn of(name: &str, bytes: &[u8], setup: &Setup) -> Option<Self> {
        Self::new(&Original::of(name, bytes, setup).filter(|it| it.grammar == Grammar::Java)?)
    }

    /// `None` for a file with no such operation.
    pub fn new(original: &Original) -> Option<Self> {
        let (root, grammar) = (original.source.root(), original.grammar);
        let edits = if grammar.is_native() { native::edits(root) } else { edits(root, grammar, 0) };
        (!edits.is_empty()).then(|| {
            let text = original.with_driver(&original.source.edited(edits), &DRIVERS);
            let may_cut_a_fraction = grammar.is_typed() && root.all(BINARIES).any(wants_fraction);
            Self { copy: original.rewritten(text), may_cut_a_fraction, program: OnceLock::new() }
        })
    }

    /// Whether the file divides whole numbers where it seems to want a fraction. That can lose a
    /// number however small the input is.
    pub fn may_cut_a_fraction(&self) -> bool {
        self.may_cut_a_fraction
    }

    /// The program, unless the rewritten file cannot be built.
    pub fn program(&self) -> Option<&Program> {
        self.program.get_or_init(|| self.copy.build(self.copy.text()).ok().flatten()).as_ref()
    }

    /// The first number that a run of it lost.
    pub fn loss(run: &Run) -> Option<Loss> {
        let found = regex!(r"(?m)^banrye_lost (\d+) (\w+) (\S+ . \S+) (\S+) (\S+)$")
            .captures(&run.errors)?;
        let kind = match &found[2] {
            "integer" => LossKind::Int,
            "long" => LossKind::Long,
            "float" => LossKind::Float,
            _ => LossKind::Fraction,
        };
        let [operation, exact, kept] = [3, 4, 5].map(|group| found[group].to_owned());
        Some(Loss { line: found[1].parse().ok()?, kind, operation, exact, kept })
    }
}

/// The edits within a node, in the order of the text. Every line stays where it was.
fn edits(node: Syntax, grammar: Grammar, depth: usize) -> Vec<Edit> {
    let is_constant = node.is(CONSTANT)
        || node.kind() == "property_declaration" && node.text().contains("const val");
    if depth == DEEPEST || is_constant {
        return Vec::new();
    }
    let inner = |part: Syntax| edits(part, grammar, depth + 1);
    let Some((method, [left, sign, right])) = operation(node, grammar) else {
        return node.children().into_iter().flat_map(inner).collect();
    };
    // On the JVM the driver reads the line from the stack.
    let line = if grammar.is_typed() { String::new() } else { format!("{}, ", node.line()) };
    let open = |at: Syntax, call: String| vec![Edit::insert(at.range().start, call)];
    let close = |at: Syntax| vec![Edit::insert(at.range().end, ")".into())];
    match (node.is(BINARIES), grammar) {
        // Any class may have a `+` there, so it stays, and an `Int` or a `Long` before it is wrapped.
        (true, Grammar::Kotlin) => {
            [open(left, "BanryeExact.of(".into()), inner(left), close(left), inner(right)].concat()
        }
        (true, _) => {
            let space = if grammar == Grammar::Python { "" } else { " " };
            let (call, comma) = (
                format!("{space}BanryeExact.{method}({line}"),
                vec![Edit(sign.range(), ",".into())],
            );
            [open(left, call), inner(left), comma, inner(right), close(right)].concat()
        }
        // It stays `+=`, which may hide a cast, and the call hands its right side on.
        (false, _) => {
            let call = format!("BanryeExact.{method}By({line}{}, ", left.text());
            [open(right, call), inner(right), close(right)].concat()
        }
    }
}

/// The method that does what the node does, and its two sides round its sign.
fn operation(node: Syntax<'_>, grammar: Grammar) -> Option<(&'static str, [Syntax<'_>; 3])> {
    let (left, sign, right) = (node.field("left")?, node.field("operator")?, node.field("right")?);
    let method = match (sign.text().trim_end_matches('='), grammar) {
        ("/", Grammar::Python) => "divide",
        ("/", Grammar::Java) if wants_fraction(node) => "divide",
        (_, Grammar::Python) => return None,
        ("+", _) => "add",
        ("-", _) => "subtract",
        ("*", _) => "multiply",
        _ => return None,
    };
    let is_safe = match node.is(BINARIES) {
        // A constant may be narrowed, as in `char c = 'a' + 1`, and the result of a call may not.
        true => node.names().next().is_some(),
        false => left.is_repeatable() && !left.text().contains('\n'),
    };
    is_safe.then_some((method, [left, sign, right]))
}

/// Whether it is a division whose result is then rounded, or kept as a `double`.
pub(crate) fn wants_fraction(node: Syntax) -> bool {
    let owner = node.ancestors().nth(1).filter(|_| node.is(BINARIES) && node.operator() == "/");
    owner.is_some_and(|owner| {
        owner.callee().is_some_and(|call| ["ceil", "round"].contains(&call.text()))
            || node.is_field(&["value"]) && owner.text_of("type") == "double"
    })
}
