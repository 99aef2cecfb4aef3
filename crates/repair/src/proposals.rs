//! The edits found so far, and what those who propose them need to know of the file.

use banrye_syntax::Grammar;
use std::collections::HashSet;

use crate::Variant;
use crate::names::Names;
use crate::sites::{self, Site};
use banrye_syntax::Edit;
use banrye_syntax::Syntax;
use banrye_syntax::kinds::*;

/// Another operator, keyword or library function. A changed number can often make up for one of
/// these on another line, so they come first.
pub(crate) const OPERATOR: u8 = 0;
/// Another literal or type, or a part that is taken away.
pub(crate) const TOKEN: u8 = 1;
/// Another name, or two things in each other's places.
pub(crate) const NAME: u8 = 2;
/// Something is added, or a whole statement goes or moves.
pub(crate) const STRUCTURE: u8 = 3;
/// A test gets one more clause.
pub(crate) const CLAUSE: u8 = 4;

/// Nothing deeper is edited, which also bounds the recursion over what is.
const DEEPEST: usize = 60;
const MOST_VARIANTS: usize = 6000;
/// Where nothing is a value that a run computes.
const UNTOUCHED: &[&str] = &[
    "import_statement",
    "import_from_statement",
    "import_declaration",
    "package_declaration",
    "preproc_include",
    "using_declaration",
    "global_statement",
    "nonlocal_statement",
    "parameters",
    "formal_parameters",
    "parameter_list",
    "lambda_parameters",
    "template_argument_list",
    "annotation",
    "marker_annotation",
    "decorator",
    "type",
    "lambda_capture_specifier",
    "field_initializer_list",
    "method_reference",
    "sizeof_expression",
    "ERROR",
];

/// The nodes that are worth editing. A function's test calls and its `main` never run.
pub(crate) fn editable(root: Syntax<'_>, is_function: bool) -> Vec<Syntax<'_>> {
    let is_test = |node: Syntax| {
        let header = node.field("declarator").or(node.field("name")).filter(|_| node.is(FUNCTIONS));
        let is_call = node.is_within(&["module", "program"]) && node.kind().ends_with("statement");
        header.is_some_and(|it| it.names().next() == Some("main"))
            || is_call && node.text().contains("solution(")
    };
    let (mut nodes, mut pending) = (Vec::new(), vec![(root, 0)]);
    while let Some((node, depth)) = pending.pop() {
        if depth < DEEPEST && !node.is(UNTOUCHED) && !(is_function && is_test(node)) {
            nodes.push(node);
            pending.extend(node.children().into_iter().rev().map(|child| (child, depth + 1)));
        }
    }
    nodes
}

pub(crate) struct Proposals<'a> {
    pub(crate) root: Syntax<'a>,
    pub(crate) grammar: Grammar,
    pub(crate) names: Names<'a>,
    /// The words of a right answer.
    pub(crate) words: &'a [&'a str],
    found: Vec<(Variant, Vec<Site>)>,
    distinct: HashSet<Vec<(usize, usize, String)>>,
}

impl<'a> Proposals<'a> {
    pub(crate) fn new(root: Syntax<'a>, grammar: Grammar, words: &'a [&'a str]) -> Self {
        let names = Names::of(root, grammar);
        Self { root, grammar, names, words, found: Vec::new(), distinct: HashSet::new() }
    }

    /// Puts `text` in the place of a node.
    pub(crate) fn replace(&mut self, cost: u8, node: Syntax, text: impl Into<String>) {
        let text = text.into();
        if text != node.text() {
            self.add(cost, node.line(), &[node], vec![Edit(node.range(), text)]);
        }
    }

    /// Puts two nodes in each other's places.
    pub(crate) fn exchange(&mut self, left: Syntax, right: Syntax) {
        let around = left.ancestors().find(|outer| outer.range().end >= right.range().end);
        if let Some(around) = around.filter(|_| left.text() != right.text()) {
            let changes = vec![
                Edit(left.range(), right.text().into()),
                Edit(right.range(), left.text().into()),
            ];
            // In a list between braces, each element is a site of its own.
            let nodes = if around.is(BRACE_LISTS) { vec![left, right] } else { vec![around] };
            self.add(NAME, left.line(), &nodes, changes);
        }
    }

    /// Adds an edit whose `changes` all lie in `nodes`. With no nodes, it is one that widens a type.
    pub(crate) fn add(&mut self, cost: u8, line: usize, nodes: &[Syntax], changes: Vec<Edit>) {
        let key = changes.iter().map(|Edit(range, text)| (range.start, range.end, text.clone()));
        if self.distinct.insert(key.collect()) {
            let sites: Option<_> =
                nodes.iter().map(|&node| sites::around(node, self.grammar)).collect();
            self.found.push((
                Variant { line, cost, widens: nodes.is_empty(), changes, sites: Vec::new() },
                sites.unwrap_or_default(),
            ));
        }
    }

    /// The variants, and the sites by their numbers: outer ones before those within them.
    pub(crate) fn finish(mut self) -> (Vec<Variant>, Vec<Site>) {
        for cost in [CLAUSE, STRUCTURE, NAME, TOKEN, OPERATOR] {
            let cheaper = self.found.iter().filter(|(variant, _)| variant.cost < cost).count();
            let mut room = 0..MOST_VARIANTS.saturating_sub(cheaper);
            self.found.retain(|(variant, _)| variant.cost != cost || room.next().is_some());
        }
        let mut all: Vec<Site> = self.found.iter().flat_map(|(_, sites)| sites.clone()).collect();
        all.sort_by_key(Site::order);
        all.dedup_by_key(|site| site.order());
        let number = |site: &Site| all.partition_point(|other| other.order() < site.order());
        let numbered = |(variant, sites): (Variant, Vec<Site>)| {
            let mut sites = Vec::from_iter(sites.iter().map(number));
            sites.dedup();
            Variant { sites, ..variant }
        };
        (self.found.into_iter().map(numbered).collect(), all)
    }
}
