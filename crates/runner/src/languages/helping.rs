//! Rust, Go and C#, in which some problems have their only right program. A file is built and run
//! as a whole program, and its code is not read.

use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use super::Language;
use super::other::OTHER;
use crate::build::{Build, Launch, Stop};
use crate::cache::Entry;
use crate::os::{self, Packages};
use crate::site::command_line;
use crate::{Error, Installed, Tool, access};

pub(super) static HELPING: [&Language; 3] = [&RUST, &GO, &CSHARP];

const PROGRAM: &str = "program.exe";

const fn tool(
    commands: &'static [&'static str],
    [probe, whereabouts]: [&'static [&'static str]; 2],
    packages: Packages,
) -> Tool {
    Tool {
        commands,
        is_numbered: false,
        probe,
        whereabouts,
        oldest: "any",
        current: "any",
        packages,
        stated_version: |_| None,
        found: OnceLock::new(),
        launched: OnceLock::new(),
    }
}

static RUSTC: Tool = tool(
    &["rustc"],
    [&["--version"], &["--print", "sysroot"]],
    Packages { apt: "https://rustup.rs", brew: "rust", winget: "Rustlang.Rustup" },
);
static GO_TOOL: Tool = tool(
    &["go"],
    [&["version"], &["env", "GOROOT"]],
    Packages { apt: "golang-go", brew: "go", winget: "GoLang.Go" },
);
static DOTNET: Tool = tool(
    &["dotnet"],
    [&["--version"], &[]],
    Packages {
        apt: "https://dotnet.microsoft.com/download",
        brew: "dotnet",
        winget: "Microsoft.DotNet.SDK.8",
    },
);

static RUST: Language = Language {
    id: "rust",
    name: "Rust",
    extensions: &["rs"],
    tools: &[&RUSTC],
    prepare: rust,
    ..OTHER
};

static GO: Language = Language {
    id: "go",
    name: "Go",
    extensions: &["go"],
    tools: &[&GO_TOOL],
    environment: &[("GOENV", "off"), ("GOTOOLCHAIN", "local"), ("CGO_ENABLED", "0")],
    prepare: go,
    ..OTHER
};

static CSHARP: Language = Language {
    id: "csharp",
    name: "C#",
    extensions: &["cs"],
    tools: &[&DOTNET],
    // Left alone, the runtime opens sockets, and reserves more memory and file space than a run may.
    environment: &[
        ("DOTNET_EnableDiagnostics", "0"),
        ("DOTNET_EnableWriteXorExecute", "0"),
        ("DOTNET_GCHeapHardLimit", "0x40000000"),
        ("DOTNET_SYSTEM_GLOBALIZATION_INVARIANT", "1"),
    ],
    prepare: csharp,
    ..OTHER
};

fn rust(build: &mut Build) -> Result<Launch, Stop> {
    let compiler = build.tool(&RUSTC)?;
    build.site.scratch.allow(|| ["cc", "as", "ld"].into_iter().flat_map(access::command).collect());
    let file = "banrye_source.rs";
    let arguments = ["--edition=2021", "-O", "-Awarnings", "-Cstrip=symbols", "-o", PROGRAM, file];
    let program =
        built(build, &compiler, file, || build.site.compile(&RUSTC, &compiler.path, &arguments))?;
    Ok(Launch::new(command_line(program, &[]), None))
}

fn go(build: &mut Build) -> Result<Launch, Stop> {
    let (site, compiler) = (build.site, build.tool(&GO_TOOL)?);
    let root = folder_above(&compiler.path, 2)?;
    site.scratch.allow(|| ["src", "pkg", "VERSION", "go.env"].map(|it| root.join(it)).into());
    let file = "banrye_source.go";
    let program = built(build, &compiler, file, || {
        let mut command = site.command(&compiler.path);
        command.args(["build", "-buildvcs=false", "-o", PROGRAM, file]);
        command.env("GOCACHE", site.scratch.path().join("cache"));
        site.run_compiler(&GO_TOOL, command)
    })?;
    Ok(Launch::new(command_line(program, &[]), None))
}

/// What a project that `dotnet new console` makes has without asking.
const USINGS: &str = "global using System; global using System.Collections.Generic; \
    global using System.IO; global using System.Linq; global using System.Threading; \
    global using System.Threading.Tasks;";
/// Any runtime from .NET 6 on.
const RUNTIME: &str = r#"{"runtimeOptions": {"rollForward": "LatestMajor",
    "framework": {"name": "Microsoft.NETCore.App", "version": "6.0.0"}}}"#;

/// The SDK's compiler is called directly, since `dotnet build` writes to the home folder.
fn csharp(build: &mut Build) -> Result<Launch, Stop> {
    let (site, dotnet) = (build.site, build.tool(&DOTNET)?);
    let root = folder_above(&dotnet.path, 1)?;
    site.scratch.allow(|| ["sdk", "packs"].map(|it| root.join(it)).into());
    let csc = root.join("sdk").join(&dotnet.version).join("Roslyn/bincore/csc.dll");
    let packs = access::entries(&root.join("packs/Microsoft.NETCore.App.Ref"));
    let major = format!("net{}.0", dotnet.version.split('.').next().unwrap_or_default());
    let pack = packs.map(|pack| pack.join("ref").join(&major)).find(|it| it.is_dir());
    let pack = pack.ok_or(Error::MissingTool(&DOTNET))?;
    let libraries = access::entries(&pack).filter(|it| it.extension() == Some("dll".as_ref()));
    let references = String::from_iter(libraries.map(|it| format!("-r:\"{}\"\n", it.display())));
    site.write("references", references)?;
    site.write("usings.cs", USINGS)?;
    site.write("program.runtimeconfig.json", RUNTIME)?;
    let (file, out) = ("banrye_source.cs", format!("-out:{PROGRAM}"));
    let flags = ["-nologo", "-optimize", "-unsafe", "-warn:0", "@references", "usings.cs"];
    let program = built(build, &dotnet, file, || {
        let mut command = site.command(&dotnet.path);
        command.arg(csc).args(flags).args([&out, file]);
        site.run_compiler(&DOTNET, command)
    })?;
    Ok(Launch::new(vec![dotnet.path.into(), program.into()], None))
}

fn folder_above(program: &Path, levels: usize) -> Result<PathBuf, Error> {
    Ok(program.canonicalize()?.ancestors().nth(levels).unwrap_or(program).to_owned())
}

/// The program that `compile` makes of the source, which is saved as `file`, or the one that it made
/// before.
fn built(
    build: &Build,
    compiler: &Installed,
    file: &str,
    compile: impl FnOnce() -> Result<Result<String, String>, Error>,
) -> Result<PathBuf, Stop> {
    let (site, text) = (build.site, &build.source.text);
    let key = [file, &compiler.version, text].map(str::as_bytes);
    let entry = site.setup.cache.as_deref().map(|folder| Entry::new(folder, key));
    let program = site.scratch.path().join(PROGRAM);
    if !entry.as_ref().is_some_and(|entry| entry.copy_to(&program)) {
        site.write(file, text)?;
        compile()?.map_err(Stop::Refused)?;
        entry.iter().for_each(|entry| entry.store(&program));
    }
    os::make_executable(&program)?;
    Ok(program)
}
