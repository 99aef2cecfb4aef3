//! A copy of a program that tells which of its lines a run reaches.
//!
//! Statements that follow each other without a branch run together, so one probe stands before each
//! such stretch, and speaks for the lines on which its statements start.

use std::collections::BTreeSet;

use banrye_runner::{End, Error, Program, Run};
use banrye_syntax::kinds::*;
use banrye_syntax::{Edit, Grammar, Syntax};
use lazy_regex::regex;

use crate::Original;
use crate::live::computing;
use crate::original::Drivers;

/// What the copies with probes call: this one, the timed one and the watched one.
const DRIVERS: Drivers = Drivers {
    python: include_str!("../drivers/probe.py"),
    javascript: include_str!("../drivers/probe.cjs"),
    native: include_str!("../drivers/probe.h"),
    java: include_str!("../drivers/BanryeProbe.java"),
    kotlin: include_str!("../drivers/BanryeProbe.kt"),
};
/// As many as the code in `drivers` has room for.
const MOST_PROBES: usize = 1 << 10;
/// A run's error output is cut in the middle at about twice this length.
const LONGEST_UNCUT: usize = 24 << 10;
/// Their children too are statements in a row.
const CASES: &[&str] = &[
    "case_statement",
    "switch_case",
    "switch_default",
    "switch_block_statement_group",
    "lambda_literal",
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
    /// Builds a file with probes. `None` for Kotlin, whose compiler is too slow to wait for after a
    /// pass, for a file with over a thousand branches, and where the compiler refuses the probes.
    ///
    /// # Errors
    ///
    /// As for [`Original::build`].
    pub fn build(original: &Original) -> Result<Option<Self>, Error> {
        let (mut edits, mut stretches) = (Vec::new(), Vec::<Vec<usize>>::new());
        for row in rows(original) {
            let mut may_branch = true;
            for statement in row {
                if may_branch {
                    let number = stretches.len();
                    let probe = match original.grammar {
                        Grammar::Python => {
                            format!("banrye_reached[{number}] or banrye_probe({number})")
                        }
                        grammar => call(grammar, "probe", &number.to_string()),
                    };
                    edits.extend(before(statement, &probe, original.grammar));
                    stretches.push(Vec::new());
                }
                stretches.last_mut().into_iter().for_each(|lines| lines.push(statement.line()));
                let is_plain =
                    statement.is(&["expression_statement"]) || statement.is(DECLARATIONS);
                may_branch = !is_plain || statement.mentions(&["exit", "quit", "_exit"]);
            }
        }
        if original.grammar == Grammar::Kotlin || stretches.len() > MOST_PROBES {
            return Ok(None);
        }
        Ok(build(original, edits)?.map(|program| Self { program, stretches }))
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

/// Builds a copy whose edits call the driver.
pub(crate) fn build(original: &Original, edits: Vec<Edit>) -> Result<Option<Program>, Error> {
    original.build(&original.with_driver(&original.source.edited(edits), &DRIVERS))
}

/// A call of one of the driver's functions.
pub(crate) fn call(grammar: Grammar, function: &str, arguments: &str) -> String {
    let owner = match grammar {
        Grammar::Java | Grammar::Kotlin => "BanryeProbe.",
        Grammar::JavaScript => "banrye.",
        _ => "banrye_",
    };
    format!("{owner}{function}({arguments})")
}

/// The edits that make a call just before a statement.
pub(crate) fn before(statement: Syntax, call: &str, grammar: Grammar) -> Vec<Edit> {
    let range = statement.range();
    match grammar {
        Grammar::Python if statement.starts_its_line() => {
            vec![Edit::insert(range.start, format!("{call}\n{}", statement.margin()))]
        }
        _ if grammar != Grammar::Python && is_bare_body(statement) => {
            vec![
                Edit::insert(range.start, format!("{{ {call}; ")),
                Edit::insert(range.end, " }".into()),
            ]
        }
        _ => vec![Edit::insert(range.start, format!("{call}; "))],
    }
}

/// The statements before which a call can stand, each row of them by itself.
pub(crate) fn rows(original: &Original) -> Vec<Vec<Syntax<'_>>> {
    let (grammar, is_function) = (original.grammar, original.is_function());
    let is_constant = |outer: Syntax| outer.is(FUNCTIONS) && outer.text().starts_with("constexpr");
    let runs = |node: &Syntax| match grammar {
        Grammar::Kotlin => {
            !node.is(&["lambda_parameters", "function_declaration", "class_declaration"])
        }
        _ => is_statement(*node),
    };
    let row = |node: Syntax<'_>| {
        let around = || node.ancestors().chain([node]);
        // What stands round a `solution` is left as it is, so that its test calls are still skipped.
        (!is_function || around().any(|outer| outer.is(FUNCTIONS))) && !around().any(is_constant)
    };
    let mut rows = Vec::new();
    for node in computing(original.source.root(), is_function) {
        if (node.is(ROWS) || node.is(CASES)) && row(node) {
            // A macro that stands for a loop's head reads as a broken statement, and owns the next.
            let sound =
                node.children().into_iter().take_while(|it| !it.has_error() || it.is_compound());
            rows.push(sound.filter(runs).collect());
        } else if grammar != Grammar::Python && is_bare_body(node) && row(node) {
            rows.push(vec![node]);
        }
    }
    rows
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
    let is_body = || {
        node.is_within(&["else_clause"])
            || node.parent().is_some_and(Syntax::is_compound)
                && node.is_field(&["consequence", "alternative", "body"])
    };
    is_statement(node) && !node.is(BLOCKS) && !node.has_error() && is_body()
}
