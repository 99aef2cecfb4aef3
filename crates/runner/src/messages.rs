//! Reading what a compiler or a program wrote, without reading more than is of use.

use lazy_regex::regex;
use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};
use std::path::Path;

use banrye_core::text::decode_lines;

/// The most of a compiler's or a program's messages that is kept, from each end.
const MESSAGE_BYTES: u64 = 16 << 10;

/// The first bytes of a file; none if there is no such file.
pub(crate) fn read_start(path: &Path, most: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    match File::open(path) {
        Ok(file) => file.take(most).read_to_end(&mut bytes).map(|_| bytes),
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(bytes),
        Err(error) => Err(error),
    }
}

/// Both ends of a long file: Java names an exception first, and Python last.
pub(crate) fn read_ends(path: &Path) -> io::Result<String> {
    let start = read_start(path, 2 * MESSAGE_BYTES)?;
    if (start.len() as u64) < 2 * MESSAGE_BYTES {
        return Ok(decode_lines(&start));
    }
    let (mut file, mut end) = (File::open(path)?, Vec::new());
    file.seek(SeekFrom::End(-(MESSAGE_BYTES as i64)))?;
    file.take(MESSAGE_BYTES).read_to_end(&mut end)?;
    // Half a character would make the rest look like another encoding.
    let start = &start[..MESSAGE_BYTES as usize];
    let start = &start[..start.iter().rposition(u8::is_ascii).unwrap_or(0)];
    let end = &end[end.iter().position(|&byte| byte == b'\n').unwrap_or(0)..];
    Ok(format!("{}\n...{}", decode_lines(start), decode_lines(end)))
}

/// Puts the learner's file name into messages and stack traces, and takes the drivers out.
pub(crate) fn tidy(messages: &str, name: &str) -> String {
    let noise = regex!(
        r"^\s*(at .*(banrye_driver|banrye_sharing|reflect\.|node:|[ (]internal/|java\.lang\.Thread)|(In file included )?from .*banrye_driver|\S*banrye_driver\S* In |#\d+ .*banrye_driver|banrye_missing:|Picked up |cc1\w*: note: unrecognized)"
    );
    let file = regex!(r#"[^\s"(]*banrye_(source\.\w+|driver\.\w+(:\d+)*)"#);
    let lines = messages.lines().filter(|line| !noise.is_match(line));
    let lines: Vec<_> =
        lines.map(|line| file.replace_all(line, lazy_regex::regex::NoExpand(name))).collect();
    let text = regex!(r"banrye_beside[/\\]").replace_all(&lines.join("\n"), "").into_owned();
    text.replace("banrye_main", "main").replace("Banrye_sourceKt", "MainKt").trim_end().to_owned()
}

/// The first line of the learner's file that a message names as `FILE:LINE`.
pub(crate) fn first_own_line(messages: &str) -> Option<usize> {
    regex!(r"banrye_source\.\w+:(\d+)").captures(messages)?[1].parse().ok()
}
