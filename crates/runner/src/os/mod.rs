//! What differs between operating systems. Each file gives the same names.
#![allow(unsafe_code, reason = "system calls")]

#[cfg(unix)]
mod guardian;
mod replies;
#[cfg_attr(target_os = "linux", path = "landlock.rs")]
#[cfg_attr(not(target_os = "linux"), path = "unconfined.rs")]
mod sandbox;
#[cfg(target_os = "linux")]
mod seccomp;
#[cfg_attr(target_os = "linux", path = "linux.rs")]
#[cfg_attr(target_os = "macos", path = "macos.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;
#[cfg(unix)]
mod unix;

#[cfg(unix)]
pub(crate) use guardian::{Guardian, Record};
pub(crate) use replies::Replies;
pub(crate) use sandbox::Sandbox;
#[cfg(windows)]
pub(crate) use system::{Guardian, Record};
pub(crate) use system::{
    LINK_FLAGS, PYTHON_COMMANDS, SANITISED_LINK_FLAGS, Tree, UTF8_LOCALE, install_command,
    kill_strays, main_stack_bytes, make_executable, prepare, spawn,
};

/// Variables that every descendant inherits, by which strays are found. The first names a worker's
/// folder, and the second a guardian.
pub(crate) const RUN_MARKER: &str = "BANRYE_RUN";
pub(crate) const OWNER_MARKER: &str = "BANRYE_OWNER";

/// The package that holds a tool, for each system's installer. Where that has none that works, it is
/// the address of the makers' instructions.
#[derive(Debug)]
#[allow(dead_code, reason = "each system reads its own field")]
pub(crate) struct Packages {
    pub(crate) apt: &'static str,
    pub(crate) brew: &'static str,
    pub(crate) winget: &'static str,
}

fn install_with(installer: &str, package: &str) -> String {
    if package.starts_with("https:") {
        package.to_owned()
    } else {
        format!("{installer} {package}")
    }
}

/// Whether a compiled program can copy itself for each case.
pub(crate) const FORKS: bool = cfg!(unix);
