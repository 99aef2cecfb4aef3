//! The edits found so far, and what those who propose them need to know of the file.

use std::collections::{HashMap, HashSet};
use std::ops::Range;
use std::rc::Rc;

use banrye_syntax::kinds::*;
use banrye_syntax::{Edit, Grammar, Syntax};

use super::writing::is_pointless;
use super::{Hints, NAME};
use crate::names::Names;
use crate::sites::{self, Place, Site};
use crate::{Original, Variant};

/// How much code one build takes in a compiled language, and in another. Each copy of a site counts
/// as its length and a little more.
const MOST_CODE: [usize; 2] = [150_000, 400_000];
const CODE_PER_COPY: usize = 20;
/// A method of the JVM holds 64 KiB, and about two characters make a byte of it.
const MOST_IN_METHOD: usize = 110_000;
/// The choices at one site nest, and a parser goes only so deep.
const MOST_AT_SITE: usize = 500;

pub(super) struct Proposals<'a> {
    /// All that a run may come to.
    pub(super) nodes: &'a [Syntax<'a>],
    pub(super) root: Syntax<'a>,
    pub(super) grammar: Grammar,
    pub(super) names: Names<'a>,
    pub(super) hints: &'a Hints,
    /// Each node that has been given another text, with the cost and that text.
    pub(super) replacements: Vec<(u8, Syntax<'a>, String)>,
    found: Vec<Proposal>,
    distinct: HashSet<Vec<Edit>>,
    sites: HashMap<(Range<usize>, &'a str), Option<Rc<Site>>>,
}

struct Proposal {
    cost: u8,
    line: usize,
    changes: Vec<Change>,
}

/// An edit, and where the switched program can hold it.
#[derive(Clone)]
pub(super) struct Change(Edit, Option<Rc<Site>>);

impl Change {
    /// One that needs a build of its own.
    pub(super) fn unswitched(edit: Edit) -> Self {
        Self(edit, None)
    }

    /// A new statement just before or after another. `None` where it would need braces.
    pub(super) fn beside(
        statement: Syntax,
        place: Place,
        text: &str,
        grammar: Grammar,
    ) -> Option<Self> {
        let site = sites::beside(statement, place, grammar)?;
        let text = text.replace('\n', &format!("\n{}", site.margin));
        let edit = match place {
            Place::Before => Edit::insert(site.range.start, format!("{text}\n{}", site.margin)),
            _ => Edit::insert(site.range.end, format!("\n{}{text}", site.margin)),
        };
        Some(Self(edit, Some(site.into())))
    }
}

impl<'a> Proposals<'a> {
    pub(super) fn new(original: &'a Original, nodes: &'a [Syntax<'a>], hints: &'a Hints) -> Self {
        let (root, grammar) = (original.source.root(), original.grammar);
        let (names, (replacements, found, distinct, sites)) =
            (Names::of(root, grammar), Default::default());
        Self { nodes, root, grammar, names, hints, replacements, found, distinct, sites }
    }

    /// Puts `text` in the place of a node, unless nobody would write that.
    pub(super) fn replace(&mut self, cost: u8, node: Syntax<'a>, text: impl Into<String>) {
        let text = text.into();
        if text != node.text() && !is_pointless(node, &text) {
            self.edit(cost, node, Edit(node.range(), text.clone()));
            self.replacements.push((cost, node, text));
        }
    }

    /// Puts two nodes in each other's places.
    pub(super) fn exchange(&mut self, left: Syntax<'a>, right: Syntax<'a>) {
        if left.text() != right.text() {
            let changes = [(left, right), (right, left)]
                .map(|(old, new)| self.change(old, Edit(old.range(), new.text().into())));
            self.add(NAME, left.line(), changes.into());
        }
    }

    /// Adds one edit that lies within a node.
    pub(super) fn edit(&mut self, cost: u8, node: Syntax<'a>, edit: Edit) {
        let change = self.change(node, edit);
        self.add(cost, node.line(), vec![change]);
    }

    /// An edit that lies within a node.
    pub(super) fn change(&mut self, node: Syntax<'a>, edit: Edit) -> Change {
        let site = self.sites.entry((node.range(), node.kind()));
        Change(edit, site.or_insert_with(|| sites::around(node, self.grammar).map(Rc::new)).clone())
    }

    /// Adds changes that are made together.
    pub(super) fn add(&mut self, cost: u8, line: usize, mut changes: Vec<Change>) {
        // A chosen site runs a copy of its text, in which the sites within it are not switched.
        let sites = Vec::from_iter(changes.iter().filter_map(|it| it.1.clone()));
        for own in changes.iter_mut().filter_map(|it| it.1.as_mut()) {
            let outer = sites.iter().filter(|it| it.holds(own)).min_by_key(|it| it.order());
            *own = outer.unwrap_or(own).clone();
        }
        // A build of its own costs as much as a thousand other edits.
        let is_worth_it = sites.len() == changes.len() || cost <= NAME;
        if is_worth_it && self.distinct.insert(changes.iter().map(|it| it.0.clone()).collect()) {
            self.found.push(Proposal { cost, line, changes });
        }
    }

    /// The nodes of these kinds in the function that holds `node`, nearest first.
    pub(super) fn nearby(&self, node: Syntax, kinds: &[&str]) -> Vec<Syntax<'a>> {
        let around = node.ancestors().find(|it| it.is(FUNCTIONS)).unwrap_or(self.root).range();
        let start = self.nodes.partition_point(|it| it.range().start < around.start);
        let within = self.nodes[start..].iter().take_while(|it| it.range().start < around.end);
        let mut others = Vec::from_iter(within.copied().filter(|it| it.is(kinds)));
        others.sort_by_key(|other| other.line().abs_diff(node.line()));
        others
    }

    /// The variants that one build has room for, and the sites by their numbers.
    pub(super) fn finish(mut self) -> (Vec<Variant>, Vec<Site>) {
        self.found.sort_by_key(|proposal| proposal.cost);
        let mut room = Room::new(self.grammar);
        self.found.retain(|proposal| room.takes(&proposal.changes));

        let changes = self.found.iter().flat_map(|proposal| &proposal.changes);
        let mut all = Vec::from_iter(changes.filter_map(|change| change.1.as_deref()));
        all.sort_by_key(|site| site.order());
        all.dedup_by_key(|site| site.order());
        let number = |site: &Site| all.partition_point(|other| other.order() < site.order());
        let variant = |Proposal { cost, line, changes }: &Proposal| {
            let sites: Option<_> = changes.iter().map(|it| it.1.as_deref().map(number)).collect();
            let edits = changes.iter().map(|it| it.0.clone()).collect();
            let is_in_test = changes[0].1.as_ref().is_some_and(|site| site.is_test);
            Variant {
                line: *line,
                cost: *cost,
                is_in_test,
                edits,
                sites: sites.unwrap_or_default(),
            }
        };
        (self.found.iter().map(variant).collect(), all.iter().copied().cloned().collect())
    }
}

/// What is left of a build's room for copies.
struct Room {
    most: usize,
    most_in_function: usize,
    used: usize,
    in_function: HashMap<usize, usize>,
    at_site: HashMap<(Range<usize>, Place), usize>,
}

impl Room {
    fn new(grammar: Grammar) -> Self {
        let most = MOST_CODE[usize::from(!grammar.is_typed())];
        let is_jvm = matches!(grammar, Grammar::Java | Grammar::Kotlin);
        let most_in_function = if is_jvm { MOST_IN_METHOD } else { most };
        Self {
            most,
            most_in_function,
            used: 0,
            in_function: HashMap::new(),
            at_site: HashMap::new(),
        }
    }

    fn takes(&mut self, changes: &[Change]) -> bool {
        changes.iter().all(|Change(Edit(_, text), site)| {
            let Some(site) = site else { return true };
            let copied = if site.is_copied() { site.range.len() } else { 0 };
            let code = CODE_PER_COPY + copied + text.trim().len();
            let in_function = self.in_function.entry(site.function).or_default();
            let at_site = self.at_site.entry((site.range.clone(), site.place)).or_default();
            let fits = self.used + code <= self.most
                && *in_function + code <= self.most_in_function
                && *at_site < MOST_AT_SITE;
            if fits {
                (self.used, *in_function, *at_site) =
                    (self.used + code, *in_function + code, *at_site + 1);
            }
            fits
        })
    }
}
