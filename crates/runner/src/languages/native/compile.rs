//! Running the compiler: for the judge's build or the sanitised one, each of which may come from the cache.

use lazy_regex::regex;
use std::ffi::OsString;
use std::fs;
use std::time::Duration;

use crate::build::{Launch, Recipe};
use crate::cache::Entry;
use crate::site::{Compiled, Site, command_line};
use crate::{End, Error, Installed, Setup, Tool, os};

const PROGRAM: &str = "program.exe";
const JUDGES_FLAGS: &str = "-w -DONLINE_JUDGE -DBOJ -idirafter fallback";
const BOUNDS_CHECKS: &str = "-O0 -g1 -fno-omit-frame-pointer -D_GLIBCXX_ASSERTIONS \
    -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST";
/// From the most that a toolchain may have to the least. Passing null with a length of zero, and an
/// array of no elements, are undefined but harmless.
pub(crate) const SANITISERS: [&str; 2] = [
    "-fsanitize=address,undefined -fno-sanitize=nonnull-attribute,vla-bound \
     -fno-sanitize-recover=all -D_GLIBCXX_SANITIZE_VECTOR",
    "-fsanitize=bounds,signed-integer-overflow,integer-divide-by-zero,null \
     -fsanitize-undefined-trap-on-error",
];
const EMPTY_C: &str = "#include <stdio.h>\nint main(void) { return puts(\"\") < 0; }\n";
const EMPTY_CPP: &str = "#include <iostream>\nint main() { std::cout << 0; }\n";

impl Recipe {
    pub(super) fn new(
        tool: &'static Tool,
        compiler: Installed,
        file: String,
        setup: &Setup,
    ) -> Result<Self, Error> {
        let mut flags = Vec::new();
        for folder in &setup.include {
            flags.extend(["-I".into(), std::path::absolute(folder)?.into()]);
        }
        let (precompiles, optimisation) = (false, "-O2");
        Ok(Self { tool, compiler, file, flags, precompiles, optimisation }.with(JUDGES_FLAGS))
    }

    /// With more flags, which are parted by spaces.
    pub(super) fn with(&self, flags: &str) -> Self {
        let mut recipe = self.clone();
        recipe.flags.extend(flags.split_whitespace().map(OsString::from));
        recipe
    }

    fn run(&self, site: &Site, last: &[&str]) -> Result<Compiled, Error> {
        let mut arguments = vec![OsString::from(&self.file)];
        arguments.extend(self.flags.iter().cloned().chain(last.iter().map(OsString::from)));
        site.compile(self.tool, &self.compiler.path, &arguments)
    }

    fn link(&self, site: &Site, output: &str, link_flags: &[&str]) -> Result<Compiled, Error> {
        let link =
            |link_flags: &[&str]| self.run(site, &[link_flags, &["-lm", "-o", output]].concat());
        let compiled = match link(link_flags)? {
            // Some systems ship no static libraries, or incomplete ones.
            Err(refusal) if regex!(r"ld returned|linker command failed").is_match(&refusal) => {
                link(&[])?
            }
            compiled => compiled,
        };
        if compiled.is_ok() {
            // The sandbox does not let the linker do this.
            os::make_executable(&site.scratch.path().join(output))?;
        }
        Ok(compiled)
    }

    /// The file to link the fork server from. It is compiled once for each compiler, if it can be kept.
    pub(super) fn fork_server(&self, site: &Site, extension: &str) -> Result<String, Error> {
        let (unit, object) = (format!("banrye_forks.{extension}"), "banrye_forks.o");
        site.write(&unit, super::FORK_SERVER[0])?;
        site.write("banrye_lending.h", super::FORK_SERVER[1])?;
        let Some(cache) = &site.setup.cache else { return Ok(unit) };
        let entry = Entry::new(cache, self.key(&[]).chain(super::FORK_SERVER.map(str::as_bytes)));
        let path = site.scratch.path().join(object);
        if !entry.copy_to(&path) {
            let arguments = ["-w", "-O2", "-c", &unit, "-o", object];
            if site.compile(self.tool, &self.compiler.path, &arguments)?.is_err() {
                return Ok(unit);
            }
            entry.store(&path);
        }
        Ok(object.to_owned())
    }

    /// Whether the site's sanitisers work. One may link and yet not start, as under `ulimit -v`.
    pub(super) fn starts(&self, site: &Site) -> Result<bool, Error> {
        let empty = self.for_empty_program(site, "c", "int main(void) { return 0; }\n")?;
        let (empty, path) = (empty.for_site(site), site.scratch.path().join("empty.exe"));
        let key = empty.key(&empty.flags).chain([empty.file.as_bytes()]);
        let entry = site.setup.cache.as_ref().map(|cache| Entry::new(cache, key));
        if entry.as_ref().is_some_and(|entry| entry.copy_to(&path)) {
            os::make_executable(&path)?;
        } else if empty.link(site, "empty.exe", os::SANITISED_LINK_FLAGS)?.is_ok() {
            entry.iter().for_each(|entry| entry.store(&path));
        } else {
            return Ok(false);
        }
        let ran = site.scratch.run_tool(
            site.command(path),
            Duration::from_secs(5),
            &site.setup.interrupt,
        )?;
        Ok(ran.0 == End::Finished)
    }

    /// With the flags for the kind of build that the site holds.
    fn for_site(&self, site: &Site) -> Self {
        match site.sanitisers {
            Some(sanitisers) => self.with(BOUNDS_CHECKS).with(sanitisers),
            None => self.with(if site.setup.is_draft { "-O0" } else { self.optimisation }),
        }
    }

    /// Builds the program as the judge would, or with the site's sanitisers.
    pub(super) fn build(&self, site: &Site) -> Result<Compiled, Error> {
        let recipe = self.for_site(site);
        let program = site.scratch.path().join(PROGRAM);
        let entry = recipe.cache_entry(site)?;
        if entry.as_ref().is_some_and(|entry| entry.copy_to(&program)) {
            os::make_executable(&program)?;
            return Ok(Ok(String::new()));
        }
        // Another standard is tried only after a refusal, and a draft's time is short.
        let standards = self.flags.iter().filter(|flag| flag.to_string_lossy().starts_with("-std"));
        let is_first = standards.count() == 1 + usize::from(site.setup.newest_standard);
        let is_usual = is_first && !site.setup.is_draft;
        // The sanitisers get a header of their own only once the user has come back.
        let (may_make, link_flags) = match site.sanitisers {
            Some(_) => {
                (self.with(self.optimisation).is_precompiled(site), os::SANITISED_LINK_FLAGS)
            }
            None => (true, os::LINK_FLAGS),
        };
        let compiled =
            recipe.precompiled(site, is_usual && may_make)?.link(site, PROGRAM, link_flags)?;
        if let Some(entry) = entry.filter(|_| compiled.is_ok()) {
            entry.store(&program);
        }
        Ok(compiled)
    }

    /// The preprocessor's output stands for the file and every header that it reads.
    fn cache_entry<'a>(&self, site: &'a Site) -> Result<Option<Entry<'a>>, Error> {
        let Some(folder) = &site.setup.cache else { return Ok(None) };
        // The preprocessor writes out one file at a time.
        let mut alone = self.clone();
        alone.flags.retain(|flag| !flag.to_string_lossy().starts_with("banrye_forks."));
        if site.setup.is_edited || alone.run(site, &["-E", "-o", "preprocessed"])?.is_err() {
            return Ok(None);
        }
        let preprocessed = fs::read(site.scratch.path().join("preprocessed"))?;
        let link_flags = os::LINK_FLAGS.iter().map(|flag| flag.as_bytes());
        let key = self
            .key(&self.flags)
            .chain([&preprocessed[..]])
            .chain(super::FORK_SERVER.map(str::as_bytes))
            .chain(link_flags);
        Ok(Some(Entry::new(folder, key)))
    }

    /// What a cached result depends on besides its source.
    pub(super) fn key<'a>(&'a self, flags: &'a [OsString]) -> impl Iterator<Item = &'a [u8]> {
        let Installed { path, version } = &self.compiler;
        let flags = flags.iter().map(|flag| flag.as_encoded_bytes());
        [path.as_os_str().as_encoded_bytes(), version.as_bytes()].into_iter().chain(flags)
    }

    fn for_empty_program(&self, site: &Site, extension: &str, text: &str) -> Result<Self, Error> {
        let file = format!("empty.{extension}");
        site.write(&file, text)?;
        Ok(Self { file, flags: Vec::new(), precompiles: false, ..self.clone() })
    }
}

pub(super) fn launch(site: &Site) -> Launch {
    let (fresh, forks) = (command_line(site.scratch.path().join(PROGRAM), &[]), os::FORKS);
    let warm = forks.then(|| fresh.clone());
    Launch { forks, ..Launch::new(fresh, warm) }
}

/// How the compiler fares on a program that cannot be at fault.
pub(super) fn empty_program(
    site: &Site,
    recipe: &Recipe,
    extension: &str,
) -> Result<Compiled, Error> {
    let text = if extension == "c" { EMPTY_C } else { EMPTY_CPP };
    recipe.for_empty_program(site, extension, text)?.link(site, "empty.exe", os::LINK_FLAGS)
}
