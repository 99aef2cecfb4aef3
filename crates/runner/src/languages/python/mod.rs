//! Python 3, with CPython or PyPy.

mod fault;
mod source;

use banrye_syntax::Grammar;
use std::path::PathBuf;
use std::sync::OnceLock;

use super::{Language, script};
use crate::build::{Build, Launch, Stop};
use crate::os::{self, Packages};
use crate::site::command_line;
use crate::{Remark, Tool, access};

/// It asks for the version and the path at once, since a launcher is slow to start.
const PROBE: &[&str] =
    &["-Sc", "import sys; print('Python ' + sys.version.split()[0]); print(sys.executable)"];

static INTERPRETER: Tool = Tool {
    commands: os::PYTHON_COMMANDS,
    is_numbered: false,
    probe: PROBE,
    whereabouts: PROBE,
    oldest: "3.8",
    current: "3.10",
    packages: Packages { apt: "python3", brew: "python", winget: "Python.Python.3.13" },
    stated_version: |_| None,
    found: OnceLock::new(),
    launched: OnceLock::new(),
};

static PYPY_INTERPRETER: Tool = Tool {
    commands: &["pypy3", "pypy"],
    is_numbered: false,
    probe: PROBE,
    whereabouts: PROBE,
    oldest: "3.8",
    current: "3.9",
    packages: Packages { apt: "pypy3", brew: "pypy3", winget: "https://pypy.org/download.html" },
    stated_version: |_| None,
    found: OnceLock::new(),
    launched: OnceLock::new(),
};

pub(super) static PYTHON: Language = Language {
    id: "python",
    name: "Python",
    extensions: &["py", "py3", "pyw"],
    tools: &[&INTERPRETER],
    mistaken_for: &[],
    grammar: Grammar::Python,
    is_typical: |node| {
        // A checker reads files, and need not have a function.
        node.kind() == "function_definition"
            || source::reads_input(node)
            || node.text() == "sys.argv"
    },
    declaration: |root| script::declaration(root, source::reads_input, source::annotated),
    time_allowance: (3, 2),
    memory_allowance: (2, 32),
    runtime_mb: 64,
    truth_is_number: true,
    out_of_memory: &["\nMemoryError"],
    cannot_start: &["Fatal Python error: init_"],
    // A fixed hash seed gives sets of strings one order, and so a seed one report.
    environment: &[
        ("PYTHONUTF8", "1"),
        ("PYTHONIOENCODING", "utf-8"),
        ("PYTHONHASHSEED", "0"),
        ("PYTHONDONTWRITEBYTECODE", "1"),
        ("PYTHON_COLORS", "0"),
        ("PYTHONUNBUFFERED", ""),
    ],
    prepare: |build| prepare(build, &INTERPRETER),
    explain: fault::explain,
};

pub(super) static PYPY: Language = Language {
    id: "pypy",
    name: "PyPy",
    tools: &[&PYPY_INTERPRETER],
    // A file is PyPy's only where that is asked for.
    is_typical: |_| false,
    memory_allowance: (2, 128),
    runtime_mb: 128,
    prepare: |build| prepare(build, &PYPY_INTERPRETER),
    ..PYTHON
};

/// With less than this on the main thread, the driver runs the learner's code on another.
const ENOUGH_STACK: u64 = 32 << 20;

/// Where `pip install --user` puts packages.
fn user_packages() -> Vec<PathBuf> {
    let chosen = std::env::var_os("PYTHONUSERBASE").map(PathBuf::from);
    let base = chosen.or_else(|| Some(std::env::home_dir()?.join(".local")));
    let versions = base.iter().flat_map(|base| access::entries(&base.join("lib")));
    versions.map(|version| version.join("site-packages")).collect()
}

fn prepare(build: &mut Build, tool: &'static Tool) -> Result<Launch, Stop> {
    let (site, root, found) = (build.site, build.source.root(), build.tool(tool)?);
    site.scratch.allow(user_packages);
    let mut edits: Vec<_> = source::without_encoding(root).collect();
    if build.is_function() {
        build.require("solution")?;
        let (skips, remarks) =
            script::skip_test_calls(root, site.setup.skip_all_test_calls, ["(", ")"]);
        edits.extend(skips);
        build.remarks.extend(remarks);
    }
    site.write("banrye_driver.py", include_str!("../../../drivers/banrye_driver.py"))?;
    site.write("banrye_sharing.py", include_str!("../../../drivers/banrye_sharing.py"))?;
    let imports = source::imports(root);
    let check = |text: &str| {
        site.write("banrye_source.py", text)?;
        let mut arguments = vec!["banrye_driver.py", "check", "program", "main"];
        arguments.extend(imports.iter().map(|&(_, module)| module));
        site.compile(tool, &found.path, &arguments)
    };
    let printed = match check(&build.source.edited(edits))? {
        Ok(printed) => printed,
        Err(refusal) => return Err(build.blame((tool, &found), refusal, check("")?)),
    };
    let said = |word| printed.lines().filter_map(move |line| line.strip_prefix(word));
    let outside = imports.iter().filter(|(_, module)| said("outside ").any(|name| name == *module));
    build
        .remarks
        .extend(outside.map(|&(line, module)| Remark::OutsideModule(line, module.to_owned())));

    // `py` and pyenv's shims are launchers. Starting the interpreter itself is several times quicker.
    let real = said("interpreter ").map(PathBuf::from).find(|path| path.is_file());
    let interpreter = real.unwrap_or(found.path.clone());
    let stack = if os::main_stack_bytes() < ENOUGH_STACK { "thread" } else { "main" };
    let driver =
        |mode| command_line(&interpreter, &["../../banrye_driver.py", mode, &site.style(), stack]);
    let fresh = if build.is_function() || stack == "thread" {
        driver("once")
    } else {
        command_line(&interpreter, &["../../banrye_source.py"])
    };
    Ok(Launch::new(fresh, Some(driver("serve"))))
}
