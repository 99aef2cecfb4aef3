//! Saved HTML, and Markdown with HTML in it, as the lines that a browser would show.
//!
//! Only tags are read and no tree is built, so no nesting can make it slow. Superscripts and formulas
//! keep what copying would lose, and preformatted text gets a code fence.

use std::borrow::Cow;

use html5gum::{DefaultEmitter, StartTag, Token, Tokenizer};
use lazy_regex::{regex, regex_is_match};

const BLOCKS: &[&str] = &[
    "article",
    "blockquote",
    "br",
    "dd",
    "div",
    "dt",
    "footer",
    "h1",
    "h2",
    "h3",
    "h4",
    "h5",
    "h6",
    "header",
    "hr",
    "li",
    "ol",
    "p",
    "section",
    "table",
    "title",
    "tr",
    "ul",
];
/// What is not shown, or is shown a second time beside a formula's source.
const UNSHOWN: &[&str] =
    &["button", "mjx-assistive-mml", "mjx-math", "noscript", "script", "style", "svg", "textarea"];
const UNSHOWN_CLASSES: &[&str] = &["katex-html", "MathJax_Preview", "MJX_Assistive_MathML"];

/// The text itself, if it has no markup.
pub(super) fn shown(text: &str) -> Cow<'_, str> {
    // An example may be HTML itself.
    let before = regex!("예제 ?입력|```").find(text).map_or(text, |it| &text[..it.start()]);
    if !regex_is_match!(r"(?im)^\s*<(?:!doctype|html|body|div|section|p|h\d|ul|table)[\s>]", before)
    {
        return text.into();
    } else if regex_is_match!(r"(?i)<(?:!doctype|html|body|section)[\s>]", before) {
        return Writer::written(text, false).into();
    }
    let parts = text.split("\n```").enumerate().map(|(place, part)| match place % 2 {
        0 => Writer::written(part, true),
        _ => part.to_owned(),
    });
    Vec::from_iter(parts).join("\n```").into()
}

#[derive(Default)]
struct Writer {
    text: String,
    /// Whether a line break in the source is one on the page, as it is in Markdown.
    keeps_breaks: bool,
    is_preformatted: bool,
    is_in_table: bool,
    /// Whether it is inside MathML, but outside the formula's source.
    is_in_formula: bool,
    /// The element that is being passed over, and how many of its name are open.
    unshown: Option<(String, usize)>,
}

impl Writer {
    fn written(html: &str, keeps_breaks: bool) -> String {
        let (mut writer, mut emitter) =
            (Self { keeps_breaks, ..Self::default() }, DefaultEmitter::default());
        emitter.naively_switch_states(true);
        for Ok(token) in Tokenizer::new_with_emitter(html, emitter) {
            match token {
                Token::StartTag(tag) => writer.open(&tag),
                Token::EndTag(tag) => writer.close(&String::from_utf8_lossy(&tag.name)),
                Token::String(text) => writer.write(&String::from_utf8_lossy(&text)),
                _ => {}
            }
        }
        writer.text
    }

    fn open(&mut self, tag: &StartTag<()>) {
        let name = &*String::from_utf8_lossy(&tag.name);
        let attribute = |name: &str| {
            tag.attributes.get(name.as_bytes()).map_or("".into(), |it| String::from_utf8_lossy(it))
        };
        if let Some((unshown, depth)) = &mut self.unshown {
            *depth += usize::from(unshown == name);
            return;
        }
        let is_unshown = UNSHOWN.contains(&name)
            || attribute("class").split(' ').any(|class| UNSHOWN_CLASSES.contains(&class));
        match name {
            _ if is_unshown && !tag.self_closing => self.unshown = Some((name.to_owned(), 1)),
            "link" if attribute("rel") == "canonical" => self.write_line(&attribute("href")),
            "meta" if attribute("property") == "og:url" => self.write_line(&attribute("content")),
            "sup" => self.text.push_str("^{"),
            "sub" => self.text.push_str("_{"),
            "br" if self.is_preformatted => self.text.push('\n'),
            "pre" if !self.is_in_table => {
                self.write_line("```");
                self.is_preformatted = true;
            }
            "table" => {
                self.end_line();
                self.is_in_table = true;
            }
            "math" => self.is_in_formula = true,
            "annotation" => self.is_in_formula = false,
            _ => self.meet(name),
        }
    }

    fn close(&mut self, name: &str) {
        if let Some((unshown, depth)) = &mut self.unshown {
            *depth -= usize::from(unshown == name);
            self.unshown.take_if(|(_, depth)| *depth == 0);
            return;
        }
        match name {
            "sup" | "sub" => self.text.push('}'),
            "td" | "th" => self.text.push('\t'),
            "math" => self.is_in_formula = false,
            "pre" if std::mem::take(&mut self.is_preformatted) => self.write_line("```"),
            "table" => {
                self.is_in_table = false;
                self.end_line();
            }
            _ => self.meet(name),
        }
    }

    /// A block starts or ends a line, but not within a table's row.
    fn meet(&mut self, name: &str) {
        if BLOCKS.contains(&name) && (!self.is_in_table || name == "tr") {
            self.end_line();
        }
    }

    fn write(&mut self, text: &str) {
        if self.unshown.is_some() || self.is_in_formula {
            return;
        } else if self.is_preformatted || self.keeps_breaks && !self.is_in_table {
            return self.text.push_str(text);
        }
        for c in text.chars() {
            match c.is_ascii_whitespace() {
                true if self.text.ends_with([' ', '\n', '\t']) => {}
                true => self.text.push(' '),
                false => self.text.push(c),
            }
        }
    }

    fn end_line(&mut self) {
        if !self.text.ends_with('\n') {
            self.text.push('\n');
        }
    }

    fn write_line(&mut self, line: &str) {
        self.end_line();
        self.text.extend([line, "\n"]);
    }
}
