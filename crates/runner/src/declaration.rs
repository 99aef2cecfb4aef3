//! What `solution` a file declares, and the types that it names.

use banrye_core::{Parameter, Type};

/// A file's `solution`, as its source states it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Declaration {
    /// Its parameters, without the lengths that follow an array in C.
    pub parameters: Vec<Parameter>,
    /// Its result's type, if the source states one.
    pub result: Option<Type>,
    /// Whether the file is a whole program, to which `solution` is only a helper: it has a `main` or
    /// top-level code, and reads standard input. A `main` that only tries `solution` does not count.
    pub has_main: bool,
}

/// The type that any of the languages means by this name, such as `vector<long long>`,
/// `List<String>` or `list[float]`. `alias` gives what a name of the file's own stands for.
pub(crate) fn type_named<'a>(
    mut name: &'a str,
    alias: impl Fn(&str) -> Option<&'a str>,
) -> Option<Type> {
    let mut rank = 0;
    // Aliases may go round in a circle.
    for _ in 0..32 {
        name = name.trim().trim_start_matches("const ");
        if let Some(meaning) = alias(name) {
            name = meaning;
        } else if let Some(element) = element_of(name) {
            (name, rank) = (element, rank + 1);
        } else {
            return scalar_named(unqualified(name)).map(|scalar| scalar.nested(rank));
        }
    }
    None
}

fn element_of(name: &str) -> Option<&str> {
    const LISTS: &[&str] = &[
        "vector",
        "deque",
        "list",
        "List",
        "ArrayList",
        "LinkedList",
        "Sequence",
        "Array",
        "MutableList",
    ];
    let inside = name.strip_suffix([']', '>'])?.trim_end();
    inside.strip_suffix('[').or_else(|| {
        let (list, element) = inside.split_once(['<', '['])?;
        LISTS.contains(&unqualified(list)).then_some(element)
    })
}

fn unqualified(name: &str) -> &str {
    name.rsplit([':', '.']).next().unwrap_or(name).trim()
}

fn scalar_named(name: &str) -> Option<Type> {
    let has = |words: &[&str]| name.split_whitespace().any(|word| words.contains(&word));
    let scalars: [(&[&str], Type); 5] = [
        (&["double", "float", "Double", "Float"], Type::Double),
        (&["long", "Long", "int64_t", "uint64_t", "size_t"], Type::Long),
        (&["int", "Integer", "short", "signed", "unsigned", "int32_t", "uint32_t"], Type::Int),
        (&["bool", "_Bool", "boolean", "Boolean"], Type::Boolean),
        (&["string", "String", "str"], Type::String),
    ];
    let is_plain = !has(&["char"]) && !name.contains(['<', '>', '[', ']']);
    scalars.into_iter().find(|(words, _)| is_plain && has(words)).map(|(_, scalar)| scalar)
}
