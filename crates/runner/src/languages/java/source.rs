//! Reading Java.

use banrye_core::{Parameter, Type};

use crate::declaration::type_named;
use crate::{Declaration, Remark};
use banrye_syntax::Edit;
use banrye_syntax::Syntax;

const CLASSES: [&str; 4] =
    ["class_declaration", "interface_declaration", "enum_declaration", "record_declaration"];

pub(super) fn is_typical(node: Syntax) -> bool {
    match node.kind() {
        "import_declaration" => node.names().next() == Some("java"),
        "method_declaration" => outermost_class(node).is_some(),
        _ => false,
    }
}

fn methods<'a>(root: Syntax<'a>, name: &str) -> Vec<Syntax<'a>> {
    root.all(&["method_declaration"]).filter(|method| method.text_of("name") == name).collect()
}

fn outermost_class(node: Syntax<'_>) -> Option<Syntax<'_>> {
    node.ancestors().filter(|around| around.is(&CLASSES)).last()
}

pub(super) fn top_level_classes(root: Syntax<'_>) -> Vec<&str> {
    let classes = root.children().into_iter().filter(|child| child.is(&CLASSES));
    classes.map(|class| class.text_of("name")).collect()
}

fn has_modifier(method: Syntax, keyword: &str) -> bool {
    let modifiers = method.first_child().filter(|child| child.kind() == "modifiers");
    modifiers.is_some_and(|modifiers| modifiers.all(&[keyword]).next().is_some())
}

/// The type of a method or a parameter. Brackets may follow its name too.
fn declared_type(node: Syntax) -> Option<Type> {
    if node.kind() == "spread_parameter" {
        let element = node.children().into_iter().find(|child| child.kind() != "modifiers")?;
        return Some(type_named(element.text(), |_| None)?.nested(1));
    }
    let brackets = node.text_of("dimensions").matches('[').count();
    Some(type_named(node.text_of("type"), |_| None)?.nested(brackets))
}

fn parameters(method: Syntax) -> Vec<Parameter> {
    let listed = method.field("parameters").map(Syntax::children).unwrap_or_default();
    let parameter = |node: Syntax| {
        Some(Parameter { name: node.names().last()?.to_owned(), kind: declared_type(node) })
    };
    listed.into_iter().filter_map(parameter).collect()
}

/// Of several, the one that the judge would call.
pub(super) fn declaration(root: Syntax) -> Option<Declaration> {
    let solution = methods(root, "solution").into_iter().rev().max_by_key(|&method| {
        let class = outermost_class(method).map(|class| class.text_of("name"));
        (class == Some("Solution"), has_modifier(method, "public"))
    })?;
    let parameters = parameters(solution);
    let reads_input = root.all(&["field_access"]).any(|access| access.text_of("field") == "in")
        || root.mentions(&["readln"]);
    let has_main = !methods(root, "main").is_empty() && (reads_input || parameters.is_empty());
    Some(Declaration { parameters, result: declared_type(solution), has_main })
}

fn is_startable(main: Syntax) -> bool {
    let in_interface = main.ancestors().next().is_some_and(|body| body.kind() == "interface_body");
    let kinds: Vec<_> = parameters(main).into_iter().map(|parameter| parameter.kind).collect();
    (in_interface || has_modifier(main, "public"))
        && has_modifier(main, "static")
        && main.text_of("type") == "void"
        && kinds == [Some(Type::String.nested(1))]
}

/// What the judge would refuse. It calls `entry` in the class `wanted`.
pub(super) fn remarks(root: Syntax, entry: &str, wanted: &'static str) -> Vec<Remark> {
    let entries = methods(root, entry);
    let owners: Vec<_> = entries
        .iter()
        .filter_map(|&method| Some(outermost_class(method)?.text_of("name")))
        .collect();
    let misnamed = owners.first().filter(|_| !owners.contains(&wanted));
    let cannot_start = entry == "main" && !entries.iter().copied().any(is_startable);
    let remarks = [
        root.all(&["package_declaration"]).next().map(|package| Remark::Package(package.line())),
        misnamed.map(|&found| Remark::ClassName(found.to_owned(), wanted)),
        entries.first().filter(|_| cannot_start).map(|main| Remark::UnstartableMain(main.line())),
    ];
    remarks.into_iter().flatten().collect()
}

/// A class that is not public may live in a file of any name. Counting braces works even where the
/// grammar is older than the file's Java.
pub(super) fn without_public(root: Syntax) -> impl Iterator<Item = Edit> {
    let mut depth = 0;
    root.all(&["{", "}", "public"]).filter_map(move |token| {
        depth += isize::from(token.text() == "{") - isize::from(token.text() == "}");
        (depth == 0 && token.text() == "public").then(|| Edit::blank(token))
    })
}
