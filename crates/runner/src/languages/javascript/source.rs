//! Reading JavaScript.

use crate::Remark;
use banrye_syntax::Edit;
use banrye_syntax::Syntax;

const NODES_OWN: &str = "assert async_hooks buffer child_process cluster console constants crypto \
    dgram diagnostics_channel dns domain events fs http http2 https inspector module net os path \
    perf_hooks process punycode querystring readline repl stream string_decoder sys timers tls \
    trace_events tty url util v8 vm wasi worker_threads zlib";

pub(super) fn reads_input(node: Syntax) -> bool {
    node.kind().ends_with("identifier")
        && ["readFileSync", "readSync", "stdin"].contains(&node.text())
}

/// The driver takes `solution` from the file's own scope, and a script may not export.
pub(super) fn without_exports(root: Syntax) -> Vec<Edit> {
    let exports = root.children().into_iter().filter(|child| child.kind() == "export_statement");
    let blank = |export: Syntax| match export.field("declaration").or(export.field("value")) {
        Some(kept) => Edit::blank_until(export, kept.range().start),
        None => Edit::blank(export),
    };
    exports.map(blank).collect()
}

pub(super) fn outside_modules(root: Syntax) -> impl Iterator<Item = Remark> {
    root.walk().filter_map(|node| {
        let string = match node.kind() {
            "import_statement" => node.field("source"),
            _ if node.text_of("function") == "require" => node.field("arguments")?.first_child(),
            _ => None,
        };
        let name = string.filter(|string| string.kind() == "string")?.first_child()?.text();
        let package = name.split('/').next()?;
        let is_own = name.starts_with("node:") || NODES_OWN.split(' ').any(|own| own == package);
        (!is_own).then(|| Remark::OutsideModule(node.line(), name.to_owned()))
    })
}
