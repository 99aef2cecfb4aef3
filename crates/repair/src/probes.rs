//! A copy of a program that tells which of its lines a run reaches.
//!
//! Statements that follow each other without a branch run together, so one probe stands before each
//! such stretch, and speaks for the lines on which its statements start.

use banrye_syntax::Grammar;
use lazy_regex::regex;
use std::collections::BTreeSet;

use banrye_core::text::decode_lines;

use crate::proposals::editable;
use banrye_runner::{End, Error, Program, Run, Setup, Style};
use banrye_syntax::Syntax;
use banrye_syntax::kinds::*;
use banrye_syntax::{Edit, Source};

/// As many as the code in `drivers` has room for.
const MOST_PROBES: usize = 1 << 10;
/// A run's error output is cut in the middle at about twice this length.
const LONGEST_UNCUT: usize = 24 << 10;
/// Their children are statements in a row.
const ROWS: &[&str] = &[
    "module",
    "program",
    "case_statement",
    "switch_case",
    "switch_default",
    "switch_block_statement_group",
];
/// They look like statements, and are never run or may have nothing before them.
const UNRUN: &[&str] = &[
    "case_statement",
    "empty_statement",
    "import_statement",
    "export_statement",
    "future_import_statement",
    "labeled_statement",
];

/// A program with probes.
pub struct Probes {
    /// The program. It answers as the original does.
    pub program: Program,
    /// Each probe's lines.
    stretches: Vec<Vec<usize>>,
}

impl Probes {
    /// Builds the file called `name` with probes. `None` for Kotlin, for a file with over a thousand
    /// branches, and where the compiler refuses the probes.
    ///
    /// # Errors
    ///
    /// If the toolchain fails, or the build is interrupted.
    pub fn build(name: &str, bytes: &[u8], setup: &Setup) -> Result<Option<Self>, Error> {
        let Some(language) = crate::editable_language(name, bytes) else { return Ok(None) };
        let grammar = language.grammar;
        let source = Source::new(decode_lines(bytes), language.grammar);
        let mut placing =
            Placing { text: &source.text, grammar, edits: Vec::new(), stretches: Vec::new() };
        placing.everywhere(&source, setup.style != Style::Program);
        if placing.stretches.len() > MOST_PROBES {
            return Ok(None);
        }
        let text = with_driver(&source.edited(placing.edits), grammar);
        match Program::build(&format!("probes.{}", language.extensions[0]), text.as_bytes(), setup)
        {
            Err(Error::Compile { .. }) => Ok(None),
            built => Ok(Some(Self { program: built?, stretches: placing.stretches })),
        }
    }

    /// The probes that a run reached. `None` if it did not finish, or some may have been lost.
    pub fn reached_by(run: &Run) -> Option<Vec<usize>> {
        let found = regex!(r"(?m)^banrye_reached (\d+)$").captures_iter(&run.errors);
        let is_whole = run.end == End::Finished && run.errors.len() < LONGEST_UNCUT;
        is_whole.then(|| found.filter_map(|found| found[1].parse().ok()).collect())
    }

    /// The lines, from 1, on which statements start and none of them lies behind these probes.
    pub fn unreached(&self, reached: &BTreeSet<usize>) -> Vec<usize> {
        let lines = |is_reached: bool| -> BTreeSet<usize> {
            let stretches = self.stretches.iter().enumerate();
            let own = stretches.filter(|(probe, _)| reached.contains(probe) == is_reached);
            own.flat_map(|(_, lines)| lines.iter().copied()).collect()
        };
        lines(false).difference(&lines(true)).copied().collect()
    }
}

fn with_driver(program: &str, grammar: Grammar) -> String {
    let driver = match grammar {
        Grammar::Python => include_str!("../drivers/probe.py"),
        Grammar::JavaScript => include_str!("../drivers/probe.cjs"),
        Grammar::C | Grammar::Cpp => include_str!("../drivers/probe.h"),
        Grammar::Java | Grammar::Kotlin => {
            return format!("{program}\n{}", include_str!("../drivers/BanryeProbe.java"));
        }
    };
    format!("{driver}\n{program}")
}

struct Placing<'a> {
    text: &'a str,
    grammar: Grammar,
    edits: Vec<Edit>,
    stretches: Vec<Vec<usize>>,
}

impl Placing<'_> {
    fn everywhere(&mut self, source: &Source, is_function: bool) {
        let nodes = editable(source.root(), is_function);
        let is_constant =
            |outer: Syntax| outer.is(FUNCTIONS) && outer.text().starts_with("constexpr");
        for node in nodes {
            let around = || node.ancestors().chain([node]);
            // What stands round a `solution` is left as it is, so that its test calls are still skipped.
            let is_wanted = !is_function || around().any(|outer| outer.is(FUNCTIONS));
            if !is_wanted || around().any(is_constant) {
                continue;
            }
            if node.is(BLOCKS) || node.is(ROWS) {
                self.row(node);
            } else if self.grammar != Grammar::Python && is_bare_body(node) {
                let probe = self.probe();
                self.note(node);
                self.edits.push(Edit::insert(node.range().start, format!("{{ {probe}; ")));
                self.edits.push(Edit::insert(node.range().end, " }".to_owned()));
            }
        }
    }

    fn row(&mut self, row: Syntax) {
        let mut may_branch = true;
        for child in row.children() {
            // A macro that stands for a loop's head reads as a broken statement, and owns the next.
            if child.has_error() && !child.is_compound() {
                return;
            } else if !is_statement(child) {
                continue;
            }
            if may_branch {
                let probe = self.probe();
                let before = &self.text[..child.range().start];
                let is_first_on_line = before.rsplit('\n').next() == Some(child.margin());
                let text = match self.grammar == Grammar::Python && is_first_on_line {
                    true => format!("{probe}\n{}", child.margin()),
                    false => format!("{probe}; "),
                };
                self.edits.push(Edit::insert(child.range().start, text));
            }
            self.note(child);
            let is_plain = child.is(&["expression_statement"]) || child.is(DECLARATIONS);
            may_branch = !is_plain || child.mentions(&["exit", "quit", "_exit"]);
        }
    }

    /// Starts a stretch, and gives the call that reports it.
    fn probe(&mut self) -> String {
        let number = self.stretches.len();
        self.stretches.push(Vec::new());
        match self.grammar {
            Grammar::Python => format!("banrye_reached[{number}] or banrye_probe({number})"),
            Grammar::JavaScript => format!("banryeProbe({number})"),
            Grammar::Java | Grammar::Kotlin => format!("BanryeProbe.at({number})"),
            Grammar::C | Grammar::Cpp => format!("banrye_probe({number})"),
        }
    }

    fn note(&mut self, statement: Syntax) {
        self.stretches.last_mut().into_iter().for_each(|lines| lines.push(statement.line()));
    }
}

fn is_statement(node: Syntax) -> bool {
    let is_text = node.kind() == "expression_statement"
        && node.first_child().is_none_or(|only| only.is(TEXTS));
    (node.kind().ends_with("_statement") || node.is(DECLARATIONS) || node.is(LOOPS))
        && !node.is(UNRUN)
        && !is_text
}

/// Whether it is all that an `if`, an `else` or a loop does, without braces.
fn is_bare_body(node: Syntax) -> bool {
    let is_body = node.is_within(&["else_clause"])
        || node.parent().is_some_and(Syntax::is_compound)
            && node.is_field(&["consequence", "alternative", "body"]);
    is_body && is_statement(node) && !node.is(BLOCKS) && !node.has_error()
}
