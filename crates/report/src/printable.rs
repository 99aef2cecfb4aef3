//! Makes a user's text safe to show, and shows all of it.

use unicode_width::UnicodeWidthChar;

/// Lines kept from each end of a long text, and characters of each line.
const LINES_KEPT: usize = 10;
const LINE_LENGTH: usize = 200;

/// One line, with whatever a terminal would obey or hide spelt out instead.
pub fn printable(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for c in text.chars() {
        match c {
            '\t' => shown.push_str("    "),
            _ if c.is_control() => shown.extend(c.escape_default()),
            _ if is_invisible(c) => shown.extend(c.escape_unicode()),
            _ => shown.push(c),
        }
    }
    shown
}

/// Accents, and the vowels of Hangul as macOS spells file names, take no width but are seen.
fn is_invisible(c: char) -> bool {
    let is_mark = c.is_alphabetic() && c != '\u{3164}' || ('\u{300}'..='\u{36f}').contains(&c);
    let is_like_a_space = c.is_whitespace() && c != ' ' && c.width() != Some(2);
    is_like_a_space || c.width() == Some(0) && !is_mark
}

/// Both ends of a long text, made printable.
pub fn excerpt(text: &str) -> String {
    let shorten = |line: &str| match line.char_indices().nth(LINE_LENGTH) {
        Some((end, _)) => printable(&line[..end]) + "...",
        None => printable(line),
    };
    let mut lines: Vec<_> = text.lines().collect();
    if lines.len() > 2 * LINES_KEPT + 1 {
        lines.splice(LINES_KEPT..lines.len() - LINES_KEPT, ["..."]);
    }
    Vec::from_iter(lines.into_iter().map(shorten)).join("\n")
}

/// The first characters of a text, with its lines side by side.
pub(crate) fn one_line(text: &str, longest: usize) -> String {
    let mut characters = text.trim_end().split('\n').enumerate().flat_map(|(number, line)| {
        (if number == 0 { "" } else { " / " }).chars().chain(line.chars())
    });
    let line = String::from_iter(characters.by_ref().take(longest));
    if characters.next().is_some() { line + "..." } else { line }
}

/// Every line of a text, made printable.
pub fn whole(text: &str) -> String {
    Vec::from_iter(text.lines().map(printable)).join("\n")
}

/// A file's name as one argument of a suggested command, whatever it holds.
pub fn quoted(name: &str) -> String {
    let name = if name.starts_with('-') { format!("./{name}") } else { name.to_owned() };
    let is_plain =
        |c: char| c.is_alphanumeric() || "-_./:".contains(c) || c == std::path::MAIN_SEPARATOR;
    if !name.is_empty() && name.chars().all(is_plain) {
        name
    } else if !cfg!(windows) {
        format!("'{}'", name.replace('\'', r"'\''"))
    } else if name.contains(['$', '`', '%', '!']) {
        // One of Windows' two shells would expand these in double quotes. PowerShell takes single ones.
        format!("'{}'", name.replace('\'', "''"))
    } else {
        format!("\"{name}\"")
    }
}
