//! Reading C and C++.

use std::collections::HashMap;

use banrye_core::{Parameter, Type};

use crate::Declaration;
use crate::declaration::type_named;
use banrye_syntax::Syntax;

const READERS: [&str; 8] =
    ["cin", "scanf", "scanf_s", "getchar", "getchar_unlocked", "gets", "stdin", "read"];

/// A declared name. C spells its type in two parts, one on each side.
pub(super) struct Declared<'a> {
    pub(super) name: &'a str,
    pub(super) base: &'a str,
    /// Its pointers and arrays, from the base outwards, with the size of an array that states one.
    pub(super) levels: Vec<Option<&'a str>>,
}

pub(super) struct Function<'a> {
    pub(super) line: usize,
    pub(super) result: Declared<'a>,
    pub(super) parameters: Vec<Declared<'a>>,
}

impl<'a> Declared<'a> {
    /// Also gives the list of parameters, if it is a function.
    pub(super) fn read(
        base: &'a str,
        declarator: Option<Syntax<'a>>,
    ) -> (Self, Option<Syntax<'a>>) {
        let (mut declared, mut parameters) = (Self { name: "", base, levels: Vec::new() }, None);
        let mut next = declarator;
        while let Some(node) = next {
            next = node.field("declarator");
            match node.kind().trim_start_matches("abstract_") {
                "identifier" | "type_identifier" => declared.name = node.text(),
                "pointer_declarator" => declared.levels.push(None),
                "array_declarator" => declared.levels.push(node.field("size").map(Syntax::text)),
                "function_declarator" => parameters = node.field("parameters"),
                "reference_declarator" | "parenthesized_declarator" => next = node.first_child(),
                _ => {}
            }
        }
        (declared, parameters)
    }

    fn of(node: Syntax<'a>) -> (Self, Option<Syntax<'a>>) {
        Self::read(node.text_of("type"), node.field("declarator"))
    }

    /// How many arrays deep it is. The innermost pointer to `char` is a string.
    pub(super) fn rank(&self) -> usize {
        self.levels.len().saturating_sub(usize::from(self.base == "char"))
    }

    pub(super) fn kind(&self, aliases: &HashMap<&str, &str>) -> Option<Type> {
        let is_text = self.base == "char" && !self.levels.is_empty();
        let base = if is_text { "string" } else { self.base };
        Some(type_named(base, |name| aliases.get(name).copied())?.nested(self.rank()))
    }

    /// Whether it is one of the lengths that follow the array `array` on Programmers.
    fn measures(&self, array: &Self) -> bool {
        let is_named_after =
            self.name.strip_prefix(array.name).is_some_and(|end| end.starts_with('_'));
        self.levels.is_empty() && (self.base == "size_t" || is_named_after)
    }
}

impl<'a> Function<'a> {
    /// Each parameter that is not a length, with the number of lengths that follow it.
    pub(super) fn arguments(&self) -> Vec<(&Declared<'a>, usize)> {
        let mut arguments: Vec<(&Declared, usize)> = Vec::new();
        for parameter in &self.parameters {
            match arguments.last_mut() {
                Some((array, lengths)) if *lengths < array.rank() && parameter.measures(array) => {
                    *lengths += 1
                }
                _ => arguments.push((parameter, 0)),
            }
        }
        arguments
    }
}

/// The free functions of this name that are declared, and then those that are defined.
pub(super) fn functions<'a>(root: Syntax<'a>, name: &str) -> Vec<Function<'a>> {
    let function = |node: Syntax<'a>| {
        let (result, parameters) = Declared::of(node);
        let parameters = parameters.filter(|_| result.name == name)?.children();
        let parameters = parameters.into_iter().filter(|each| each.text() != "void");
        let parameters = parameters.map(|each| Declared::of(each).0).collect();
        Some(Function { line: node.line(), result, parameters })
    };
    root.all(&["declaration"])
        .chain(root.all(&["function_definition"]))
        .filter_map(function)
        .collect()
}

/// What each `typedef`, `using` and `#define` stands for.
pub(super) fn aliases(root: Syntax<'_>) -> HashMap<&str, &str> {
    let fields = |node: Syntax| match node.kind() {
        "type_definition" => Some(["declarator", "type"]),
        "alias_declaration" => Some(["name", "type"]),
        "preproc_def" => Some(["name", "value"]),
        _ => None,
    };
    let alias =
        |node| fields(node).map(|[name, meaning]| (node.text_of(name), node.text_of(meaning)));
    root.walk().filter_map(alias).collect()
}

pub(super) fn declaration(root: Syntax) -> Option<Declaration> {
    let (solution, aliases) = (functions(root, "solution").pop()?, aliases(root));
    let parameter = |(declared, _): (&Declared, usize)| Parameter {
        name: declared.name.to_owned(),
        kind: declared.kind(&aliases),
    };
    let parameters: Vec<_> = solution.arguments().into_iter().map(parameter).collect();
    let has_main = root.mentions(&["main"]) && (reads_input(root) || parameters.is_empty());
    Some(Declaration { parameters, result: solution.result.kind(&aliases), has_main })
}

pub(super) fn reads_input(root: Syntax) -> bool {
    // The grammar leaves a macro's body as text.
    let mut words =
        root.all(&["preproc_arg"]).flat_map(|body| body.text().split([' ', '(', '>', ':']));
    root.mentions(&READERS) || words.any(|word| READERS.contains(&word))
}

pub(super) fn is_only_cpp(node: Syntax) -> bool {
    match node.kind() {
        "system_lib_string" => node.text() == "<bits/stdc++.h>" || !node.text().contains('.'),
        "namespace_identifier" => node.text() == "std",
        kind => kind == "using_declaration",
    }
}
