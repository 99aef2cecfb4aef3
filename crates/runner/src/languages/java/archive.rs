//! The compiler's own classes, as an archive that a JVM maps at its start. Loading them is a third of a build.

use std::fs;

use super::driver::Driver;
use super::{COMPILER, JUDGES_RELEASE, QUICK_START};
use crate::cache::Entry;
use crate::site::Site;
use crate::{Error, Installed};

const FILE: &str = "javac.jsa";
/// Kept in its place where a JVM makes none, so that this is tried only once.
const NONE: &str = "none";
/// A JVM passes over an archive that does not fit it, and need not say so.
const USE: [&str; 3] =
    ["-XX:+IgnoreUnrecognizedVMOptions", "-Xlog:disable", "-XX:SharedArchiveFile=javac.jsa"];
const MAKE: &str = "-J-XX:ArchiveClassesAtExit=javac.jsa -nowarn -d archived";

/// Puts it in the site, if it can be had. Making it takes as long as three builds, so that waits until
/// the `driver` shows that the user has come back.
pub(super) fn fetch(site: &Site, compiler: &Installed, driver: &Driver) -> Result<(), Error> {
    let Some(cache) = site.setup.cache.as_ref().filter(|_| !compiler.is_before("13")) else {
        return Ok(());
    };
    let flags = format!("{QUICK_START} {MAKE} --release {JUDGES_RELEASE}");
    let key = [
        flags.as_bytes(),
        compiler.path.as_os_str().as_encoded_bytes(),
        compiler.version.as_bytes(),
    ];
    let (entry, path) = (Entry::new(cache, key), site.scratch.path().join(FILE));
    let may_make = driver.is_compiled && !site.setup.is_draft;
    if !entry.copy_to(&path) && may_make && entry.is_writable() {
        let arguments =
            Vec::from_iter(flags.split_whitespace().map(str::to_owned).chain(Driver::files()));
        match site.compile(&COMPILER, &compiler.path, &arguments) {
            Ok(Ok(_)) if path.is_file() => {}
            Err(Error::Interrupted) => return Err(Error::Interrupted),
            // The build itself will show any trouble.
            _ => drop((fs::remove_file(&path), fs::write(&path, NONE))),
        }
        entry.store(&path);
    }
    Ok(())
}

/// What a JVM needs to use it, if the site has it.
pub(super) fn flags(site: &Site) -> &'static [&'static str] {
    let length = site.scratch.path().join(FILE).metadata().map_or(0, |file| file.len());
    if length > NONE.len() as u64 { &USE } else { &[] }
}
