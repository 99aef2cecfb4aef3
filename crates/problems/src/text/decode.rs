//! From bytes to text.

use std::borrow::Cow;

use encoding_rs::{EUC_KR, Encoding, UTF_8, UTF_16BE, UTF_16LE};

use super::ParseError;
use crate::message;

/// Decodes UTF-8, UTF-16 or CP949. Clean UTF-8 is not copied.
///
/// # Errors
///
/// At the first bytes that fit none of them.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, ParseError> {
    let (encodings, body) = match (Encoding::for_bom(bytes), bytes) {
        (Some((encoding, mark)), _) => (vec![encoding], &bytes[mark..]),
        (None, [1..=127, 0, ..]) => (vec![UTF_16LE], bytes),
        (None, [0, 1..=127, ..]) => (vec![UTF_16BE], bytes),
        (None, _) => (vec![UTF_8, EUC_KR], bytes),
    };
    let exact = |encoding: &&'static Encoding| {
        encoding.decode_without_bom_handling_and_without_replacement(body)
    };
    encodings.iter().find_map(exact).ok_or_else(|| {
        let (text, _) = encodings[0].decode_without_bom_handling(body);
        let offset = text.find(char::REPLACEMENT_CHARACTER).unwrap_or_default();
        ParseError::new(&text, offset, message!("input-encoding"))
    })
}
