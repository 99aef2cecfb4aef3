//! Python 3.

use super::Language;
use crate::build::{Build, Launch, command_line};
use crate::source::Comments;
use crate::tool::Packages;
use crate::{Error, Tool, os};

static INTERPRETER: Tool = Tool {
    commands: os::PYTHON_COMMANDS,
    probe: &[
        "-Sc",
        "import sys; print('Python', sys.version.split()[0]); sys.exit(sys.version_info < (3, 8))",
    ],
    packages: Packages { apt: "python3", brew: "python", winget: "Python.Python.3.13" },
};

pub(super) static PYTHON: Language = Language {
    id: "python",
    name: "Python",
    extensions: &["py", "py3", "pyw"],
    tools: &[&INTERPRETER],
    mistaken_for: &[],
    resembles: |code| {
        regex!(r"(?m)^def \w+\(|\binput\(\)|\bsys\.stdin\b|\bopen\(0\)").is_match(code)
    },
    comments: Comments::Hash,
    allowance: (3, 2),
    runtime_mb: 32,
    out_of_memory: &["\nMemoryError"],
    // A fixed hash seed gives sets of strings one order, and so a seed one report.
    environment: &[
        ("PYTHONUTF8", "1"),
        ("PYTHONIOENCODING", "utf-8"),
        ("PYTHONHASHSEED", "0"),
        ("PYTHONDONTWRITEBYTECODE", "1"),
    ],
    prepare,
};

fn prepare(build: &mut Build) -> Result<Launch, Error> {
    let found = build.tool(&INTERPRETER)?;
    if build.parameters().is_some() {
        build.require("solution")?;
        let calls = build.source.erase_test_calls(regex!(r"(?m)^(print|solution|assert)\b"));
        build.remarks.extend(calls);
    }
    // The file is saved as UTF-8, whatever it declared.
    if let Some(declaration) = regex!(r"\A(?:.*\n)??[ \t]*#(.*coding[:=].*)")
        .captures(&build.source.text)
        .and_then(|found| found.get(1))
    {
        build.source.erase(declaration.range());
    }
    build.write("banrye_source.py", &build.source.text)?;
    build.write("banrye_driver.py", include_str!("../../drivers/banrye_driver.py"))?;
    let printed = build.compile(&found, &["banrye_driver.py", build.style(), "check"])?;

    // `py` and pyenv's shims are launchers. Starting the interpreter itself is several times quicker.
    let real = printed.lines().last().map(std::path::PathBuf::from).filter(|path| path.is_file());
    let interpreter = real.unwrap_or(found);
    let driver =
        |mode| command_line(&interpreter, &["../../banrye_driver.py", build.style(), mode]);
    let fresh = match build.parameters() {
        Some(_) => driver("once"),
        None => command_line(&interpreter, &["../../banrye_source.py"]),
    };
    Ok(Launch { fresh, warm: Some(driver("serve")) })
}
