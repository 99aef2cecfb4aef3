//! JavaScript, with `node`. The driver makes every system look like the judge's Linux.

mod fault;
mod source;

use banrye_syntax::Grammar;
use std::sync::OnceLock;

use super::{Language, script};
use crate::Tool;
use crate::build::{Build, Launch, Stop};
use crate::os::{self, Packages};
use crate::site::command_line;

static NODE: Tool = Tool {
    commands: &["node", "nodejs"],
    is_numbered: false,
    probe: &["--version"],
    whereabouts: &["-p", "process.execPath"],
    oldest: "12.17",
    current: "16",
    packages: Packages { apt: "nodejs", brew: "node", winget: "OpenJS.NodeJS.LTS" },
    stated_version: |_| None,
    found: OnceLock::new(),
    launched: OnceLock::new(),
};

pub(super) static JAVASCRIPT: Language = Language {
    id: "javascript",
    name: "JavaScript",
    extensions: &["js", "cjs", "mjs"],
    tools: &[&NODE],
    mistaken_for: &[],
    grammar: Grammar::JavaScript,
    is_typical: |node| {
        node.is(&["function_declaration", "lexical_declaration"])
            || ["require", "console.log"].contains(&node.text_of("function"))
    },
    declaration: |root| script::declaration(root, source::reads_input, |_| None),
    time_allowance: (3, 2),
    memory_allowance: (2, 0),
    runtime_mb: 128,
    truth_is_number: false,
    out_of_memory: &[
        "heap out of memory",
        "invalid size error",
        "allocation failed",
        "Fatal JavaScript out of memory",
    ],
    cannot_start: &["Failed to reserve virtual memory"],
    // The judge has no options of the user's, and loading certificates can take a second.
    environment: &[("NODE_OPTIONS", ""), ("NODE_EXTRA_CA_CERTS", "")],
    prepare,
    explain: fault::explain,
};

/// Baekjoon's `--stack-size`, in KiB.
const JUDGES_STACK: u64 = 64 << 10;
/// Node's own frames lie beyond the stack that it is told of.
const SPARE_STACK: u64 = 2 << 10;
const EXPOSE_SOLUTION: &str = "\n;globalThis.banryeSolution = typeof solution === 'function' ? solution : module.exports.solution;";

fn prepare(build: &mut Build) -> Result<Launch, Stop> {
    let (site, root, node) = (build.site, build.source.root(), build.tool(&NODE)?);
    let mut edits = source::without_exports(root);
    if build.is_function() {
        build.require("solution")?;
        let (skips, remarks) =
            script::skip_test_calls(root, site.setup.skip_all_test_calls, [";", ""]);
        edits.splice(0..0, skips);
        build.remarks.extend(remarks);
    }
    build.remarks.extend(source::outside_modules(root));
    // Only a real module can import, and a module cannot be run twice in one process.
    let is_module = root.children().iter().any(|statement| statement.kind() == "import_statement");
    let file = if is_module { "banrye_source.mjs" } else { "banrye_source.cjs" };
    let check = |text: &str| {
        site.write(file, text)?;
        site.compile(&NODE, &node.path, &["--check", file])
    };
    let text = build.source.edited(edits);
    if let Err(refusal) = check(&text)? {
        return Err(build.blame((&NODE, &node), refusal, check("")?));
    }
    site.write(file, text + if build.is_function() { EXPOSE_SOLUTION } else { "" })?;
    site.write("banrye_driver.cjs", include_str!("../../../drivers/banrye_driver.cjs"))?;
    site.write("banrye_sharing.cjs", include_str!("../../../drivers/banrye_sharing.cjs"))?;

    let heap = format!("--max-old-space-size={}", site.setup.memory_mb.max(16));
    let room = (os::main_stack_bytes() >> 10).saturating_sub(SPARE_STACK).min(JUDGES_STACK);
    let size = format!("--stack-size={room}");
    let (flags, stack): (&[&str], _) =
        if room < JUDGES_STACK / 2 { (&[&heap], "thread") } else { (&[&heap, &size], "main") };
    let driver = |mode| {
        let driver = ["../../banrye_driver.cjs", mode, &site.style(), stack, file];
        command_line(&node.path, &[flags, &driver].concat())
    };
    Ok(Launch::new(driver("once"), (!is_module).then(|| driver("serve"))))
}
