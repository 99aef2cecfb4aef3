//! The files that make up a compiler or a runtime, wherever it is installed.
//!
//! The folder above a `bin` is never opened whole: it may be the home folder, or hold credentials as
//! `~/.cargo` does. Only the parts of it that toolchains have are.

use std::env;
use std::path::{Path, PathBuf};

use super::{entries, is_personal, name, real};
use crate::messages::read_start;

const LIBRARIES: [&str; 6] = ["lib", "lib32", "lib64", "libexec", "include", "pyvenv.cfg"];
/// These are opened only in a folder that the toolchain has to itself.
const OTHER_PARTS: &str =
    "bin share conf jre jmods release build.txt ssl lib-python lib_pypy host shared";
const LONGEST_SCRIPT: u64 = 32 << 10;

/// What the command of this name needs, if there is one on the path.
pub(crate) fn command(name: &str) -> Vec<PathBuf> {
    which::which(name).map(|path| toolchain(&path)).unwrap_or_default()
}

/// What the program at `path` needs, with the programs that it starts if it is a script.
pub(crate) fn toolchain(path: &Path) -> Vec<PathBuf> {
    let (mut programs, mut needed) = (vec![path.to_owned()], Vec::new());
    while let Some(program) = programs.pop() {
        let Some(file) = real(&program).filter(|file| !needed.contains(file)) else { continue };
        programs.extend(started_by(&file));
        // A virtual environment's interpreter is a link to, or a copy of, one that is elsewhere.
        if let Some(root) = root(&program)
            && let Ok(settings) = std::fs::read_to_string(root.join("pyvenv.cfg"))
        {
            let base = settings.lines().find_map(|line| line.strip_prefix("home = "));
            programs.extend(base.map(|base| Path::new(base).join("python3")));
            needed.extend(parts(root));
        }
        needed.extend(root(&file).into_iter().flat_map(parts).chain(manager(&program, &file)));
        needed.push(file);
    }
    needed
}

/// Whether a command only starts the real one: it is a script, or a link to another program.
pub(crate) fn is_launcher(path: &Path) -> bool {
    let plain = name(path).trim_end_matches(|it: char| it.is_ascii_digit() || it == '.');
    real(path).is_some_and(|file| !name(&file).starts_with(plain) || script(&file).is_some())
}

/// The folder in which a program is installed.
fn root(program: &Path) -> Option<&Path> {
    let folder = program.parent()?;
    if ["bin", "libexec"].contains(&name(folder)) { folder.parent() } else { Some(folder) }
}

fn parts(root: &Path) -> Vec<PathBuf> {
    let is_own = !is_personal(root);
    let is_part = |path: &PathBuf| {
        let name = name(path);
        // GCC keeps a folder named after the machine, such as `x86_64-conda-linux-gnu`.
        let is_other =
            OTHER_PARTS.split_whitespace().any(|it| it == name) || name.contains("-linux-");
        (LIBRARIES.contains(&name) || is_own && is_other) && !is_personal(path)
    };
    entries(root).filter(is_part).collect()
}

/// A version manager's folder, which holds every version, or Homebrew's, whose packages use each other.
fn manager(program: &Path, file: &Path) -> Vec<PathBuf> {
    let above = |path: &Path, folder| {
        let found = path.ancestors().find(|it| name(it) == folder)?.parent()?;
        (!is_personal(found)).then(|| found.to_owned())
    };
    let shims = above(program, "shims");
    let chosen = shims.as_ref().and(env::home_dir()).map(|home| home.join(".tool-versions"));
    [shims, chosen, above(file, "Cellar")].into_iter().flatten().collect()
}

fn script(file: &Path) -> Option<String> {
    let start = read_start(file, LONGEST_SCRIPT).ok()?;
    Some(String::from_utf8_lossy(start.strip_prefix(b"#!")?).into_owned())
}

/// The programs that a script names: in its first line, after an `exec`, or by their paths.
fn started_by(file: &Path) -> Vec<PathBuf> {
    let Some(text) = script(file) else { return Vec::new() };
    let [home, folder] = [env::home_dir().as_deref(), file.parent()]
        .map(|it| it.and_then(Path::to_str).unwrap_or_default().to_owned());
    let text = text.replace(['"', '\''], "").replace("$(dirname $0)", &folder);
    let text = text.replace("~/", "$HOME/").replace("${HOME}", &home).replace("$HOME", &home);
    let words = Vec::from_iter(text.split([' ', '\t', '\r', '\n', '=', ';']));
    let commands = words.windows(2).filter(|it| it[0] == "exec" || it[0].ends_with("/env"));
    let paths = words.iter().filter(|word| word.starts_with('/'));
    paths.chain(commands.map(|pair| &pair[1])).flat_map(which::which).collect()
}

/// What runs a script of the learner's, by its first line. Its other lines are not trusted.
pub(super) fn interpreter(file: &Path) -> Vec<PathBuf> {
    let text = script(file).unwrap_or_default();
    let mut words = text.lines().next().unwrap_or_default().split_whitespace();
    let named = words.find(|word| !word.ends_with("/env") && !word.starts_with('-'));
    named.map(command).unwrap_or_default()
}
