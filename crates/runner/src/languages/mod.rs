//! The languages, as data. Each has one folder here and one entry in [`LANGUAGES`].

mod helping;
mod java;
mod javascript;
mod kotlin;
mod local_file;
mod native;
mod other;
mod python;
mod script;

use banrye_syntax::Grammar;
use lazy_regex::regex;
use std::path::Path;
use std::time::Duration;

use banrye_core::text::decode_lines;

pub(crate) use self::local_file::local_file;
pub(crate) use self::native::SANITISERS;
use crate::build::{Build, Launch, Stop};
use crate::{Declaration, Fault, Remark, Runtime, Tool};
use banrye_syntax::Source;
use banrye_syntax::Syntax;

/// Every language. Where a file could be in several, the earlier one wins.
pub static LANGUAGES: &[&Language] = &[
    &java::JAVA,
    &native::CPP,
    &native::C,
    &javascript::JAVASCRIPT,
    &python::PYTHON,
    &python::PYPY,
    &kotlin::KOTLIN,
];

/// A language that learners write in.
#[derive(Debug)]
pub struct Language {
    /// Its name in JSON.
    pub id: &'static str,
    /// Its name for people.
    pub name: &'static str,
    /// Its file extensions, the usual one first.
    pub extensions: &'static [&'static str],
    /// What must be installed.
    pub tools: &'static [&'static Tool],
    /// Extensions of other languages under which it is often saved.
    pub(crate) mistaken_for: &'static [&'static str],
    /// How its source is read.
    pub grammar: Grammar,
    /// Whether a node is typical of this language.
    pub(crate) is_typical: fn(Syntax) -> bool,
    pub(crate) declaration: fn(Syntax) -> Option<Declaration>,
    /// The time limit is multiplied by the first, and the second is added in seconds.
    pub(crate) time_allowance: (u32, u64),
    /// The memory limit is multiplied by the first, and the second is added in MiB.
    pub(crate) memory_allowance: (u64, u64),
    /// Memory that the runtime may take beyond the limit.
    pub(crate) runtime_mb: u64,
    /// Whether `true` is 1.
    pub(crate) truth_is_number: bool,
    /// Words on standard error that mean a crash was for want of memory.
    pub(crate) out_of_memory: &'static [&'static str],
    /// Words that mean the runtime crashed before the learner's code began.
    pub(crate) cannot_start: &'static [&'static str],
    pub(crate) environment: &'static [(&'static str, &'static str)],
    pub(crate) prepare: fn(&mut Build) -> Result<Launch, Stop>,
    /// Reads a crash's standard error.
    pub(crate) explain: fn(&str) -> Option<Fault>,
}

impl Language {
    /// A problem's time limit with this language's allowance.
    pub fn time_limit(&self, base: Duration) -> Duration {
        base * self.time_allowance.0 + Duration::from_secs(self.time_allowance.1)
    }

    /// A problem's memory limit in MiB with this language's allowance.
    pub fn memory_limit(&self, base_mb: u64) -> u64 {
        base_mb.saturating_mul(self.memory_allowance.0).saturating_add(self.memory_allowance.1)
    }

    /// The language that a file's extension names, in any letter case.
    pub fn of(path: impl AsRef<Path>) -> Option<&'static Self> {
        let extension = extension(path.as_ref())?;
        LANGUAGES.iter().copied().find(|language| language.extensions.contains(&&*extension))
    }

    /// The same for a helping program, which may also be in Rust, Go or C#.
    pub fn of_helper(path: impl AsRef<Path>) -> Option<&'static Self> {
        let extension = extension(path.as_ref())?;
        let mut all = LANGUAGES.iter().chain(&helping::HELPING).copied();
        all.find(|language| language.extensions.contains(&&*extension))
    }

    /// Whether all its tools are installed.
    pub fn is_installed(&self) -> bool {
        self.tools.iter().all(|tool| tool.find().is_some())
    }

    /// The language that [`Program::build`](crate::Program::build) takes a file for: by the
    /// extension, or by the text if there is none or it is `.txt`.
    pub fn detect(name: &str, bytes: &[u8]) -> Option<&'static Self> {
        Self::detect_for(name, bytes, &Runtime::Usual)
    }

    /// As [`Language::detect`], for a file that `runtime` runs.
    pub fn detect_for(name: &str, bytes: &[u8], runtime: &Runtime) -> Option<&'static Self> {
        Self::read_for(name, bytes, runtime).map(|(language, ..)| language)
    }

    pub(crate) fn read_for(
        name: &str,
        bytes: &[u8],
        runtime: &Runtime,
    ) -> Option<(&'static Self, Source, Option<Remark>)> {
        if let Runtime::Command(_) = runtime {
            let unread = Source::new(String::new(), other::OTHER.grammar);
            return Some((&other::OTHER, unread, None));
        } else if *runtime == Runtime::Helper
            && Self::of(name).is_none()
            && let Some(language) = Self::of_helper(name)
        {
            return Some((language, Source::new(decode_lines(bytes), language.grammar), None));
        }
        let (language, source, remark) = Self::read(name, bytes)?;
        let wants_pypy = *runtime == Runtime::PyPy || regex!(r"^#!.*pypy").is_match(&source.text);
        let is_pypy = wants_pypy && language.id == python::PYTHON.id;
        Some((if is_pypy { &python::PYPY } else { language }, source, remark))
    }

    fn read(name: &str, bytes: &[u8]) -> Option<(&'static Self, Source, Option<Remark>)> {
        let text = decode_lines(bytes);
        let extension = extension(name.as_ref()).unwrap_or("txt".to_owned());
        let parse =
            |language: &'static Self| (language, Source::new(text.clone(), language.grammar));
        let is_typical =
            |(language, source): &(&Self, Source)| source.root().walk().any(language.is_typical);
        let all = || LANGUAGES.iter().copied();

        let disguises = all().filter(|language| language.mistaken_for.contains(&&*extension));
        if let Some((language, source)) = disguises.map(parse).find(is_typical) {
            return Some((language, source, Some(Remark::WrongExtension)));
        }
        let errors = |(_, source): &(&Self, Source)| {
            source.root().walk().filter(|node| node.has_error()).count()
        };
        let (language, source) = match Self::of(name) {
            Some(named) => parse(named),
            None if extension == "txt" => all().map(parse).filter(is_typical).min_by_key(errors)?,
            None => return None,
        };
        Some((language, source, None))
    }
}

fn extension(path: &Path) -> Option<String> {
    Some(path.extension()?.to_string_lossy().trim().to_lowercase())
}

/// The `solution` of the file called `name`. `None` if it has none, or its language is unknown.
///
/// ```
/// let found = banrye_runner::declaration("a.c", b"int solution(int a[], size_t a_len);").unwrap();
/// assert_eq!(found.parameters[0].kind.as_ref().unwrap().to_string(), "int[]");
/// ```
pub fn declaration(name: &str, bytes: &[u8]) -> Option<Declaration> {
    let (language, source, _) = Language::read(name, bytes)?;
    (language.declaration)(source.root())
}
