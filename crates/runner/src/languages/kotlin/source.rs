//! Reading Kotlin.

use banrye_core::{Parameter, Type};

use crate::Declaration;
use crate::declaration::type_named;
use banrye_syntax::Syntax;

fn functions<'a>(root: Syntax<'a>, name: &'a str) -> impl Iterator<Item = Syntax<'a>> {
    root.all(&["function_declaration"]).filter(move |function| function.text_of("name") == name)
}

fn type_of(node: Syntax) -> Option<Type> {
    let as_in_java = |name: &str| match name {
        "Int" => Some("int"),
        "IntArray" => Some("int[]"),
        "LongArray" => Some("long[]"),
        "DoubleArray" => Some("double[]"),
        "BooleanArray" => Some("boolean[]"),
        _ => None,
    };
    type_named(node.text(), as_in_java)
}

/// Of several, the one that is a class's own, as the judge's is.
pub(super) fn declaration(root: Syntax) -> Option<Declaration> {
    let is_method =
        |node: &Syntax| node.ancestors().next().is_some_and(|it| it.is(&["class_body"]));
    let solution = functions(root, "solution").min_by_key(|function| !is_method(function))?;
    let parts = solution.children();
    let list = parts.iter().position(|part| part.kind() == "function_value_parameters")?;
    let parameter = |node: Syntax| match node.children()[..] {
        [name, kind] if node.kind() == "parameter" => {
            Some(Parameter { name: name.text().to_owned(), kind: type_of(kind) })
        }
        _ => None,
    };
    let parameters: Vec<_> = parts[list].children().into_iter().filter_map(parameter).collect();
    let result = parts.get(list + 1).filter(|part| part.kind() == "user_type");
    let reads_input = root.mentions(&["readLine", "readln", "readlnOrNull", "`in`"]);
    let has_main =
        functions(root, "main").next().is_some() && (reads_input || parameters.is_empty());
    Some(Declaration { parameters, result: result.copied().and_then(type_of), has_main })
}
