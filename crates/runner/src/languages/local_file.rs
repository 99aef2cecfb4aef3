//! Finding where a program reads a file of the learner's own machine, in any of the languages.

use crate::Remark;
use banrye_syntax::Source;
use banrye_syntax::Syntax;

const STRINGS: [&str; 3] = ["string", "string_literal", "template_string"];
const READERS: [&str; 8] = [
    "open",
    "fopen",
    "freopen",
    "ifstream",
    "File",
    "FileReader",
    "FileInputStream",
    "readFileSync",
];
/// Names by which a program asks whether it is on the judge.
const QUESTIONS: [&str; 5] = ["ONLINE_JUDGE", "platform", "exists", "existsSync", "isfile"];

/// The first line that names such a file, unless the program asks first where it is.
pub(crate) fn local_file(source: &Source) -> Option<Remark> {
    let root = source.root();
    let asks = root.mentions(&QUESTIONS)
        || root.all(&["#ifdef"]).next().is_some()
        || root.all(&STRINGS).any(|string| unquoted(string) == "ONLINE_JUDGE");
    let looks_like_input =
        |string: Syntax| [".txt", ".in"].iter().any(|end| unquoted(string).ends_with(end));
    let is_local =
        |&string: &Syntax| is_read(string) || looks_like_input(string) && opening(string).is_none();
    let line = root.all(&STRINGS).find(is_local).filter(|_| !asks)?.line();
    Some(Remark::LocalFile(line, source.text.lines().nth(line - 1)?.trim().to_owned()))
}

/// The names of the files that a C or C++ program cannot do without. One that also reads standard
/// input may only be trying a file first, but a `freopen` that fails takes standard input with it.
pub(super) fn files_needed(
    root: Syntax<'_>,
    reads_input: bool,
) -> impl Iterator<Item = Syntax<'_>> {
    let is_needed = move |string: Syntax| match opening(string) {
        Some(("freopen", _)) => true,
        Some(("fopen" | "ifstream", _)) => !reads_input,
        _ => false,
    };
    root.all(&STRINGS).filter(move |&string| is_read(string) && is_needed(string))
}

fn is_read(string: Syntax) -> bool {
    let writes = |mode: &Syntax| mode.is(&STRINGS) && unquoted(*mode).starts_with(['w', 'a']);
    opening(string).is_some_and(|(_, arguments)| !arguments.get(1).is_some_and(writes))
        && !unquoted(string).contains("dev/std")
}

/// The name and the arguments of the call that opens this string, if one does.
fn opening(string: Syntax<'_>) -> Option<(&str, Vec<Syntax<'_>>)> {
    let mut around = string.ancestors();
    let arguments =
        around.next().filter(|list| list.is(&["argument_list", "arguments"]))?.children();
    let call = around.next()?;
    // `ifstream in("a.txt")` names what it calls in the declaration round it.
    let callee =
        call.field("function").or(call.field("type")).or_else(|| around.next()?.field("type"))?;
    let name = callee.names().last()?;
    // In C++, an `ofstream` has an `open` too.
    let is_reader = READERS.contains(&name) && callee.kind() != "field_expression";
    (is_reader && arguments[0].range() == string.range()).then_some((name, arguments))
}

fn unquoted(string: Syntax<'_>) -> &str {
    string.text().trim_matches(['"', '\'', '`'])
}
