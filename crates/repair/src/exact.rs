//! A Java program that stops where its arithmetic overflows, as a sanitised C++ program does.
//!
//! Each sum, difference and product becomes a call into `drivers/BanryeExact.java`, whose
//! overloads give every operation the type that it had.

use banrye_syntax::Grammar;
use std::sync::OnceLock;

use banrye_core::text::decode_lines;

use banrye_runner::{Language, Program, Setup};
use banrye_syntax::Syntax;
use banrye_syntax::kinds::*;
use banrye_syntax::{Edit, Source};

/// What stands in these must stay a constant.
const CONSTANT: &[&str] = &["switch_label", "annotation"];
/// Nothing deeper is rewritten, which bounds the recursion.
const DEEPEST: usize = 200;

/// The build of a Java file whose runs end with [`FaultKind::Overflow`](banrye_runner::FaultKind) where a
/// number wraps round. It is made when it is first asked for.
pub struct Exact {
    text: String,
    setup: Setup,
    program: OnceLock<Option<Program>>,
}

impl Exact {
    /// `None` unless the file called `name` is Java.
    pub fn of(name: &str, bytes: &[u8], setup: &Setup) -> Option<Self> {
        let language = Language::detect(name, bytes).filter(|it| it.grammar == Grammar::Java)?;
        let source = Source::new(decode_lines(bytes), language.grammar);
        let exact = include_str!("../drivers/BanryeExact.java");
        let text = format!("{}\n{exact}", source.edited(edits(source.root(), 0)));
        Some(Self { text, setup: setup.clone(), program: OnceLock::new() })
    }

    /// The program, unless the rewritten file cannot be built.
    pub fn program(&self) -> Option<&Program> {
        let build = || Program::build("exact.java", self.text.as_bytes(), &self.setup).ok();
        self.program.get_or_init(build).as_ref()
    }
}

/// The edits within a node, in the order of the text. Every line stays where it was.
fn edits(node: Syntax, depth: usize) -> Vec<Edit> {
    if depth == DEEPEST || node.is(CONSTANT) {
        return Vec::new();
    }
    let inner = |part: Syntax| edits(part, depth + 1);
    let Some((method, [left, sign, right])) = operation(node) else {
        return node.children().into_iter().flat_map(inner).collect();
    };
    let close = Edit::insert(right.range().end, ")".into());
    let opening = match node.is(BINARIES) {
        true => {
            let mut opening =
                vec![Edit::insert(left.range().start, format!(" BanryeExact.{method}("))];
            opening.extend(inner(left));
            opening.push(Edit(sign.range(), ",".into()));
            opening
        }
        // It stays `+=`, which may hide a cast, and the call hands its right side on.
        false => {
            let call = format!(" BanryeExact.{method}Operand({},", left.text());
            vec![Edit::insert(sign.range().end, call)]
        }
    };
    opening.into_iter().chain(inner(right)).chain([close]).collect()
}

/// The method that does what the node does, and its two sides round its sign.
fn operation(node: Syntax<'_>) -> Option<(&'static str, [Syntax<'_>; 3])> {
    let (left, sign, right) = (node.field("left")?, node.field("operator")?, node.field("right")?);
    let method = match sign.text().trim_end_matches('=') {
        "+" => "add",
        "-" => "subtract",
        "*" => "multiply",
        _ => return None,
    };
    let is_safe = match node.is(BINARIES) {
        // A constant may be narrowed, as in `char c = 'a' + 1`, and the result of a call may not.
        true => node.names().next().is_some(),
        false => left.is_repeatable() && !left.text().contains('\n'),
    };
    is_safe.then_some((method, [left, sign, right]))
}
