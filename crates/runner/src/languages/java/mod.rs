//! Java, with `javac` and `java`. The driver finds the class to call, whatever its name or package.

mod archive;
mod beside;
mod driver;
mod fault;
mod source;

use banrye_syntax::Grammar;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use self::beside::Beside;
use self::driver::Driver;
use super::Language;
use crate::build::{Build, Launch, Stop};
use crate::os::{self, Packages};
use crate::site::{Compiled, Site, command_line};
use crate::{Error, Installed, Remark, Tool, access};

/// Without this the JVM leaves a folder in the system's temporary folder.
const NO_PERF_DATA: &str = "-XX:-UsePerfData";
const FILE: &str = "banrye_source.java";
const JUDGES_RELEASE: &str = "11";

const fn tool(
    commands: &'static [&'static str],
    probe: &'static [&'static str],
    whereabouts: &'static [&'static str],
) -> Tool {
    let packages =
        Packages { apt: "default-jdk", brew: "--cask temurin", winget: "Microsoft.OpenJDK.21" };
    Tool {
        commands,
        is_numbered: false,
        probe,
        whereabouts,
        oldest: "8",
        current: JUDGES_RELEASE,
        packages,
        stated_version: release,
        found: OnceLock::new(),
        launched: OnceLock::new(),
    }
}

/// A kit says its version in a file, which spares the start of a JVM.
fn release(program: &Path) -> Option<String> {
    let program = program.canonicalize().ok()?;
    let text = std::fs::read_to_string(program.ancestors().nth(2)?.join("release")).ok()?;
    let version = text.lines().find_map(|line| line.strip_prefix("JAVA_VERSION="))?;
    Some(format!("{} {}", program.file_stem()?.display(), version.trim().trim_matches('"')))
}

pub(super) static COMPILER: Tool = tool(
    &["javac"],
    &["-J-XX:-UsePerfData", "-version"],
    &["-J-XX:-UsePerfData", "-J-XshowSettings:properties", "-version"],
);
pub(super) static RUNTIME: Tool = tool(
    &["java"],
    &[NO_PERF_DATA, "-version"],
    &[NO_PERF_DATA, "-XshowSettings:properties", "-version"],
);

pub(super) static JAVA: Language = Language {
    id: "java",
    name: "Java",
    extensions: &["java"],
    tools: &[&COMPILER, &RUNTIME],
    mistaken_for: &[],
    grammar: Grammar::Java,
    is_typical: source::is_typical,
    declaration: source::declaration,
    time_allowance: (2, 1),
    memory_allowance: (2, 16),
    runtime_mb: 256,
    truth_is_number: false,
    out_of_memory: &["java.lang.OutOfMemoryError"],
    cannot_start: &[
        "Error occurred during initialization of VM",
        "Could not create the Java Virtual Machine",
        "insufficient memory for the Java Runtime Environment",
    ],
    // The JVM takes the encoding of file names, and so of Korean class names, from the locale.
    environment: &[("LC_ALL", os::UTF8_LOCALE)],
    prepare,
    explain: fault::explain,
};

const QUICK_START: &str =
    "-J-XX:-UsePerfData -J-XX:TieredStopAtLevel=1 -J-XX:+UseSerialGC -proc:none";
/// The choices at one place are one deep expression, which the compiler walks by recursion.
const DRAFTER: &str = "-XX:-UsePerfData -XX:TieredStopAtLevel=1 -XX:+UseSerialGC -Xss64m \
    -cp classes banrye_driver.Drafter";
/// Concatenation by `invokedynamic` is linked anew for every case, which takes milliseconds.
const COMPILER_FLAGS: &str =
    "-encoding UTF-8 -nowarn -XDstringConcat=inline -cp classes -d classes";
const UNVERIFIED: &str =
    "-XX:+UnlockDiagnosticVMOptions -XX:-PrintWarnings -XX:-BytecodeVerificationRemote";
const JUDGES_FLAGS: &str =
    "-XX:+UseSerialGC -Xss512m -Dfile.encoding=UTF-8 -DONLINE_JUDGE=1 -DBOJ=1";
/// The judge's streams are UTF-8 without being told, and its temporary files are not this machine's.
const LOCAL_FLAGS: &str = "-Dstdout.encoding=UTF-8 -Dstderr.encoding=UTF-8 -Djava.io.tmpdir=.";
/// With reserved pages, an overflow of so deep a stack takes gigabytes to report. Java 8 has none.
const PLAIN_OVERFLOW: &str = "-XX:+IgnoreUnrecognizedVMOptions -XX:StackReservedPages=0";

fn prepare(build: &mut Build) -> Result<Launch, Stop> {
    let (site, root, compiler) = (build.site, build.source.root(), build.tool(&COMPILER)?);
    let runtime = runtime(build, &compiler)?;
    let (entry, class) =
        if build.is_function() { ("solution", "Solution") } else { ("main", "Main") };
    build.require(entry)?;
    build.remarks.extend(source::remarks(root, entry, class));
    let driver = Driver::write(site, &compiler)?;
    archive::fetch(site, &compiler, &driver)?;
    site.write(FILE, build.source.edited(source::without_public(root)))?;
    let mut beside = Beside::default();
    let compiled = match site.setup.is_draft {
        true => draft(build, &mut beside)?,
        false => compile_for_judge(build, &compiler, &driver, &mut beside)?,
    };
    build.remarks.extend(beside.files.into_iter().map(Remark::Beside));
    match compiled {
        // Java 25's `IO` keeps a reader of the first case's input.
        Ok(_) => {
            driver.keep();
            Ok(launch(site, &runtime, !root.mentions(&["readln"])))
        }
        Err(refusal) if site.setup.is_draft => Err(Stop::Refused(refusal)),
        Err(refusal) => Err(build.blame(
            (&COMPILER, &compiler),
            refusal,
            compile(site, &compiler, &Driver::files())?,
        )),
    }
}

/// Builds the driver alone, for another language of the JVM, and gives the `java` that runs it.
pub(super) fn build_driver(build: &Build) -> Result<PathBuf, Error> {
    let compiler = build.tool(&COMPILER)?;
    let driver = Driver::write(build.site, &compiler)?;
    if let files @ [_, ..] = &driver.uncompiled()[..] {
        let compiled = compile(build.site, &compiler, files)?;
        compiled.map_err(|output| Error::CannotBuild { tool: &COMPILER, output })?;
        driver.keep();
    }
    runtime(build, &compiler)
}

pub(super) fn launch(site: &Site, runtime: &Path, may_stay_warm: bool) -> Launch {
    let (heap, style) = (site.setup.memory_mb.max(8), site.style());
    let class_path =
        ["../../classes", "../../program.jar"].join(if cfg!(windows) { ";" } else { ":" });
    let line = |extra: &str, mode| {
        let line = format!(
            "{NO_PERF_DATA} {JUDGES_FLAGS} {LOCAL_FLAGS} {PLAIN_OVERFLOW} -Xmx{heap}m {extra} \
             -cp {class_path} banrye_driver.Driver {mode} {style}"
        );
        command_line(runtime, &line.split_whitespace().collect::<Vec<_>>())
    };
    // A check is over before the optimising compiler would pay for its time. A draft is mostly
    // code that never runs, and verifying it for each case would take longer than the case.
    let quick =
        format!("-XX:TieredStopAtLevel=1 {}", if site.setup.is_draft { UNVERIFIED } else { "" });
    let warm = may_stay_warm.then(|| line(&quick, "serve"));
    Launch::new(line("", "once"), warm)
}

/// An older runtime may come first on the path, and could not load this compiler's classes.
fn runtime(build: &Build, compiler: &Installed) -> Result<PathBuf, Error> {
    let real = std::fs::read_link(&compiler.path).and_then(|_| compiler.path.canonicalize());
    let name = format!("java{}", std::env::consts::EXE_SUFFIX);
    let sibling = real.unwrap_or(compiler.path.clone()).with_file_name(name);
    if !sibling.is_file() {
        return Ok(build.tool(&RUNTIME)?.path);
    }
    build.site.scratch.allow(|| access::toolchain(&sibling));
    Ok(sibling)
}

/// Builds for the judge's Java if it can, and otherwise for this one, with a remark.
fn compile_for_judge(
    build: &mut Build,
    compiler: &Installed,
    driver: &Driver,
    beside: &mut Beside,
) -> Result<Compiled, Error> {
    let site = build.site;
    let mut compile_project = |flags: &[&str]| loop {
        let own = flags.iter().chain([&FILE]).map(|word| (*word).to_owned());
        match compile(
            site,
            compiler,
            &Vec::from_iter(own.chain(beside.paths()).chain(driver.uncompiled())),
        )? {
            Err(refusal) if beside.take_missing(site, &refusal)? => {}
            compiled => return Ok::<_, Error>(compiled),
        }
    };
    let mut newer = None;
    if !compiler.is_before("12") {
        match compile_project(&["--release", JUDGES_RELEASE])? {
            Err(refusal) => newer = fault::first_error(&refusal),
            compiled => return Ok(compiled),
        }
    }
    let compiled = compile_project(&[])?;
    let newer = newer.filter(|_| compiled.is_ok());
    build.remarks.extend(newer.map(|(line, words)| Remark::NewerJava(line, words)));
    Ok(compiled)
}

/// Builds with `Drafter`, which leaves out the optional passages that do not compile.
fn draft(build: &Build, beside: &mut Beside) -> Result<Compiled, Error> {
    let (site, runtime) = (build.site, build_driver(build)?);
    loop {
        let own = ["-XX:+IgnoreUnrecognizedVMOptions", UNVERIFIED, DRAFTER, FILE, COMPILER_FLAGS]
            .into_iter()
            .flat_map(str::split_whitespace);
        let own = archive::flags(site).iter().copied().chain(own);
        let arguments = Vec::from_iter(own.map(str::to_owned).chain(beside.paths()));
        match site.compile(&COMPILER, &runtime, &arguments)? {
            Err(refusal) if beside.take_missing(site, &refusal)? => {}
            compiled => return Ok(compiled),
        }
    }
}

fn compile(site: &Site, compiler: &Installed, more: &[String]) -> Result<Compiled, Error> {
    let flags = [QUICK_START, COMPILER_FLAGS].into_iter().flat_map(str::split_whitespace);
    let archived = archive::flags(site).iter().map(|flag| format!("-J{flag}"));
    let arguments = archived.chain(flags.map(str::to_owned)).chain(more.iter().cloned());
    site.compile(&COMPILER, &compiler.path, &Vec::from_iter(arguments))
}
