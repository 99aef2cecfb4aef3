//! A request for any chatbot, and its reply taken apart. The reply is held against the samples like
//! anything else that nobody vouches for.

use banrye_core::{Message, message};
use banrye_shape::Shape;
use itertools::Itertools;
use lazy_regex::regex_is_match;
use pulldown_cmark::{CodeBlockKind, Event, Parser, Tag, TagEnd};

use crate::Page;

/// The request for a page: the statement, a guide to shapes, and the form of the reply.
pub fn prompt(page: &Page) -> String {
    let example = |(example, number): (&crate::Example, usize)| {
        let names = example.cells.iter().map(|(name, _)| name).join(", ");
        let call =
            if names.is_empty() { String::new() } else { format!(" (the arguments {names})") };
        let answer = example.answer.as_deref().unwrap_or_default().trim_end();
        format!(
            "Sample #{number}, input{call}:\n```\n{}\n```\nOutput:\n```\n{answer}\n```\n",
            example.input.trim_end()
        )
    };
    let title = page.title.as_ref().map(|it| format!("{it}\n\n")).unwrap_or_default();
    let examples = page.examples.iter().zip(1..).map(example).join("\n");
    format!(
        "{}\n# The problem\n\n{title}{}\n{examples}",
        include_str!("prompt.md"),
        page.statement()
    )
}

/// A program in a reply.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Code {
    /// The ending that a file in its language has.
    pub extension: &'static str,
    /// Its text.
    pub text: String,
}

/// What a chatbot has sent back.
///
/// ````
/// let text = "Sure!\n```shape\nN\n1 <= N <= 99\n```\nThen:\n```python\nprint(input())\n```\nGood luck.";
/// let reply = banrye_statement::Reply::read(text).unwrap();
/// assert_eq!((reply.shape.as_str(), reply.program.extension), ("N\n1 <= N <= 99\n", "py"));
/// ````
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reply {
    /// The shape of all legal inputs.
    pub shape: String,
    /// Further rules, which keep an input small enough for the program.
    pub small: String,
    /// A plain right program.
    pub program: Code,
    /// A checker, if the problem has several answers.
    pub checker: Option<Code>,
}

/// A fenced block, with the word after its fence and the line of prose above it.
#[derive(Default)]
struct Block {
    tag: String,
    caption: String,
    text: String,
}

impl Reply {
    /// Finds the parts among the prose. Where a part comes twice, the later one is a correction.
    ///
    /// # Errors
    ///
    /// If it has no shape or no program.
    pub fn read(text: &str) -> Result<Self, Message> {
        let (mut shape, mut small, mut program, mut checker) = (None, String::new(), None, None);
        let blocks = blocks(text);
        for Block { tag, caption, text } in &blocks {
            let is_untagged = matches!(tag.as_str(), "" | "text" | "txt" | "plaintext" | "yaml");
            let opening =
                text.lines().next().filter(|it| it.starts_with(['#', '/'])).unwrap_or_default();
            let is_checker =
                regex_is_match!("(?i)checker|채점기|체커", &format!("{tag} {opening}"))
                    || text.contains("argv[3]");
            if tag == "small"
                || is_untagged && shape.is_some() && regex_is_match!("(?i)small|작은", caption)
            {
                small.clone_from(text);
            } else if tag == "shape"
                || is_untagged
                    && regex_is_match!("[<≤]|letters|one of", text)
                    && (Shape::parse(text).is_ok() || caption.to_lowercase().contains("shape"))
            {
                shape = Some(text.clone());
            } else if let Some(extension) = extension(tag, text) {
                *if is_checker { &mut checker } else { &mut program } =
                    Some(Code { extension, text: text.clone() });
            }
        }
        match (shape, program) {
            (Some(shape), Some(program)) => Ok(Self { shape, small, program, checker }),
            _ if blocks.is_empty() => Err(message!("reply-no-blocks")),
            (None, _) => Err(message!("reply-no-shape")),
            (_, None) => Err(message!("reply-no-program")),
        }
    }
}

fn extension(tag: &str, text: &str) -> Option<&'static str> {
    Some(match tag.split(|c: char| !c.is_alphanumeric() && c != '+').next()? {
        "python" | "python3" | "py" => "py",
        "cpp" | "c++" | "cc" => "cpp",
        "java" => "java",
        "javascript" | "js" => "js",
        "" | "checker"
            if regex_is_match!(r"(?m)^(?:import |def |from \w+ import )|input\(\)", text) =>
        {
            "py"
        }
        _ => return None,
    })
}

fn blocks(text: &str) -> Vec<Block> {
    let (mut blocks, mut open, mut prose) = (Vec::new(), None::<Block>, String::new());
    for event in Parser::new(text) {
        match (event, &mut open) {
            (Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(tag))), _) => {
                open = Some(Block {
                    tag: tag.trim().to_lowercase(),
                    caption: std::mem::take(&mut prose),
                    ..Block::default()
                });
            }
            (Event::End(TagEnd::CodeBlock), _) => blocks.extend(open.take()),
            (Event::Text(text), Some(block)) => block.text += &text,
            (Event::Text(text) | Event::Code(text), None) => prose += &text,
            (Event::Start(Tag::Heading { .. }), _) => prose.clear(),
            _ => {}
        }
    }
    blocks
}
