//! Java, with `javac` and `java`. The driver finds the class to call, whatever its name or package.

use super::Language;
use crate::build::{Build, Launch, command_line};
use crate::source::Comments;
use crate::tool::Packages;
use crate::{Error, Remark, Tool, os};

const PACKAGES: Packages =
    Packages { apt: "default-jdk", brew: "--cask temurin", winget: "Microsoft.OpenJDK.21" };
/// Without this the JVM leaves a folder in the system's temporary folder.
const NO_PERF_DATA: &str = "-XX:-UsePerfData";

static COMPILER: Tool =
    Tool { commands: &["javac"], probe: &["-J-XX:-UsePerfData", "-version"], packages: PACKAGES };
static RUNTIME: Tool =
    Tool { commands: &["java"], probe: &[NO_PERF_DATA, "-version"], packages: PACKAGES };

pub(super) static JAVA: Language = Language {
    id: "java",
    name: "Java",
    extensions: &["java"],
    tools: &[&COMPILER, &RUNTIME],
    mistaken_for: &[],
    resembles: |code| regex!(r"\bimport\s+java\.|\bpublic\s+(static|int)\s").is_match(code),
    comments: Comments::Slashes,
    allowance: (2, 1),
    runtime_mb: 256,
    out_of_memory: &["java.lang.OutOfMemoryError"],
    // The JVM takes the encoding of file names, and so of Korean class names, from the locale.
    environment: &[("LC_ALL", os::UTF8_LOCALE)],
    prepare,
};

const DRIVER: [(&str, &str); 3] = [
    ("Driver.java", include_str!("../../drivers/banrye_driver/Driver.java")),
    ("Loader.java", include_str!("../../drivers/banrye_driver/Loader.java")),
    ("Arguments.java", include_str!("../../drivers/banrye_driver/Arguments.java")),
];

fn prepare(build: &mut Build) -> Result<Launch, Error> {
    let compiler = build.tool(&COMPILER)?;
    // An older runtime may come first on the path, and could not load this compiler's classes.
    let sibling = std::fs::read_link(&compiler)
        .and_then(|_| compiler.canonicalize())
        .unwrap_or(compiler.clone());
    let sibling = sibling.with_file_name(format!("java{}", std::env::consts::EXE_SUFFIX));
    let runtime = if sibling.is_file() { sibling } else { build.tool(&RUNTIME)? };

    let (entry, class) =
        if build.parameters().is_some() { ("solution", "Solution") } else { ("main", "Main") };
    build.require(entry)?;
    remark_on_names(build, entry, class);
    // A class that is not public may live in a file of any name.
    for public in build.source.top_level(regex!(r"\bpublic\b")) {
        build.source.erase(public);
    }
    build.write("banrye_source.java", &build.source.text)?;
    DRIVER.iter().try_for_each(|(name, text)| build.write(name, text))?;
    std::fs::create_dir(build.folder.join("classes"))?;
    let quick_start =
        ["-J-XX:-UsePerfData", "-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC", "-proc:none"];
    // Concatenation by `invokedynamic` is linked anew for every case, which takes milliseconds.
    let flags = [
        "-encoding",
        "UTF-8",
        "-nowarn",
        "-XDstringConcat=inline",
        "-cp",
        "classes",
        "-d",
        "classes",
    ];
    build.compile(
        &compiler,
        &[&quick_start[..], &flags, &["banrye_source.java"], &DRIVER.map(|(name, _)| name)]
            .concat(),
    )?;

    let heap = format!("-Xmx{}m", build.setup.memory_mb.max(8));
    let flags = [
        NO_PERF_DATA,
        "-XX:+UseSerialGC",
        "-Xss64m",
        &heap,
        "-Dfile.encoding=UTF-8",
        "-DONLINE_JUDGE=1",
        "-DBOJ=1",
    ];
    let line = |extra: &[&str], mode| {
        let driver = ["-cp", "../../classes", "banrye_driver.Driver", build.style(), mode];
        command_line(&runtime, &[&flags, extra, &driver].concat())
    };
    // Classes that live for one case are not worth the optimising compiler's time.
    Ok(Launch { fresh: line(&[], "once"), warm: Some(line(&["-XX:TieredStopAtLevel=1"], "serve")) })
}

fn remark_on_names(build: &mut Build, entry: &str, wanted: &'static str) {
    let source = &build.source;
    let package = source.top_level(regex!(r"\bpackage\s")).pop();
    build.remarks.extend(package.map(|package| Remark::Package(source.line_at(package.start))));

    let classes = source.top_level(regex!(r"\bclass\s+[^\s{<]+"));
    let methods = regex!(r"\b(?:void|int|long|Integer)\s+(\w+)\s*\(").captures_iter(&source.code);
    let owners: Vec<&str> = methods
        .filter_map(|method| method.get(1).filter(|name| name.as_str() == entry))
        .filter_map(|name| classes.iter().rfind(|class| class.start < name.start()))
        .map(|class| source.code[class.start + "class".len()..class.end].trim())
        .collect();
    if let Some(&found) = owners.first().filter(|_| !owners.contains(&wanted)) {
        build.remarks.push(Remark::ClassName(found.to_owned(), wanted));
    }
}
