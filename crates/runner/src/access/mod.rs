//! What a confined program may read. It can print all of that into a report, which gets shared, so
//! it is given what its toolchain needs and none of the user's own files.

mod command_line;
mod toolchain;
mod variables;

use std::env;
use std::path::{Path, PathBuf};

pub(crate) use self::command_line::named_by;
pub(crate) use self::toolchain::{command, is_launcher, toolchain};
pub(crate) use self::variables::with_needed_variables;

const SYSTEM: &str = "/usr /bin /sbin /lib /lib32 /lib64 /snap /nix/store /gnu/store \
    /home/linuxbrew/.linuxbrew /proc /sys/devices/system /sys/fs/cgroup /sys/kernel/mm \
    /dev/null /dev/zero /dev/random /dev/urandom \
    /etc/ssl/openssl.cnf /etc/pki/tls/openssl.cnf /etc/pki/tls/openssl.d /etc/passwd /etc/group";
/// Containers often keep the user's project here.
const PROJECTS: [&str; 2] = ["/usr/src", "/usr/local/src"];
/// `/etc` also holds passwords and tokens. Runtimes read the entries whose names begin so.
const SETTINGS: &str = "ld.so ld-musl locale localtime timezone nsswitch host os-release mime.types \
    crypto-policies java jvm python pypy clang perl php ruby lua mono dotnet erlang racket scala";

/// The system's folders, and those in which the user's variables tell toolchains to look.
pub(crate) fn system() -> Vec<PathBuf> {
    let settings = entries(Path::new("/etc"))
        .filter(|path| SETTINGS.split_whitespace().any(|start| name(path).starts_with(start)));
    // A service's home may be `/usr/sbin` or `/bin`, where nothing is private.
    let home = env::home_dir().filter(|home| !name(home).ends_with("bin"));
    let own = home.into_iter().chain([env::temp_dir()]).chain(PROJECTS.map(Into::into));
    let private = Vec::from_iter(own.flat_map(real));
    let folders = SYSTEM.split_whitespace().flat_map(|folder| around(folder.into(), &private));
    folders.chain(settings).chain(variables::folders().filter(|it| !is_personal(it))).collect()
}

/// A folder, or all of it but the private folders, where one lies in it as `/usr/home/me` does.
fn around(folder: PathBuf, private: &[PathBuf]) -> Vec<PathBuf> {
    match real(&folder) {
        Some(folder) if private.contains(&folder) => Vec::new(),
        Some(folder) if private.iter().any(|it| it.starts_with(&folder)) => {
            let inner = entries(&folder).filter(|entry| !entry.is_symlink());
            inner.flat_map(|entry| around(entry, private)).collect()
        }
        other => Vec::from_iter(other),
    }
}

/// Whether a folder is, or holds, one in which the user keeps all sorts of things.
fn is_personal(folder: &Path) -> bool {
    let in_home = |name| Some(env::home_dir()?.join(name));
    let places =
        ["", ".local/share", ".config", ".cache", "Workspacetop", "Documents", "Downloads"];
    let mut places =
        places.into_iter().flat_map(in_home).chain(env::current_dir()).chain([env::temp_dir()]);
    let Some(folder) = real(folder) else { return true };
    places.any(|place| real(&place).unwrap_or(place).starts_with(&folder))
}

pub(crate) fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.path())
}

fn real(path: impl AsRef<Path>) -> Option<PathBuf> {
    path.as_ref().canonicalize().ok()
}

fn name(path: &Path) -> &str {
    path.file_name().and_then(|name| name.to_str()).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_home_within_a_system_folder_is_left_out() {
        let usr = tempfile::tempdir().unwrap();
        let usr = real(&usr).unwrap();
        for folder in ["lib/jvm", "home/me/notes"] {
            std::fs::create_dir_all(usr.join(folder)).unwrap();
        }
        assert_eq!(around(usr.clone(), &[usr.join("home/me")]), [usr.join("lib")]);
    }
}
