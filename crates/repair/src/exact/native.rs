//! In C and C++ the sanitisers see an overflow, and these edits see a fraction or a digit that is lost.
//! An operation stays as it is, and the driver holds its value against the true one.

use banrye_syntax::kinds::*;
use banrye_syntax::{Edit, Syntax};

use super::wants_fraction;

/// What stands in these must stay a constant.
const CONSTANT: &[&str] = &["array_declarator", "template_argument_list", "enumerator"];
/// The driver's macro writes an operation out three times, so few may stand in each other.
const DEEPEST: usize = 3;

pub(super) fn edits(root: Syntax) -> Vec<Edit> {
    let is_run = |node: &Syntax| {
        node.ancestors().any(|it| it.is(FUNCTIONS))
            && !node.ancestors().any(|it| it.is(CONSTANT))
            && node.ancestors().filter(|&it| operation(it).is_some()).count() < DEEPEST
    };
    let wrapped = |(node, (left, sign, right)): (Syntax, (Syntax, &str, Syntax))| {
        let [left, right] = [left, right].map(|side| uncast(side).text());
        let call = format!("banrye_exact({}, ({left}), '{sign}', ({right}), ", node.line());
        [Edit::insert(node.range().start, call), Edit::insert(node.range().end, ")".into())]
    };
    let found = root.walk().filter_map(|node| Some((node, operation(node)?)));
    found.filter(|(node, _)| is_run(node)).flat_map(wrapped).collect()
}

/// The two sides and the sign of a `pow`, or of a product or a quotient that has to do with floating point.
fn operation(node: Syntax<'_>) -> Option<(Syntax<'_>, &str, Syntax<'_>)> {
    let is_power = node.callee().is_some_and(|it| it.text() == "pow");
    let (sides, sign) = match node.operator() {
        _ if is_power => (node.field("arguments")?.children(), "^"),
        sign @ ("*" | "/") if node.is(BINARIES) => (node.children(), sign),
        _ => return None,
    };
    let [left, right] = sides[..] else { return None };
    let is_real = |side: Syntax| {
        uncast(side).range() != side.range() || side.is(NUMBERS) && side.text().contains(['.', 'e'])
    };
    let is_wanted = is_power || is_real(left) || is_real(right) || wants_fraction(node);
    let is_safe = left.is_repeatable() && right.is_repeatable() && !node.text().contains('\n');
    (is_wanted && is_safe).then_some((left, sign, right))
}

/// A value as it is before a cast rounds it.
fn uncast(side: Syntax) -> Syntax {
    let is_cast =
        side.kind() == "cast_expression" && ["double", "float"].contains(&side.text_of("type"));
    side.field("value").filter(|_| is_cast).unwrap_or(side)
}
