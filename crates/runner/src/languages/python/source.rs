//! Reading Python.

use banrye_core::Type;

use crate::declaration::type_named;
use banrye_syntax::Edit;
use banrye_syntax::Syntax;

pub(super) fn reads_input(node: Syntax) -> bool {
    let first_argument =
        || node.field("arguments").and_then(Syntax::first_child).map_or("", Syntax::text);
    match node.kind() {
        "identifier" => node.text() == "stdin",
        "call" => match node.text_of("function") {
            "input" => true,
            "open" | "os.read" => first_argument() == "0" || first_argument().contains("dev/stdin"),
            _ => false,
        },
        _ => false,
    }
}

/// Python's `int` has no bound, so it is the widest that there is.
pub(super) fn annotated(annotation: Syntax) -> Option<Type> {
    type_named(annotation.text(), |name| (name == "int").then_some("long"))
}

/// The file is saved as UTF-8, whatever encoding it declares.
pub(super) fn without_encoding(root: Syntax) -> impl Iterator<Item = Edit> {
    let comments = root.all(&["comment"]).take_while(|comment| comment.line() <= 2);
    comments.filter(|comment| comment.text().contains("coding")).map(Edit::blank)
}

/// Each package that is imported, once, with its line. One in a `try` has a fallback.
pub(super) fn imports(root: Syntax<'_>) -> Vec<(usize, &str)> {
    let mut imports: Vec<(usize, &str)> = Vec::new();
    for import in root.all(&["import_statement", "import_from_statement"]) {
        if import.ancestors().any(|around| around.kind() == "try_statement") {
            continue;
        }
        let modules =
            import.field("module_name").map_or_else(|| import.children(), |one| vec![one]);
        for package in modules.into_iter().filter_map(|module| module.names().next()) {
            if imports.iter().all(|&(_, known)| known != package) {
                imports.push((import.line(), package));
            }
        }
    }
    imports
}
