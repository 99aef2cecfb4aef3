//! The real binary, run as a user would run it.

mod any_problem;
mod browser;
mod check;
mod collections;
mod daily;
mod docs;
mod evidence;
mod examples;
mod faults;
mod folders;
mod generate;
mod given;
mod limits;
mod locate;
mod page;
#[cfg(target_os = "linux")]
mod privacy;
mod problems;
mod repairs;
mod replay;
mod run;
mod shapes;
mod solve;
mod testcase_ac;
mod usage;
mod web;
mod why;

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use banrye_engine::Task;
use banrye_problem::ProblemSpec;
use serde_json::Value;
use tempfile::TempDir;

struct Ran {
    code: i32,
    out: String,
    err: String,
}

impl Ran {
    fn json(&self) -> Value {
        serde_json::from_str(&self.out).unwrap_or_else(|_| panic!("{}\n{}", self.out, self.err))
    }
}

fn project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

fn built_in(name: &str) -> Task {
    Task::idle(ProblemSpec::named(name, &|_| {}).unwrap())
}

fn files_in(folder: &Path) -> Vec<PathBuf> {
    let mut paths: Vec<_> =
        std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    paths
}

/// A working folder with a copy of `examples/`, and a temporary folder that can be inspected.
struct Workdir(TempDir);

impl Workdir {
    fn new() -> Self {
        fn copy(from: &Path, to: &Path) {
            if from.is_file() {
                std::fs::copy(from, to).unwrap();
                return;
            }
            std::fs::create_dir(to).unwrap();
            files_in(from).iter().for_each(|path| copy(path, &to.join(path.file_name().unwrap())));
        }
        let dir = Self(tempfile::tempdir().unwrap());
        copy(&project("examples"), &dir.path("examples"));
        std::fs::create_dir(dir.path("임시 tmp")).unwrap();
        dir
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn url(&self, name: &str) -> String {
        format!("file://{}", self.path(name).display())
    }

    fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        std::fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        std::fs::write(self.path(name), bytes).unwrap();
    }

    fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    /// `line` is split as a shell would split it.
    fn command(&self, line: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_banrye"));
        let mut words = shlex::split(line).unwrap();
        // The search for the faulty line takes seconds, so only the tests that ask for it get it.
        if line.starts_with("check") && !line.contains("--locate-time") {
            words.push("--locate-time=0".into());
        }
        command.args(words).current_dir(&self.0);
        command.env("XDG_CACHE_HOME", env!("CARGO_TARGET_TMPDIR"));
        command.env("XDG_DATA_HOME", self.path("data"));
        // No test reaches the network: a local repository stands in for testcase.ac's.
        command.envs([
            ("GIT_CONFIG_COUNT", "1"),
            ("GIT_CONFIG_KEY_0", &format!("url.{}.insteadOf", self.url("upstream"))),
            ("GIT_CONFIG_VALUE_0", "https://github.com/testcase-ac/testcase-ac"),
        ]);
        command.env("LC_ALL", "C").env_remove("LANGUAGE").env("TMPDIR", self.path("임시 tmp"));
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    fn run(&self, line: &str) -> Ran {
        self.feed(line, "")
    }

    fn feed(&self, line: &str, input: impl AsRef<[u8]>) -> Ran {
        let ran = finish(&mut self.command(line), input.as_ref());
        self.assert_tidy();
        ran
    }

    fn assert_tidy(&self) {
        assert_eq!(
            files_in(&self.path("임시 tmp")),
            Vec::<PathBuf>::new(),
            "temporary files are left"
        );
    }
}

fn finish(command: &mut Command, input: &[u8]) -> Ran {
    let mut child = command.spawn().unwrap();
    // A command may refuse its input before it has read it all.
    let _ = child.stdin.take().unwrap().write_all(input);
    let output = child.wait_with_output().unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Ran { code: output.status.code().unwrap(), out, err }
}

#[track_caller]
fn assert_has(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "no {part:?} in:\n{text:.3000}");
    }
}
