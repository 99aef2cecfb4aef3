//! What C and C++ share: the compiler's flags, and a driver that includes the learner's file.

use std::path::Path;

use crate::build::{Build, Launch, command_line};
use crate::tool::Packages;
use crate::{Error, Remark, os};

pub(super) const PACKAGES: Packages =
    Packages { apt: "g++", brew: "gcc", winget: "BrechtSanders.WinLibs.POSIX.UCRT" };

const FLAGS: [&str; 7] = ["-O2", "-w", "-DONLINE_JUDGE", "-DBOJ", "-lm", "-o", "program.exe"];

/// Saves the file, with a driver if it is a function, and gives the name to compile. The driver
/// runs `call`, which reads the arguments and sets `banrye_answer`.
pub(super) fn lay_out(
    build: &mut Build,
    extension: &str,
    driver: &str,
    call: Option<String>,
) -> Result<String, Error> {
    let source = format!("banrye_source.{extension}");
    build.write(&source, &format!("{}\n", build.source.text))?;
    let Some(call) = call else { return build.require("main").map(|()| source) };
    build.require("solution")?;
    let main = build.source.top_level(regex!(r"\b(int|void|signed)\s+main\b")).pop();
    build.remarks.extend(main.map(|main| Remark::LeftoverMain(build.source.line_at(main.start))));
    build.write("banrye_driver.h", include_str!("../../drivers/banrye_driver.h"))?;
    build.write("banrye_driver.inc", &call)?;
    let name = format!("banrye_driver.{extension}");
    build.write(&name, driver).map(|()| name)
}

pub(super) fn compile(
    build: &Build,
    compiler: &Path,
    file: &str,
    flags: &[&str],
) -> Result<Launch, Error> {
    let compile =
        |link_flags| build.compile(compiler, &[&[file], flags, &FLAGS, link_flags].concat());
    match compile(os::LINK_FLAGS) {
        // Some systems ship no static libraries.
        Err(Error::Compile { output, .. }) if output.contains("cannot find -l") => compile(&[]),
        compiled => compiled,
    }?;
    Ok(Launch { fresh: command_line(build.folder.join("program.exe"), &[]), warm: None })
}
