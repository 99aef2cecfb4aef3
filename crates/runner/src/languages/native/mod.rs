//! C and C++, with GCC or Clang. A function's driver includes the learner's file.

mod beside;
mod call;
mod compile;
mod fault;
mod leniency;
mod precompiled;
mod source;

use banrye_syntax::Grammar;
use lazy_regex::regex;
use std::sync::OnceLock;

pub(crate) use self::compile::SANITISERS;
use super::Language;
use super::local_file::files_needed;
use crate::build::{Build, Launch, Recipe, Stop};
use crate::os::{self, Packages};
use crate::{Remark, Tool, access};
use banrye_syntax::Edit;
use banrye_syntax::Syntax;

const fn tool(commands: &'static [&'static str]) -> Tool {
    let packages = Packages { apt: "g++", brew: "gcc", winget: "BrechtSanders.WinLibs.POSIX.UCRT" };
    Tool {
        commands,
        is_numbered: true,
        probe: &["--version"],
        whereabouts: &[],
        oldest: "5",
        current: "8",
        packages,
        stated_version: |_| None,
        found: OnceLock::new(),
        launched: OnceLock::new(),
    }
}

static GCC: Tool = tool(&["gcc", "clang"]);
static GXX: Tool = tool(&["g++", "clang++"]);

/// Leaks and a mismatched `delete` harm no answer. An abort or a trap gets a stack trace too.
const ASAN_OPTIONS: &str = "detect_leaks=0:alloc_dealloc_mismatch=0:new_delete_type_mismatch=0:\
    handle_abort=1:handle_sigill=1:handle_sigtrap=1:abort_on_error=0:allocator_may_return_null=1:\
    quarantine_size_mb=64:verify_asan_link_order=0:allow_addr2line=1:print_legend=0:color=never";

pub(super) static C: Language = Language {
    id: "c",
    name: "C",
    extensions: &["c"],
    tools: &[&GCC],
    mistaken_for: &[],
    grammar: Grammar::C,
    is_typical: |node| node.kind() == "preproc_include",
    declaration: source::declaration,
    time_allowance: (1, 0),
    memory_allowance: (1, 0),
    runtime_mb: 0,
    truth_is_number: true,
    out_of_memory: &["std::bad_alloc"],
    cannot_start: &[
        "error while loading shared libraries",
        "ReserveShadowMemoryRange failed",
        "Shadow memory range interleaves",
    ],
    environment: &[
        ("ASAN_OPTIONS", ASAN_OPTIONS),
        ("UBSAN_OPTIONS", "print_stacktrace=1:print_summary=1:report_error_type=1:color=never"),
        // Some systems put ccache in the compiler's place, and it writes outside the sandbox.
        ("CCACHE_DISABLE", "1"),
        // The compiler's messages are read, so they must not be translated.
        ("LANGUAGE", "en"),
    ],
    prepare: |build| prepare(build, Dialect::C),
    explain: fault::explain,
};

pub(super) static CPP: Language = Language {
    id: "cpp",
    name: "C++",
    extensions: &["cpp", "cc", "cxx", "c++"],
    tools: &[&GXX],
    mistaken_for: &["c"],
    grammar: Grammar::Cpp,
    is_typical: source::is_only_cpp,
    prepare: |build| prepare(build, Dialect::Cpp),
    ..C
};

#[derive(Clone, Copy, PartialEq)]
enum Dialect {
    C,
    Cpp,
}

/// What a compiler or a sanitiser looks for on the path.
const HELPERS: [&str; 4] = ["as", "ld", "llvm-symbolizer", "addr2line"];
/// Its file, and the header that this includes.
const FORK_SERVER: [&str; 2] = [
    include_str!("../../../drivers/banrye_forks.c"),
    include_str!("../../../drivers/banrye_lending.h"),
];
const HEADERS: [(&str, &str); 4] = [
    ("banrye_driver.h", include_str!("../../../drivers/banrye_driver.h")),
    ("banrye_files.h", include_str!("../../../drivers/banrye_files.h")),
    ("banrye_gnu.h", include_str!("../../../drivers/banrye_gnu.h")),
    ("fallback/bits/stdc++.h", include_str!("../../../drivers/stdc++.h")),
];

fn prepare(build: &mut Build, dialect: Dialect) -> Result<Launch, Stop> {
    let (site, root) = (build.site, build.source.root());
    let (tool, extension, driver) = match dialect {
        Dialect::C => (&GCC, "c", include_str!("../../../drivers/banrye_driver.c")),
        Dialect::Cpp => (&GXX, "cpp", include_str!("../../../drivers/banrye_driver.cpp")),
    };
    let compiler = build.tool(tool)?;
    site.scratch.allow(|| HELPERS.into_iter().flat_map(access::command).collect());
    site.scratch.allow(|| beside::included(site, &build.source.text));
    build.require(if build.is_function() { "solution" } else { "main" })?;
    HEADERS.iter().try_for_each(|(name, text)| site.write(name, text))?;

    let own_file = format!("banrye_source.{extension}");
    let mut recipe = Recipe::new(tool, compiler, own_file.clone(), &site.setup)?;
    if site.sanitisers.is_some() && !recipe.starts(site)? {
        return Err(Stop::Refused(String::new()));
    }
    // On Windows, testlib would otherwise demand a carriage return in each line.
    if build.source.text.contains("testlib.h") || !site.setup.include.is_empty() {
        recipe = recipe.with("-DFOR_LINUX");
    }
    // testlib defines hundreds of functions, and optimising those that nothing calls takes most of
    // a build.
    if build.source.text.contains("\"testlib.h\"") {
        recipe.optimisation = "-Og -fwhole-program";
    }
    let main = source::functions(root, "main").pop();
    let mut reads_expected = false;
    if let Some(signature) = &site.signature {
        build.remarks.extend(main.map(|main| Remark::LeftoverMain(main.line)));
        let call = match dialect {
            Dialect::C => call::in_c(signature, source::functions(root, "solution").pop()),
            Dialect::Cpp => call::in_cpp(signature),
        };
        site.write("banrye_driver.inc", call.code)?;
        (recipe.file, reads_expected) = (format!("banrye_driver.{extension}"), call.reads_expected);
        // GCC takes a precompiled header only as the very first thing.
        let first = if precompiled::is_wanted(root) { precompiled::INCLUDE } else { "" };
        site.write(&recipe.file, [first, driver].concat())?;
    } else {
        let void = main.filter(|main| main.result.base == "void");
        build.remarks.extend(void.map(|main| Remark::VoidMain(main.line)));
    }

    let watch =
        |name: Syntax| Edit(name.range(), format!("banrye_file({}, {})", name.text(), name.line()));
    let watched: Vec<_> = files_needed(root, source::reads_input(root)).map(watch).collect();
    if !watched.is_empty() {
        recipe = recipe.with("-include banrye_files.h");
    }
    let text = build.source.edited(watched) + "\n";
    site.write(&own_file, &text)?;
    if site.setup.unbuffered {
        let unit = format!("banrye_unbuffered.{extension}");
        site.write(&unit, include_str!("../../../drivers/banrye_unbuffered.c"))?;
        recipe = recipe.with(&unit);
    }
    if os::FORKS {
        recipe = recipe.with(&recipe.fork_server(site, extension)?);
    }
    recipe.precompiles = dialect == Dialect::Cpp && precompiled::is_wanted(root);
    let headers = beside::headers(site, root);
    if let Some(folder) = site.setup.folder.as_ref().filter(|_| !headers.is_empty()) {
        recipe.flags.extend(["-iquote".into(), std::path::absolute(folder)?.into()]);
        build.remarks.extend(headers.iter().map(|&name| Remark::Beside(name.to_owned())));
    }
    let mut compiled = leniency::compile(build, &recipe, dialect, (&own_file, text.clone()))?;
    let is_unlinked = |refusal: &String| regex!("ndefined (reference|symbol)").is_match(refusal);
    let companions = headers.iter().filter_map(|name| beside::companion(site, name, extension));
    let (names, paths): (Vec<_>, Vec<_>) = companions.unzip();
    if compiled.as_ref().is_err_and(is_unlinked) && !names.is_empty() {
        // The compiler reads them as if they were included.
        let lines = String::from_iter(names.iter().map(|name| format!("#include \"{name}\"\n")));
        site.scratch.allow(|| beside::included(site, &lines));
        recipe.flags.extend(paths.into_iter().map(Into::into));
        build.remarks.extend(names.into_iter().map(Remark::Beside));
        compiled = leniency::compile(build, &recipe, dialect, (&own_file, text))?;
    }
    match compiled {
        Ok(()) => Ok(Launch { reads_expected, ..compile::launch(site) }),
        Err(refusal) if site.setup.is_draft || site.sanitisers.is_some() => {
            Err(Stop::Refused(refusal))
        }
        Err(refusal) => {
            let empty = compile::empty_program(site, &recipe, extension)?;
            Err(build.blame((tool, &recipe.compiler), refusal, empty))
        }
    }
}
