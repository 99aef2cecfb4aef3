//! The classes that an IDE project keeps in files beside the learner's.
//!
//! A file is taken only when the compiler asks for its class. So no other file in the folder can do
//! harm, not even a broken `Stack.java` beside a program that uses `java.util.Stack`.

use banrye_core::text::decode_lines;
use banrye_syntax::Grammar;
use lazy_regex::regex;

use super::source::top_level_classes;
use crate::Error;
use crate::site::Site;
use banrye_syntax::Source;

const FOLDER: &str = "banrye_beside";

/// The files that have been copied into the build.
#[derive(Default)]
pub(super) struct Beside {
    pub(super) files: Vec<String>,
    classes: Vec<String>,
}

impl Beside {
    /// Copies in the files of the classes that `refusal` misses, and says whether there were any.
    pub(super) fn take_missing(&mut self, site: &Site, refusal: &str) -> Result<bool, Error> {
        let missing = regex!(
            r"(?m)^ +symbol: +(?:class|variable) ([^\s./\\]+)\s*$|: package ([^\s./\\]+) does not exist"
        );
        let known = self.files.len();
        for found in missing.captures_iter(refusal) {
            let Some(class) = found.get(1).or(found.get(2)).map(|it| it.as_str()) else { continue };
            let file = format!("{class}.java");
            let is_new = !self.files.contains(&file) && file != site.name;
            let Some(bytes) =
                site.beside(&file).filter(|_| is_new).and_then(|it| std::fs::read(it).ok())
            else {
                continue;
            };
            let source = Source::new(decode_lines(&bytes), Grammar::Java);
            let classes = top_level_classes(source.root());
            // Windows finds `Node.java` for a misspelt variable `node` too.
            if classes.contains(&class) || source.root().has_error() && source.text.contains(class)
            {
                site.write(&format!("{FOLDER}/{file}"), &source.text)?;
                self.classes.extend(classes.into_iter().map(str::to_owned));
                self.files.push(file);
                // The driver must not start one of their `main` methods.
                site.write(&format!("{FOLDER}/classes"), self.classes.join("\n"))?;
            }
        }
        Ok(self.files.len() > known)
    }

    /// The copies, as the compiler is told them.
    pub(super) fn paths(&self) -> impl Iterator<Item = String> {
        self.files.iter().map(|file| format!("{FOLDER}/{file}"))
    }
}
