//! Two columns of numbers that have the same range may be the ends of edges.

use super::Inquiry;
use super::resolve::amount;
use crate::claim::{Claim, Graph, Property, Quantity, Rule, Standing, Trait, spelt, value};
use crate::layout::FieldId;
use crate::term::{Relation, Term};
use crate::wording::{Cue, Meaning, Statement};

pub(super) fn propose(inquiry: &mut Inquiry) {
    let (layout, statement) = (inquiry.layout, inquiry.statement);
    let is_network = is_network(statement);
    for row in layout.rows().into_iter().filter(|row| layout.fields[row[0]].counts.len() == 1) {
        let found =
            row.windows(2).find_map(|ends| Some(([ends[0], ends[1]], inquiry.nodes(ends)?)));
        let Some((ends, graph)) = found else { continue };
        let is_ordered = inquiry.verifier.holds(&Rule::Compare(
            value(ends[0]),
            Relation::AtMost,
            value(ends[1]),
        ));
        let may_be_point = inquiry
            .verifier
            .rules()
            .any(|it| *it == Rule::Compare(value(ends[0]), Relation::AtMost, value(ends[1])));
        let is_range = may_be_point
            || is_ordered
                && (!is_network
                    || statement.specifies(Meaning::Interval)
                        && !statement.specifies(Meaning::Graph));
        let is_tree = inquiry.verifier.holds(&Rule::Has(
            ends.to_vec(),
            Property::Graph(Graph { traits: vec![Trait::Tree], ..graph.clone() }),
        ));
        if !is_range && (is_network || !statement.mentions(Meaning::Grid))
            || is_tree && layout.fields[ends[0]].seen.len() > 3
        {
            inquiry.strengthen(ends, graph);
        }
    }
}

fn is_network(statement: &Statement) -> bool {
    let words =
        [Meaning::Graph, Meaning::Tree, Meaning::Linked, Meaning::Precedes, Meaning::Parent];
    words.iter().any(|&it| statement.mentions(it))
}

impl Inquiry<'_> {
    /// The range of nodes, if both columns end at the same count.
    fn nodes(&self, ends: &[FieldId]) -> Option<Graph> {
        let tops = |id: FieldId| self.verifier.bounds(&Quantity::Value(id), Relation::AtMost);
        let is_count = |it: &Term<Quantity>| match it.leaves()[..] {
            [Quantity::Value(id)] => !self.layout.fields[*id].is_list(),
            _ => false,
        };
        let last = tops(ends[1]).into_iter().find(is_count)?;
        let is_shared = tops(ends[0])
            .iter()
            .any(|it| *it == last || it.leaves() == [&Quantity::Value(ends[1])]);
        let first = self.verifier.limit(&Quantity::Value(ends[0]), Relation::AtLeast)? as i128;
        let graph = Graph { first: Term::Whole(first), last, traits: Vec::new() };
        (is_shared && (0..=1).contains(&first)).then_some(graph)
    }

    /// Adds each trait that the samples have, the better founded first. A later line restates the
    /// earlier ones, since inputs are drawn by the last.
    fn strengthen(&mut self, ends: [FieldId; 2], mut graph: Graph) {
        let statement = self.statement;
        let edges = amount(&self.layout.fields[ends[0]].counts[0]);
        let span = graph.last.clone().plus(-graph.first.value(&|_| None).unwrap_or(0));
        let spelt = |it| spelt(it, self.layout);
        let is_spanning = spelt(&edges) == spelt(&span);
        let everywhere = |cue| Vec::from_iter(statement.giving(cue));
        let is_directed = statement.mentions(Meaning::Directed)
            || statement.gives(Cue::Acyclic) && !statement.mentions(Meaning::Tree);
        let has_parents = statement.specifies(Meaning::Parent);
        let unless = |cue| !statement.gives(cue);
        let distinct = self.cued(Cue::Distinct, &ends);
        let trees = if statement.mentions(Meaning::Tree) {
            [self.saying(Meaning::Tree), everywhere(Cue::Connected)].concat()
        } else {
            Vec::new()
        };
        // Each trait, the sentences that speak of it, and whether it is assumed without any.
        let mut traits = vec![
            (Trait::Connected, everywhere(Cue::Connected), unless(Cue::Apart)),
            (
                Trait::NoLoops,
                [everywhere(Cue::NoLoops), distinct.clone()].concat(),
                unless(Cue::Loops),
            ),
            (
                Trait::NoRepeats,
                if unless(Cue::Repeats) { distinct } else { Vec::new() },
                unless(Cue::Repeats),
            ),
        ];
        if is_spanning {
            let of_parents = |meaning| if has_parents { self.saying(meaning) } else { Vec::new() };
            let rooted = [
                (Trait::Tree, trees, true),
                (Trait::Rooted, of_parents(Meaning::Parent), false),
                (Trait::Binary, of_parents(Meaning::Binary), false),
            ];
            traits.splice(0..0, rooted);
        } else {
            traits.push((Trait::Acyclic, everywhere(Cue::Acyclic), !is_network(statement)));
        }
        graph.traits.extend(is_directed.then_some(Trait::Directed));
        let standing = |(kind, sentences, is_usual): &(Trait, Vec<usize>, bool)| match () {
            () if !sentences.is_empty() || *kind == Trait::Tree => Standing::Implied,
            () if *is_usual => Standing::Assumed,
            () => Standing::Possible,
        };
        traits.sort_by_key(standing);
        for wanted in traits {
            if graph.traits.contains(&Trait::Tree)
                && !matches!(wanted.0, Trait::Rooted | Trait::Binary)
            {
                let sources = wanted.1.iter().map(|&it| (it, None)).collect();
                self.verifier.admit(Claim {
                    rule: Rule::Has(ends.to_vec(), Property::Graph(graph.clone())),
                    standing: Standing::Possible,
                    sources,
                });
                continue;
            }
            let stronger =
                Graph { traits: [&graph.traits[..], &[wanted.0]].concat(), ..graph.clone() };
            let (standing, sources) =
                (standing(&wanted), wanted.1.iter().map(|&it| (it, None)).collect());
            let claim = Claim {
                rule: Rule::Has(ends.to_vec(), Property::Graph(stronger.clone())),
                standing,
                sources,
            };
            if self.verifier.admit(claim) && standing < Standing::Possible {
                graph = stronger;
            }
        }
    }
}
