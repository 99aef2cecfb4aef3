//! Accepting what the judge's GCC accepts, with a newer one or with Clang.

use banrye_core::Type;
use banrye_syntax::Grammar;

use super::Dialect;
use super::source::{Declared, aliases};
use crate::build::{Build, Recipe};
use crate::{Error, Remark};
use banrye_syntax::Syntax;
use banrye_syntax::{Edit, Source};

/// GCC 14 made errors of these warnings.
const OLD_C: &str = "-std=gnu11 -Wno-implicit-function-declaration -Wno-implicit-int \
    -Wno-int-conversion -Wno-incompatible-pointer-types -Wno-return-mismatch \
    -Wno-declaration-missing-parameter-type";
/// Clang makes errors of many of GCC's warnings, and its library drops what C++17 removed.
const AS_GCC: &str = "-Wno-everything -D_LIBCPP_ENABLE_CXX17_REMOVED_RANDOM_SHUFFLE \
    -D_LIBCPP_ENABLE_CXX17_REMOVED_BINDERS -D_LIBCPP_ENABLE_CXX17_REMOVED_UNARY_BINARY_FUNCTION";
/// Older compilers know a standard by its draft's name.
const NEWEST_FIRST: [&str; 4] = ["23", "2b", "20", "2a"];

/// Tries one way after another. Gives the first refusal if none works. The learner's file
/// is saved as `file`, and holds `text`.
pub(super) fn compile(
    build: &mut Build,
    recipe: &Recipe,
    dialect: Dialect,
    (file, text): (&str, String),
) -> Result<Result<(), String>, Error> {
    let (site, is_clang) = (build.site, recipe.compiler.version.contains("clang"));
    let recipe = recipe.with(if is_clang { AS_GCC } else { "" });
    let usual = match dialect {
        Dialect::C => recipe.with(OLD_C),
        Dialect::Cpp => recipe.with("-std=gnu++17"),
    };
    // Of two `-std` flags, the last counts.
    let standard = |recipe: &Recipe, year: &str| recipe.with(&format!("-std=gnu++{year}"));
    if dialect == Dialect::Cpp && site.setup.newest_standard {
        for recipe in NEWEST_FIRST.map(|year| standard(&usual, year)) {
            match recipe.build(site)? {
                Ok(_) => return Ok(Ok(())),
                Err(refusal) if refusal.contains("-std=gnu++") => {}
                Err(_) => break,
            }
        }
    }
    let Err(mut refusal) = usual.build(site)? else { return Ok(Ok(())) };
    if dialect == Dialect::C || site.setup.is_draft {
        return Ok(Err(refusal));
    }

    if refusal.contains("variable-sized object may not be initialized") {
        let source = Source::new(text, Grammar::Cpp);
        site.write(file, source.edited(without_initialised_vlas(source.root())))?;
        let Err(second) = usual.build(site)? else { return Ok(Ok(())) };
        refusal = second;
    }
    // The headers of the judge's library bring others along, which newer ones leave out.
    let mut headers = build.source.root().all(&["system_lib_string"]);
    let wants_all = is_clang || headers.any(|header| header.text() == "<bits/stdc++.h>");
    let lenient = usual.with(if wants_all { "-include banrye_gnu.h" } else { "-include cstdint" });
    let lacks_name = is_clang || refusal.contains("<cstdint>") || refusal.contains("<cassert>");
    // The judges offer several standards, and each refuses some code that another accepts.
    let others = [
        (lacks_name.then(|| lenient.clone()), None),
        (Some(standard(if lacks_name { &lenient } else { &usual }, "2a")), None),
        (refusal.contains("ambiguous").then(|| standard(&usual, "14")), Some(Remark::OnlyCpp14)),
    ];
    for (recipe, remark) in others {
        if let Some(recipe) = recipe
            && recipe.build(site)?.is_ok()
        {
            build.remarks.extend(remark);
            return Ok(Ok(()));
        }
    }
    Ok(Err(refusal))
}

/// GCC lets `int a[n][n] = {0};` initialise an array of variable length. This declares each local
/// array of numbers bare, and fills it afterwards on the same line.
fn without_initialised_vlas(root: Syntax) -> Vec<Edit> {
    let (aliases, mut edits) = (aliases(root), Vec::new());
    let in_block = |node: &Syntax| {
        node.ancestors()
            .next()
            .is_some_and(|around| around.is(&["compound_statement", "case_statement"]))
    };
    let is_plain = |node: &Syntax| {
        !node
            .children()
            .iter()
            .any(|child| child.is(&["storage_class_specifier", "type_qualifier"]))
    };
    for declaration in root.all(&["declaration"]).filter(in_block).filter(is_plain) {
        for initialised in declaration.children() {
            let declarator = initialised.field("declarator");
            let (array, _) = Declared::read(declaration.text_of("type"), declarator);
            let is_variable =
                |size: &Option<&str>| size.is_some_and(|size| size.parse::<u64>().is_err());
            let holds_numbers = array.base == "char"
                || array.kind(&aliases).is_some_and(|kind| {
                    kind.innermost() != (&Type::String, array.rank())
                        && kind.innermost().1 == array.rank()
                });
            if let Some((declarator, list)) = declarator.zip(initialised.field("value"))
                && list.kind() == "initializer_list"
                && holds_numbers
                && array.levels.iter().all(Option::is_some)
                && array.levels.iter().any(is_variable)
                && let Some(assignments) = assignments(array.name, array.levels.len(), list)
            {
                let (name, kept) = (array.name, declarator.text().replace('\n', " "));
                edits.push(Edit::hollow(initialised, &kept, ""));
                let fill = format!(" __builtin_memset({name}, 0, sizeof {name});{assignments}");
                edits.push(Edit::insert(declaration.range().end, fill));
            }
        }
    }
    edits
}

/// Statements that put a list's values in place. `None` if braces are left out after the first.
fn assignments(place: &str, rank: usize, value: Syntax) -> Option<String> {
    if value.kind() != "initializer_list" || rank == 0 {
        return Some(format!(
            " {place}{} = {};",
            "[0]".repeat(rank),
            value.text().replace('\n', " ")
        ));
    }
    let assign = |(index, element): (usize, Syntax)| match element.kind() {
        _ if element.text() == "0" => Some(String::new()),
        kind if kind != "initializer_list" && rank > 1 && index > 0 => None,
        _ => assignments(&format!("{place}[{index}]"), rank - 1, element),
    };
    value.children().into_iter().enumerate().map(assign).collect()
}
