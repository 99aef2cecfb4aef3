//! What differs between operating systems. Each file gives the same names.
#![allow(unsafe_code, reason = "system calls")]

#[cfg(target_os = "linux")]
#[path = "linux.rs"]
mod system;
#[cfg(target_os = "macos")]
#[path = "macos.rs"]
mod system;
#[cfg(windows)]
#[path = "windows.rs"]
mod system;
#[cfg(unix)]
mod unix;

pub(crate) use system::{
    LINK_FLAGS, PYTHON_COMMANDS, Tree, UTF8_LOCALE, install_command, kill_strays, prepare, spawn,
};
