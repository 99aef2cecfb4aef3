//! The parts of the problem. It has no shape, since its trees go far past the contest's sizes.

use std::sync::Arc;

use banrye_core::{Message, Problem, Signature, Type, Value, message};

use super::solver::Collector;
use super::tree::Tree;
use super::{facts, generate, mistakes, parse, scene, shrink, solve};
use crate::unshaped::{self, Unshaped};

const CONTEST_NODES: std::ops::RangeInclusive<usize> = 2..=17;
pub(super) const MOST_NODES: usize = 1_000_000;

pub fn problem() -> Problem {
    let parts = Unshaped {
        // There are few small trees, and a large one costs little.
        sizes: unshaped::sizes(CONTEST_NODES, MOST_NODES, |nodes| nodes.min(9)),
        parse: parse::tree,
        families: &generate::FAMILIES,
        simpler: shrink::simpler,
        nudged: shrink::nudged,
        enumerate: |nodes| Box::new(shrink::all_trees(nodes)),
        facts: facts::measure,
        answer: |tree| solve::solution(&tree.wolf, &tree.edges),
        mistakes: mistakes::list,
        examples: include_str!("examples.txt"),
        predict: mistakes::predict,
        replay: |tree, model| scene::replay(tree, model.map(mistakes::flaw)),
        one_line: |tree| tree.arrays().join(" "),
    };
    let parameters =
        vec![("info".to_owned(), Type::Int.nested(1)), ("edges".to_owned(), Type::Int.nested(2))];
    parts.problem(Some(Signature { parameters, result: Type::Int }), Arc::new(Collector))
}

impl Value for Tree {
    fn text(&self) -> String {
        let [info, edges] = self.arrays();
        format!("{{\"info\":{info},\"edges\":{edges}}}\n")
    }

    fn arguments(&self) -> Option<String> {
        Some(format!("[{}]", self.arrays().join(",")))
    }

    fn size(&self) -> usize {
        self.len()
    }

    fn weight(&self) -> [usize; 2] {
        [self.wolves(), self.falling_edges() * self.len() + self.unsorted_edges()]
    }

    fn violations(&self) -> Vec<Message> {
        let (least, most) = CONTEST_NODES.into_inner();
        let violation = message!("sheep-illegal-size", nodes = self.len(), least, most);
        Vec::from_iter((!CONTEST_NODES.contains(&self.len())).then_some(violation))
    }
}
