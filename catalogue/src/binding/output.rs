//! A function's result as what a whole program prints, by its type.

use itertools::Itertools;

/// One line: a number, a word, or a list with spaces between its items.
pub trait Line {
    fn line(&self) -> String;
}

/// A whole output: a number or a word, or a line for each item of a list or a pair.
pub trait Lines {
    fn lines(self) -> String;
}

macro_rules! scalars {
    ($($Scalar:ty),+) => {$(
        impl Line for $Scalar {
            fn line(&self) -> String {
                self.to_string()
            }
        }

        impl Lines for $Scalar {
            fn lines(self) -> String {
                self.line()
            }
        }
    )+};
}
scalars!(i32, i64, u8, u32, u64, usize, f64, char, &str, String);

impl<T: Line> Line for Vec<T> {
    fn line(&self) -> String {
        self.iter().map(T::line).join(" ")
    }
}

impl<T: Line, const WIDTH: usize> Line for [T; WIDTH] {
    fn line(&self) -> String {
        self.iter().map(T::line).join(" ")
    }
}

impl<T: Line> Lines for Vec<T> {
    fn lines(self) -> String {
        self.iter().map(T::line).join("\n")
    }
}

impl<A: Line, B: Line> Lines for (A, B) {
    fn lines(self) -> String {
        format!("{}\n{}", self.0.line(), self.1.line())
    }
}
