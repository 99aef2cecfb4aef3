//! `bits/stdc++.h`, compiled once for each compiler and set of flags. Reading it is most of a build.
//!
//! GCC looks for `NAME.gch` before each `NAME` on its path, and passes over one that does not fit.

use std::ffi::OsString;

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
    /// This recipe with the header precompiled, if that can be had. One that is not in the cache is
    /// made only if `may_make` is set, since that takes as long as three builds.
    pub(super) fn precompiled(&self, site: &Site, may_make: bool) -> Result<Self, Error> {
        let Some((entry, flags)) = self.header_entry(site) else { return Ok(self.clone()) };
        let header = "precompiled/bits/stdc++.h";
        let (compiled, path) = (format!("{header}.gch"), site.scratch.path());
        site.write(header, "#include_next <bits/stdc++.h>\n")?;
        if !entry.copy_to(&path.join(&compiled)) {
            let words = ["-w", "-x", "c++-header", header, "-o", &compiled].map(OsString::from);
            let make =
                || site.compile(self.tool, &self.compiler.path, &[&flags, &words[..]].concat());
            // What cannot be kept is not worth making, and the build itself will show any trouble.
            if !(may_make && entry.is_writable() && matches!(make(), Ok(Ok(_)))) {
                return Ok(self.clone());
            }
            entry.store(&path.join(&compiled));
        }
        Ok(self.with("-I precompiled"))
    }

    /// Whether the cache has the header for this recipe.
    pub(super) fn is_precompiled(&self, site: &Site) -> bool {
        self.header_entry(site).is_some_and(|(entry, _)| entry.exists())
    }

    /// Where the header is kept and the flags that shape it, if it is to be precompiled.
    fn header_entry<'a>(&self, site: &'a Site) -> Option<(Entry<'a>, Vec<OsString>)> {
        let is_gcc = !self.compiler.version.contains("clang");
        let is_wanted = self.precompiles && is_gcc && site.setup.include.is_empty();
        let cache = site.setup.cache.as_ref().filter(|_| is_wanted)?;
        let shapes_header = |flag: &&OsString| {
            ["-D", "-std", "-O", "-f", "-g"].iter().any(|it| flag.to_string_lossy().starts_with(it))
        };
        let flags = Vec::from_iter(self.flags.iter().filter(shapes_header).cloned());
        Some((Entry::new(cache, self.key(&flags).chain([INCLUDE.as_bytes()])), flags))
    }
}
