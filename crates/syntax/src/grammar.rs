//! The languages that can be read.

/// A language, as far as reading it goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "their names say it all")]
pub enum Grammar {
    C,
    Cpp,
    Java,
    JavaScript,
    Kotlin,
    Python,
}

impl Grammar {
    pub(crate) fn table(self) -> tree_sitter::Language {
        let table = match self {
            Self::C => tree_sitter_c::LANGUAGE,
            Self::Cpp => tree_sitter_cpp::LANGUAGE,
            Self::Java => tree_sitter_java::LANGUAGE,
            Self::JavaScript => tree_sitter_javascript::LANGUAGE,
            Self::Kotlin => tree_sitter_kotlin_ng::LANGUAGE,
            Self::Python => tree_sitter_python::LANGUAGE,
        };
        table.into()
    }

    /// Whether a value of the wrong type stops the whole build.
    pub fn is_typed(self) -> bool {
        !matches!(self, Self::Python | Self::JavaScript)
    }

    /// Whether it is C or C++.
    pub fn is_native(self) -> bool {
        matches!(self, Self::C | Self::Cpp)
    }
}
