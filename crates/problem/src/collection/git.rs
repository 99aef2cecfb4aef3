//! Fetching with the user's own `git`: the last commit's trees, and then only the problems' files.

use std::io::{self, BufRead, BufReader, Read, Seek, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use banrye_core::{Error, Message, Result, message};
use itertools::Itertools;
use lazy_regex::{regex_captures, regex_is_match};

use super::{Step, Watcher};
use crate::folder::marks_a_problem;
use crate::source::TESTLIB;

const INTERRUPT_PERIOD: Duration = Duration::from_millis(50);
/// Files come as they were committed, a dead connection ends, and nothing outlives the command.
const SETTINGS: [&str; 7] = [
    "core.autocrlf=false",
    "core.longpaths=true",
    "core.fsmonitor=false",
    "http.lowSpeedLimit=1",
    "http.lowSpeedTime=60",
    "gc.auto=0",
    "maintenance.auto=false",
];
/// These are set within a Git hook, and would turn the commands on the user's own repository.
const INHERITED: [&str; 4] = ["GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_OBJECT_DIRECTORY"];

/// Whether a folder is a repository with no files checked out.
pub(super) fn is_bare(folder: &Path) -> bool {
    folder.join("HEAD").is_file() && folder.join("objects").is_dir()
}

/// Makes a partial clone in an empty folder, and gives its commit, which is empty if it has none.
pub(super) fn clone_trees(source: &str, folder: &Path, watcher: Watcher) -> Result<String> {
    let git = Git { source, folder, watcher, label: message!("progress-connecting") };
    let flags = ["--progress", "--no-local", "--depth=1", "--filter=blob:none", "--no-checkout"];
    git.run(&[&["clone"], &flags[..], &["--", source, "."]].concat(), "")?;
    Ok(git.run(&["rev-list", "--max-count=1", "--all"], "")?.trim().to_owned())
}

/// Checks out the problem folders of such a clone, with `testlib.h` and the files at the top.
pub(super) fn check_out_problems(source: &str, folder: &Path, watcher: Watcher) -> Result<()> {
    let git = Git { source, folder, watcher, label: message!("progress-downloading") };
    let listed = git.run(&["ls-tree", "-r", "-z", "--name-only", "HEAD"], "")?;
    let files = listed.split('\0').filter_map(|path| path.rsplit_once('/'));
    let folders = files.map(|(folder, name)| (folder, name.to_lowercase())).into_group_map();
    let is_needed =
        |names: &[String]| marks_a_problem(names) || names.iter().any(|it| it == TESTLIB);
    let needed = folders.iter().filter(|(_, names)| is_needed(names)).map(|(folder, _)| *folder);
    let is_one_problem = listed.split('\0').any(|path| path == crate::manifest::FILE_NAME);
    if !is_one_problem {
        git.run(&["sparse-checkout", "init", "--cone"], "")?;
        git.run(&["sparse-checkout", "set", "--stdin"], &needed.sorted().join("\n"))?;
    }
    git.run(&["checkout", "--progress", "--force"], "").map(drop)
}

struct Git<'a> {
    source: &'a str,
    folder: &'a Path,
    watcher: Watcher<'a>,
    /// What the progress says.
    label: Message,
}

impl Git<'_> {
    /// What a command prints.
    fn run(&self, arguments: &[&str], input: &str) -> Result<String> {
        (self.watcher.tell)(Step::Doing(self.label.clone(), None));
        let outcome = self.start(arguments, input);
        // Ctrl-C reaches git too.
        self.watcher.may_go_on()?;
        match outcome {
            Ok(Ok(printed)) => Ok(printed),
            Ok(Err(complaint)) => {
                let is_offline = regex_is_match!(
                    "(?i)resolve (host|proxy)|connect|network|timed out|too slow|unable to access",
                    &complaint
                );
                let advice =
                    if is_offline { "collection-offline" } else { "collection-no-repository" };
                let lines =
                    vec![message!("collection-unfetched", source = self.source), message!(advice)];
                Err(Error::Quoting(lines, vec![(message!("collection-git-says"), complaint)]))
            }
            Err(error) if error.kind() == io::ErrorKind::NotFound => Err(Error::Plain(vec![
                message!("collection-no-git"),
                message!("collection-without-git"),
            ])),
            Err(error) => Err(Error::io("io-write", self.folder, &error)),
        }
    }

    /// What a command prints, or else its complaint. It ends early if it is interrupted.
    fn start(
        &self,
        arguments: &[&str],
        input: &str,
    ) -> io::Result<std::result::Result<String, String>> {
        let beside = self.folder.parent().unwrap_or(self.folder);
        let (mut given, mut printed) =
            (tempfile::tempfile_in(beside)?, tempfile::tempfile_in(beside)?);
        given.write_all(input.as_bytes())?;
        given.rewind()?;
        let mut command = Command::new("git");
        command.args(SETTINGS.iter().flat_map(|setting| ["-c", setting])).args(arguments);
        INHERITED.iter().fold(&mut command, Command::env_remove);
        // Its messages are read, and a question for a password would be hidden by the progress bar.
        command.env("LC_ALL", "C").env("GIT_TERMINAL_PROMPT", "0").current_dir(self.folder);
        let mut child =
            command.stdin(given).stdout(printed.try_clone()?).stderr(Stdio::piped()).spawn()?;

        let (sender, lines) = mpsc::channel();
        let errors = BufReader::new(child.stderr.take().expect("it is piped"));
        std::thread::spawn(move || {
            errors.split(b'\r').map_while(io::Result::ok).try_for_each(|it| sender.send(it))
        });
        let mut complaint = Vec::new();
        loop {
            match lines.recv_timeout(INTERRUPT_PERIOD) {
                _ if self.watcher.may_go_on().is_err() => break child.kill()?,
                Ok(bytes) => complaint
                    .extend(String::from_utf8_lossy(&bytes).lines().filter_map(|it| self.hear(it))),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => break,
            }
        }
        if !child.wait()?.success() {
            return Ok(Err(complaint.join("\n")));
        }
        let mut bytes = Vec::new();
        printed.rewind()?;
        printed.read_to_end(&mut bytes)?;
        Ok(Ok(String::from_utf8_lossy(&bytes).into_owned()))
    }

    /// Passes on a line of progress, and gives back any other that is news.
    fn hear(&self, line: &str) -> Option<String> {
        let Some((_, done, total)) = regex_captures!(r"% \((\d+)/(\d+)\)", line) else {
            return (!line.trim().is_empty() && !line.starts_with("Cloning"))
                .then(|| line.to_owned());
        };
        let count = [done.parse().ok()?, total.parse().ok()?];
        (self.watcher.tell)(Step::Doing(self.label.clone(), Some(count)));
        None
    }
}
