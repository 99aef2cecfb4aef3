//! The same edit in several places, since a slip is often copied.

use std::collections::BTreeMap;

use banrye_syntax::{Edit, Syntax};

use super::statements::{is_movable, removal};
use super::{Proposals, STRUCTURE};

const MOST_PLACES: usize = 8;

pub(super) fn propose(proposals: &mut Proposals) {
    let mut groups: BTreeMap<_, Vec<Syntax>> = BTreeMap::new();
    for (cost, node, text) in std::mem::take(&mut proposals.replacements) {
        // Alike throughout the file, within one line, and where all round them is alike too.
        let around = node.parent().map_or("", Syntax::text);
        for likeness in [(0, ""), (node.line(), ""), (0, around)] {
            groups.entry((cost, node.text(), text.clone(), likeness)).or_default().push(node);
        }
    }
    for ((cost, _, text, _), mut nodes) in groups {
        nodes.dedup_by_key(|node| node.range());
        if (2..=MOST_PLACES).contains(&nodes.len()) {
            let changes =
                nodes.iter().map(|&it| proposals.change(it, Edit(it.range(), text.clone())));
            let changes = changes.collect();
            proposals.add((cost + 1).max(STRUCTURE), nodes[0].line(), changes);
        }
    }
    debug_prints(proposals);
}

/// Drops any two prints, all but any one, or all that are in loops.
fn debug_prints(proposals: &mut Proposals) {
    let is_print = |node: &&Syntax| node.kind() == "expression_statement" && node.prints();
    let prints = proposals.nodes.iter().filter(is_print).copied();
    let prints = Vec::from_iter(prints.filter(|&it| is_movable(it, proposals)).take(MOST_PLACES));
    let mut sets =
        vec![Vec::from_iter(prints.iter().copied().filter(|it| it.enclosing_loop().is_some()))];
    for (place, &print) in prints.iter().enumerate() {
        sets.extend(prints[place + 1..].iter().map(|&later| vec![print, later]));
        sets.push([&prints[..place], &prints[place + 1..]].concat());
    }
    for set in sets.into_iter().filter(|set| set.len() > 1) {
        let changes = set.iter().map(|&print| removal(print, proposals)).collect();
        proposals.add(STRUCTURE + 1, set[0].line(), changes);
    }
}
