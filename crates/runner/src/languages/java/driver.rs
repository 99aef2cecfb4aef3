//! The driver's own classes. They take longer to compile than a learner's file, so they are cached.

use std::path::PathBuf;

use crate::cache::Entry;
use crate::site::Site;
use crate::{Error, Installed};

/// Each file holds one class.
const CLASSES: [(&str, &str); 7] = [
    ("Driver", include_str!("../../../drivers/banrye_driver/Driver.java")),
    ("Loader", include_str!("../../../drivers/banrye_driver/Loader.java")),
    ("Statics", include_str!("../../../drivers/banrye_driver/Statics.java")),
    ("Sharing", include_str!("../../../drivers/banrye_driver/Sharing.java")),
    ("Arguments", include_str!("../../../drivers/banrye_driver/Arguments.java")),
    ("Drafter", include_str!("../../../drivers/banrye_driver/Drafter.java")),
    ("Json", include_str!("../../../drivers/banrye_driver/Json.java")),
];

pub(super) struct Driver<'a> {
    /// Each class file, and its entry in the cache.
    entries: Vec<(PathBuf, Entry<'a>)>,
    pub(super) is_compiled: bool,
}

impl<'a> Driver<'a> {
    /// Writes its sources, and its classes too if the cache has them all.
    pub(super) fn write(site: &'a Site, compiler: &Installed) -> Result<Self, Error> {
        CLASSES.iter().try_for_each(|(name, text)| site.write(&format!("{name}.java"), text))?;
        let folder = site.scratch.path().join("classes/banrye_driver");
        std::fs::create_dir_all(&folder)?;
        let entry = |(name, _): (&str, _)| {
            let key = [name, &compiler.version].into_iter().chain(CLASSES.map(|(_, text)| text));
            let entry = Entry::new(site.setup.cache.as_ref()?, key.map(str::as_bytes));
            Some((folder.join(format!("{name}.class")), entry))
        };
        let entries = Vec::from_iter(CLASSES.into_iter().filter_map(entry));
        let found = entries.iter().filter(|(path, entry)| entry.copy_to(path)).count();
        Ok(Self { entries, is_compiled: found == CLASSES.len() })
    }

    pub(super) fn files() -> [String; 7] {
        CLASSES.map(|(name, _)| format!("{name}.java"))
    }

    /// The files that the compiler must be given.
    pub(super) fn uncompiled(&self) -> Vec<String> {
        if self.is_compiled { Vec::new() } else { Self::files().into() }
    }

    /// Caches the classes that have just been compiled, before any program has run.
    pub(super) fn keep(&self) {
        let compiled = self.entries.iter().filter(|_| !self.is_compiled);
        compiled.for_each(|(path, entry)| entry.store(path));
    }
}
