//! The types that a `solution()` takes and returns.
//!
//! Values of these types travel as compact JSON: the arguments as one array, and the result alone.

use std::fmt;

/// The type of an argument or a result.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Type {
    /// A 32-bit integer.
    Int,
    /// A 64-bit integer.
    Long,
    /// A 64-bit decimal.
    Double,
    /// True or false.
    Boolean,
    /// Text.
    String,
    /// Any number of values of one type.
    Array(Box<Type>),
}

impl Type {
    /// This type inside `rank` arrays.
    #[must_use]
    pub fn nested(self, rank: usize) -> Self {
        (0..rank).fold(self, |inner, _| Self::Array(Box::new(inner)))
    }

    /// The type inside all the arrays, and how many arrays those are.
    pub fn innermost(&self) -> (&Self, usize) {
        match self {
            Self::Array(inner) => {
                let (scalar, rank) = inner.innermost();
                (scalar, rank + 1)
            }
            scalar => (scalar, 0),
        }
    }
}

impl fmt::Display for Type {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(match self {
            Self::Int => "int",
            Self::Long => "long",
            Self::Double => "double",
            Self::Boolean => "boolean",
            Self::String => "string",
            Self::Array(inner) => return write!(formatter, "{inner}[]"),
        })
    }
}

/// What a problem passes to `solution()`, and wants back.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Signature {
    /// Each parameter's name and type.
    pub parameters: Vec<(String, Type)>,
    /// The result's type.
    pub result: Type,
}

/// A parameter as a source file declares it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Parameter {
    /// Its name.
    pub name: String,
    /// Its type, if the source states one.
    pub kind: Option<Type>,
}
