//! Kotlin, with `kotlinc`. What it builds is run by Java's driver.

mod source;

use banrye_syntax::Grammar;
use lazy_regex::regex;
use std::path::Path;
use std::sync::OnceLock;

use super::Language;
use super::java::{self, JAVA};
use crate::build::{Build, Launch, Stop};
use crate::cache::Entry;
use crate::os::{self, Packages};
use crate::{Error, Remark, Tool, access};

const INSTRUCTIONS: &str = "https://kotlinlang.org/docs/command-line.html";

static COMPILER: Tool = Tool {
    commands: &["kotlinc"],
    is_numbered: false,
    // It takes nearly as long to tell its version as to compile.
    probe: &[],
    whereabouts: &[],
    oldest: "any",
    current: "any",
    packages: Packages { apt: INSTRUCTIONS, brew: "kotlin", winget: INSTRUCTIONS },
    stated_version: |_| None,
    found: OnceLock::new(),
    launched: OnceLock::new(),
};

/// It has few things to do and much code to load, and must keep its files to the build's folder.
const COMPILER_JVM: &str = "-Xmx1g -XX:TieredStopAtLevel=1 -XX:+UseSerialGC -XX:-UsePerfData \
    -Djava.io.tmpdir=. -Dkotlin.colors.enabled=false -Dfile.encoding=UTF-8";

pub(super) static KOTLIN: Language = Language {
    id: "kotlin",
    name: "Kotlin",
    extensions: &["kt"],
    tools: &[&COMPILER, &java::COMPILER, &java::RUNTIME],
    grammar: Grammar::Kotlin,
    is_typical: |node| node.kind() == "function_declaration",
    declaration: source::declaration,
    environment: &[("LC_ALL", os::UTF8_LOCALE), ("JAVA_OPTS", COMPILER_JVM)],
    prepare,
    ..JAVA
};

const FILE: &str = "banrye_source.kt";
/// With Kotlin's library inside it, since every installer keeps that somewhere else.
const JAR: &str = "program.jar";

fn prepare(build: &mut Build) -> Result<Launch, Stop> {
    let (site, root, compiler) = (build.site, build.source.root(), build.tool(&COMPILER)?);
    let is_function = build.is_function();
    build.require(if is_function { "solution" } else { "main" })?;
    build.remarks.extend(root.all(&["package_header"]).map(|it| Remark::Package(it.line())));
    let runtime = java::build_driver(build)?;

    let (path, text) = (&compiler.path, &build.source.text);
    // An upgrade leaves the compiler's path as it was.
    let installed = format!("{path:?} {:?}", path.metadata().and_then(|file| file.modified()).ok());
    let key = [installed.as_bytes(), text.as_bytes()];
    let entry = site.setup.cache.as_deref().map(|folder| Entry::new(folder, key));
    let jar = site.scratch.path().join(JAR);
    if !entry.as_ref().is_some_and(|entry| entry.copy_to(&jar)) {
        site.write(FILE, text)?;
        // Its script runs the Java in `JAVA_HOME`, or else the one on the path.
        let chosen = std::env::var_os("JAVA_HOME").map(|home| Path::new(&home).join("bin/java"));
        site.scratch.allow(|| chosen.iter().flat_map(|java| access::toolchain(java)).collect());
        site.scratch.allow(|| access::command("java"));
        let arguments = [FILE, "-nowarn", "-include-runtime", "-no-reflect", "-d", JAR];
        match site.compile(&COMPILER, path, &arguments)? {
            Ok(_) => {}
            // An empty program would take as long again to show whose fault it is.
            Err(refusal) if regex!(r"banrye_source\.kt:\d+:\d+: error").is_match(&refusal) => {
                return Err(Stop::Refused(refusal));
            }
            Err(output) => return Err(Error::CannotBuild { tool: &COMPILER, output }.into()),
        }
        if let Some(entry) = entry {
            entry.store(&jar);
        }
    }
    Ok(java::launch(site, &runtime, true))
}
