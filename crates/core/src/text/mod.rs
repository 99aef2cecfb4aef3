//! Text as people paste and save it: what every parser needs before its own grammar starts.

mod decode;
mod error;
mod frame;
mod scanner;

pub use decode::{decode, decode_lines};
pub use error::ParseError;
pub use scanner::Scanner;

/// The largest input that is read.
pub const MAX_INPUT_BYTES: u64 = 512 << 20;

/// Space within a line, with the invisible kinds that blogs and consoles leave behind.
fn is_space(c: char) -> bool {
    !is_newline(c) && is_blank(c)
}

/// Whether it ends a line.
pub fn is_newline(c: char) -> bool {
    matches!(c, '\n' | '\r')
}

/// Whether it is space or a line break, visible or not.
pub fn is_blank(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' | '\u{1a}')
}
