//! `bits/stdc++.h`, compiled once for each compiler and set of flags. Reading it is most of a build.
//!
//! GCC looks for `NAME.gch` before each `NAME` on its path, and passes over one that does not fit.

use std::ffi::OsString;
use std::fs;

use crate::Error;
use crate::build::Recipe;
use crate::cache::Entry;
use crate::site::Site;
use banrye_syntax::Syntax;

pub(super) const INCLUDE: &str = "#include <bits/stdc++.h>\n";

/// Anything before the header could change what it means.
pub(super) fn is_wanted(root: Syntax) -> bool {
    let first = root.children().into_iter().find(|node| node.kind() != "comment");
    first.is_some_and(|node| node.text_of("path") == "<bits/stdc++.h>")
}

impl Recipe {
    /// This recipe with the header precompiled in `folder`, if that can be had. One that is not in
    /// the cache is made only if `may_make` is set, since that takes as long as three builds.
    pub(super) fn precompiled(
        &self,
        site: &Site,
        folder: &str,
        may_make: bool,
    ) -> Result<Self, Error> {
        let is_gcc = !self.compiler.version.contains("clang");
        let cache = site.setup.cache.as_ref().filter(|_| site.setup.include.is_empty());
        let Some(cache) = cache.filter(|_| self.precompiles && is_gcc) else {
            return Ok(self.clone());
        };
        let shapes_header = |flag: &&OsString| {
            ["-D", "-std", "-O", "-f", "-g"].iter().any(|it| flag.to_string_lossy().starts_with(it))
        };
        let flags = Vec::from_iter(self.flags.iter().filter(shapes_header).cloned());
        let entry = Entry::new(cache, self.key(&flags).chain([INCLUDE.as_bytes()]));
        let header = format!("{folder}/bits/stdc++.h");
        let (compiled, path) = (format!("{header}.gch"), site.scratch.path());
        site.write(&header, "#include_next <bits/stdc++.h>\n")?;
        if !entry.copy_to(&path.join(&compiled)) {
            let words = ["-w", "-x", "c++-header", &header, "-o", &compiled].map(OsString::from);
            let make =
                || site.compile(self.tool, &self.compiler.path, &[&flags, &words[..]].concat());
            // What cannot be kept is not worth making, and the build itself will show any trouble.
            if !(may_make && entry.is_writable() && matches!(make(), Ok(Ok(_)))) {
                return Ok(self.clone());
            }
            entry.store(&path.join(&compiled));
        } else {
            fs::write(path.join(Self::FOUND), "")?;
        }
        Ok(self.with(&format!("-I {folder}")))
    }

    const FOUND: &str = "precompiled-before";

    /// Whether this site's header came from the cache, and so the user has come back.
    pub(super) fn was_precompiled_before(site: &Site) -> bool {
        site.scratch.path().join(Self::FOUND).exists()
    }
}
