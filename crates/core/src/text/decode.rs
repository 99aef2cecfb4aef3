//! From bytes to text. Every file and every tool's message comes through here.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

/// The detector is slow beside the parsers, and has long made up its mind by then.
const DETECTED_BYTES: usize = 1 << 20;

/// Decodes UTF-8, UTF-16 with its byte-order mark, or CP949. Clean UTF-8 is not copied.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[..bytes.len().min(DETECTED_BYTES)], false);
    detector.guess(Some(b"kr"), Utf8Detection::Allow).decode(bytes).0
}

/// The same, with `\n` for every line end.
pub fn decode_lines(bytes: &[u8]) -> String {
    decode(bytes).replace("\r\n", "\n").replace('\r', "\n")
}
