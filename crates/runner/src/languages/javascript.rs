//! JavaScript, with `node`. The driver makes every system look like the judge's Linux.

use super::Language;
use crate::build::{Build, Launch, command_line};
use crate::source::Comments;
use crate::tool::Packages;
use crate::{Error, Tool};

static NODE: Tool = Tool {
    commands: &["node", "nodejs"],
    probe: &["--version"],
    packages: Packages { apt: "nodejs", brew: "node", winget: "OpenJS.NodeJS.LTS" },
};

pub(super) static JAVASCRIPT: Language = Language {
    id: "javascript",
    name: "JavaScript",
    extensions: &["js", "cjs", "mjs"],
    tools: &[&NODE],
    mistaken_for: &[],
    resembles: |code| {
        regex!(r"(?m)\brequire\(|\bconsole\.log\b|^(function|const|let) ").is_match(code)
    },
    comments: Comments::Slashes,
    allowance: (3, 2),
    runtime_mb: 128,
    out_of_memory: &[
        "heap out of memory",
        "invalid size error",
        "allocation failed",
        "Fatal JavaScript out of memory",
    ],
    environment: &[],
    prepare,
};

fn prepare(build: &mut Build) -> Result<Launch, Error> {
    let node = build.tool(&NODE)?;
    for export in build.source.top_level(regex!(r"\bexport\s+(default\s+|\{[^}]*\})?")) {
        build.source.erase(export);
    }
    let mut text = String::new();
    if build.parameters().is_some() {
        build.require("solution")?;
        let calls = build.source.erase_test_calls(regex!(r"(?m)^(console\.\w+|solution)[ \t]*\("));
        build.remarks.extend(calls);
        text += "\n;globalThis.banryeSolution = typeof solution === 'function' ? solution : module.exports.solution;";
    }
    // Only a real module can import, and a module cannot be run twice in one process.
    let is_module = !build.source.top_level(regex!(r"\bimport\s*[\s{*]")).is_empty();
    let file = if is_module { "banrye_source.mjs" } else { "banrye_source.cjs" };
    build.write(file, &build.source.text)?;
    build.compile(&node, &["--check", file])?;
    build.write(file, &format!("{}{text}", build.source.text))?;
    build.write("banrye_driver.cjs", include_str!("../../drivers/banrye_driver.cjs"))?;

    let heap = format!("--max-old-space-size={}", build.setup.memory_mb.max(16));
    let driver =
        |mode| command_line(&node, &[&heap, "../../banrye_driver.cjs", build.style(), mode, file]);
    Ok(Launch { fresh: driver("once"), warm: (!is_module).then(|| driver("serve")) })
}
