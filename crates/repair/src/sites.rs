//! Where in a program a choice can be made at run time: beside a statement, or in the place of a
//! statement or a value.

use std::cmp::Reverse;
use std::ops::Range;

use banrye_syntax::kinds::*;
use banrye_syntax::{Grammar, Syntax};

/// Their contents must be known when the program is compiled.
const CONSTANT: &[&str] =
    &["array_declarator", "enumerator", "switch_label", "preproc_def", "bitfield_clause"];
const PRIMITIVES: [&str; 7] = ["int", "long", "short", "byte", "char", "float", "double"];

/// Of sites with one range, each of these holds the later ones.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Place {
    Before,
    After,
    Statement,
    Value,
}

#[derive(Clone)]
pub(crate) struct Site {
    pub(crate) range: Range<usize>,
    pub(crate) place: Place,
    /// Whether it is the test of an `if` or a loop.
    pub(crate) is_test: bool,
    /// Where the function round it starts.
    pub(crate) function: usize,
    /// The space with which its line begins.
    pub(crate) margin: String,
    /// What stands before and after each copy of a value, so that all have one type.
    pub(crate) cast: [String; 2],
    /// The tests within it. A copy of it counts its steps there, in case the copy never ends.
    pub(crate) conditions: Vec<Range<usize>>,
}

impl Site {
    fn new(node: Syntax, place: Place) -> Self {
        let function =
            node.ancestors().find(|it| it.is(FUNCTIONS)).map_or(0, |it| it.range().start);
        let loops = node.all(LOOPS).filter(|_| place == Place::Statement);
        let tests = loops.chain(node.all(&["if_statement"]).filter(|_| place == Place::Statement));
        let conditions = tests.filter_map(Syntax::condition).map(Syntax::range).collect();
        let (range, margin) = (node.range(), node.margin().to_owned());
        Self {
            range,
            place,
            is_test: is_test(node),
            function,
            margin,
            cast: Default::default(),
            conditions,
        }
    }

    pub(crate) fn order(&self) -> (usize, Reverse<usize>, Place) {
        (self.range.start, Reverse(self.range.end), self.place)
    }

    /// Whether a variant there is an edited copy of its text, and not an addition to it.
    pub(crate) fn is_copied(&self) -> bool {
        self.place >= Place::Statement
    }

    /// Whether a copy of it would take in the other.
    pub(crate) fn holds(&self, other: &Self) -> bool {
        self.is_copied() && self.order() <= other.order() && other.range.end <= self.range.end
    }
}

/// The innermost site that holds a node.
pub(crate) fn around(node: Syntax, grammar: Grammar) -> Option<Site> {
    if grammar == Grammar::Kotlin {
        return in_kotlin(node);
    }
    for outer in [node].into_iter().chain(node.ancestors()) {
        let is_case = outer.is_field(&["value"]) && outer.is_within(&["case_statement"]);
        if outer.is(CONSTANT)
            || is_case
            || outer.is(FUNCTIONS) && grammar.is_typed() && outer.kind() != "lambda_expression"
        {
            return None;
        } else if is_value(outer) || grammar == Grammar::Python && is_between_semicolons(outer) {
            let site = Site { cast: cast(outer, grammar), ..Site::new(outer, Place::Value) };
            return may_vary(outer, grammar).then_some(site);
        } else if is_statement(outer, grammar) {
            return Some(Site::new(outer, Place::Statement));
        } else if outer.is(DECLARATIONS) && !outer.is_within(LOOPS) {
            return None;
        }
    }
    None
}

/// The site just before or after a statement that has a line of its own in a block.
pub(crate) fn beside(statement: Syntax, place: Place, grammar: Grammar) -> Option<Site> {
    // Java refuses code that cannot be reached, and any before a constructor's `super`.
    let is_endless = |it: Syntax| {
        it.is(&["while_statement", "for_statement", "do_statement"]) && it.condition().is_none()
    };
    let jumps = ["return_statement", "break_statement", "continue_statement", "throw_statement"];
    let may_not_end = statement.is(&jumps)
        || grammar == Grammar::Java
            && (is_endless(statement)
                || statement.field("alternative").is_some()
                    && statement.all(&jumps).next().is_some());
    let is_open =
        statement.is_statement() && statement.is_within(ROWS) && statement.starts_its_line();
    (is_open && !shares_its_line(statement, grammar) && !(place == Place::After && may_not_end))
        .then(|| Site::new(statement, place))
}

/// The nearest assignment that is a statement, or else the nearest expression that is a value.
fn in_kotlin(node: Syntax) -> Option<Site> {
    let is_constant = |it: Syntax| {
        it.kind() == "property_declaration"
            && it.text().split('=').next().is_some_and(|it| it.contains("const "))
    };
    let is_callee = |it: Syntax| {
        it.is_within(MEMBERS) && !it.is_first() || it.is_within(CALLS) && it.is_first()
    };
    let is_target = |it: Syntax| {
        it.is_within(ASSIGNMENTS) && it.is_first() || it.is_within(UNARIES) && it.is(SUBSCRIPTS)
    };
    let is_part =
        |it: Syntax| it.tokens().is_empty() && it.children().is_empty() && it.kind() == it.text();
    let mut outer = [node].into_iter().chain(node.ancestors());
    let site = outer.find(|&it| !(is_part(it) || is_callee(it) || is_target(it)))?;
    // A test for null or a type tells the compiler something, which it cannot see through a choice.
    let is_telling = site.mentions(&["null"]) || site.all(&["is_expression"]).next().is_some();
    let place = if site.is(ASSIGNMENTS) { Place::Statement } else { Place::Value };
    (!is_telling && !site.ancestors().any(is_constant)).then(|| Site::new(site, place))
}

/// In C++ a test may be a stream or a pointer. In Java one `long` among the choices would make them
/// all so, and the error would not be its own.
fn cast(value: Syntax, grammar: Grammar) -> [String; 2] {
    let declaration =
        value.ancestors().find(|it| !it.is(BRACE_LISTS)).filter(|it| it.is(DECLARATORS));
    let kind = declaration.and_then(Syntax::parent).map_or("", |it| it.text_of("type"));
    let is_array =
        kind.contains('[') || declaration.is_some_and(|it| it.field("dimensions").is_some());
    let base = kind.split('[').next().unwrap_or_default().trim();
    let is_element = value.is_within(BRACE_LISTS) && !value.text().starts_with("new");
    match grammar {
        Grammar::Cpp if is_test(value) => ["!!(".into(), ")".into()],
        Grammar::Java if PRIMITIVES.contains(&base) && (!is_array || is_element) => {
            [format!("new {base}[] {{"), "}[0]".into()]
        }
        _ => ["(".into(), ")".into()],
    }
}

fn is_test(node: Syntax) -> bool {
    let mut owners = node.ancestors().take(2).filter(|owner| !owner.is(TERNARIES));
    owners.any(|owner| owner.condition().is_some_and(|test| test.range() == node.range()))
}

/// A test, what a loop goes through, or what a declaration gives its variable.
fn is_value(node: Syntax) -> bool {
    let is_list = |node: Syntax| node.is(BRACE_LISTS) || node.is(ARGUMENTS);
    let initialiser =
        [node].into_iter().chain(node.ancestors().take_while(|&outer| is_list(outer))).last();
    is_test(node)
        || node.is_within(LOOPS) && node.is_field(&["right", "value"]) && !node.is(BRACE_LISTS)
        || !is_list(node)
            && initialiser.is_some_and(|it| it.is_within(DECLARATORS) && it.is_field(&["value"]))
}

fn may_vary(value: Syntax, grammar: Grammar) -> bool {
    let declarator = value
        .ancestors()
        .take_while(|outer| !outer.kind().ends_with("statement"))
        .find(|it| it.is(DECLARATORS));
    let Some((declarator, declaration)) = declarator.and_then(|it| Some((it, it.parent()?))) else {
        return true;
    };
    let says = |word| declaration.text().split_whitespace().take(3).any(|said| said == word);
    let is_scalar = declarator.field("declarator").is_some_and(|it| it.kind() == "identifier");
    let is_global = declaration.is_within(&["translation_unit"]);
    match grammar {
        Grammar::C => !is_global && !says("static") && !value.is(TEXTS),
        // A constant number may be the length of an array.
        Grammar::Cpp => {
            !(says("constexpr")
                || says("const") && is_scalar && is_global
                || value.is(&["string_literal", "lambda_expression"]))
        }
        // A constant may be the label of a case.
        Grammar::Java => {
            let mut labels =
                value.ancestors().last().into_iter().flat_map(|root| root.all(&["switch_label"]));
            let is_label =
                says("final") && labels.any(|it| it.mentions(&[declarator.text_of("name")]));
            !is_label && !says("var")
        }
        _ => true,
    }
}

fn is_statement(node: Syntax, grammar: Grammar) -> bool {
    let is_header = node.is_within(LOOPS) && !node.is_field(&["body"]);
    (node.is(SIMPLE_STATEMENTS) || node.is_compound())
        && !is_header
        && !shares_its_line(node, grammar)
        && !node.is_within(&["labeled_statement", "switch_rule", "translation_unit"])
}

/// In Python no `if` can stand after a `;`, and one before it would take in the rest of the line.
fn shares_its_line(statement: Syntax, grammar: Grammar) -> bool {
    let marks = statement.parent().filter(|_| grammar == Grammar::Python).map(Syntax::tokens);
    marks.into_iter().flatten().any(|mark| {
        mark.text() == ";" && (statement.line()..=statement.last_line()).contains(&mark.line())
    })
}

/// The value that such a statement stores, or the call that it makes.
fn is_between_semicolons(node: Syntax) -> bool {
    let depth = usize::from(node.is_within(ASSIGNMENTS) && node.is_field(&["right"]));
    let statement = node.ancestors().nth(depth).filter(|it| it.kind() == "expression_statement");
    !node.is(ASSIGNMENTS) && statement.is_some_and(|it| shares_its_line(it, Grammar::Python))
}
