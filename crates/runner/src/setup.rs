//! What a caller decides about a build.

use std::ffi::OsString;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use banrye_core::Signature;

/// How a learner's code is called.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Style {
    /// It reads standard input and prints the answer.
    Program,
    /// It defines `solution`. A run's input is the arguments as one JSON array without spaces, and
    /// its answer is the result as such JSON. The result keeps its type: text stays quoted and 1.5
    /// stays 1.5. One that JSON cannot hold is written as the language shows it.
    Typed(Signature),
}

impl Style {
    /// The function's types, unless it is a whole program.
    pub(crate) fn signature(&self) -> Option<Signature> {
        match self {
            Self::Program => None,
            Self::Typed(signature) => Some(signature.clone()),
        }
    }
}

/// What runs a file.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Runtime {
    /// The toolchain of its language.
    #[default]
    Usual,
    /// The same, but PyPy for a Python file.
    PyPy,
    /// The usual toolchain, or that of Rust, Go or C#. Those are for a whole program that helps to
    /// judge, since nothing in their files is read or explained.
    Helper,
    /// This program with these arguments, started in the current folder. The file is not looked at,
    /// and the style must be [`Style::Program`].
    Command(Vec<OsString>),
}

/// What a program is built for.
#[derive(Clone, Debug)]
pub struct Setup {
    /// How it is called.
    pub style: Style,
    /// The memory limit in MiB, with [the judge's allowance](crate::Language::memory_limit) already
    /// in it. What a runtime itself takes is allowed on top.
    pub memory_mb: u64,
    /// Once set, every build and run ends promptly with [`Error::Interrupted`](crate::Error).
    pub interrupt: Arc<AtomicBool>,
    /// Whether the compiler and the program get no network, write only in their own folder, and read
    /// only that, the toolchain and the system's folders, where
    /// [the system can see to it](crate::Program::is_confined).
    pub sandbox: bool,
    /// The longest answer in bytes. A longer one ends in [`End::OutputLimit`](crate::End).
    pub output_bytes: u64,
    /// Folders in which C and C++ look for headers.
    pub include: Vec<PathBuf>,
    /// Whether C++ is built to the newest standard that the compiler knows, rather than C++17.
    pub newest_standard: bool,
    /// A folder that keeps built C, C++ and Kotlin programs, and C++'s precompiled header, for next
    /// time. It is made if it is missing, and passed over if it is damaged or read-only.
    pub cache: Option<PathBuf>,
    /// Whether the file changes between builds, so that a C or C++ program is not worth looking up.
    pub is_edited: bool,
    /// Whether every top-level statement that calls `solution` is skipped, with those that use its
    /// result. Otherwise only bare calls, prints and asserts are.
    pub skip_all_test_calls: bool,
    /// What runs it.
    pub runtime: Runtime,
    /// The folder that the file is in. Java classes and C headers that it needs are taken from there,
    /// each with a [`Remark::Beside`](crate::Remark::Beside).
    pub folder: Option<PathBuf>,
    /// Whether C, C++ and Python write each print at once, so that a crash or a hang loses none. It
    /// slows a program that prints much.
    pub unbuffered: bool,
    /// Whether only the speed of the build matters, and not the judge's own flags or versions.
    /// In Java, the lines from one that starts with `/*banrye N*/` to the next such mark are then
    /// optional. They are left out where they do not compile, and from the highest `N` down where the
    /// whole does not.
    pub is_draft: bool,
}

impl Setup {
    /// Whether a program built with it runs in the sandbox.
    pub fn confines(&self) -> bool {
        self.sandbox && crate::os::Sandbox::is_available()
    }

    /// 512 MiB of memory, 1 MiB of answer, no sandbox, no cache, and a flag that nobody sets.
    pub fn new(style: Style) -> Self {
        Self {
            style,
            memory_mb: 512,
            interrupt: Arc::default(),
            sandbox: false,
            is_edited: false,
            output_bytes: 1 << 20,
            include: Vec::new(),
            newest_standard: false,
            cache: None,
            skip_all_test_calls: false,
            runtime: Runtime::Usual,
            folder: None,
            unbuffered: false,
            is_draft: false,
        }
    }
}
