//! Simpler trees: fewer nodes first, then fewer wolves, then labels and edges in order.

use std::iter::once;

use banrye_core::Rng;

use super::tree::{Edge, Node, Tree};

pub(super) fn simpler(tree: &Tree) -> Vec<Tree> {
    let others = || tree.nodes().skip(1);
    let mut trees = Vec::new();
    for node in tree.below(0).into_iter().skip(1) {
        trees.extend(without(tree, &tree.below(node)));
    }
    trees.extend(tree.nodes().filter_map(|node| without(tree, &[node])));
    // A sheep and a wolf that leave together keep the balance below them.
    for sheep in tree.nodes().filter(|&node| !tree.is_wolf(node)) {
        let wolves = others().filter(|&node| tree.is_wolf(node));
        trees.extend(wolves.filter_map(|wolf| without(tree, &[sheep, wolf])));
    }
    for node in others().filter(|&node| tree.is_wolf(node)) {
        let mut wolf = tree.wolf.clone();
        wolf[node as usize] = false;
        trees.push(Tree::built(wolf, tree.edges.clone()));
    }

    let mut names = vec![0; tree.len()];
    (0..).zip(tree.below(0)).for_each(|(name, node)| names[node as usize] = name);
    for mut tree in [tree.renamed(&names), tree.clone()] {
        trees.push(tree.clone());
        tree.edges.sort();
        trees.push(Tree::built(tree.wolf, tree.edges));
    }
    for &[parent, child] in tree.edges.iter().filter(|[parent, child]| parent > child) {
        let mut names: Vec<Node> = tree.nodes().collect();
        names.swap(parent as usize, child as usize);
        trees.push(tree.renamed(&names));
    }
    trees
}

/// One animal is changed, or one subtree hangs elsewhere, if that is still a tree.
pub(super) fn nudged(tree: &Tree, rng: &mut Rng) -> Option<Tree> {
    let (mut wolf, mut edges) = (tree.wolf.clone(), tree.edges.clone());
    let [parent, child] = edges.get_mut(rng.below(tree.edges.len().max(1)))?;
    if rng.percent(50) {
        wolf[*child as usize] ^= true;
    } else {
        *parent = rng.below(tree.len()) as Node;
    }
    Tree::new(wolf, edges).ok()
}

/// The tree less some nodes, their children moved up, if that is still a tree under the rules.
fn without(tree: &Tree, gone: &[Node]) -> Option<Tree> {
    let stays = |node: &Node| !gone.contains(node);
    let parent =
        |node| std::iter::successors(tree.parent(node), |&node| tree.parent(node)).find(stays);
    let mut kept: Vec<Node> = tree.nodes().filter(stays).collect();
    let root = kept.iter().position(|&node| parent(node).is_none())?;
    kept[..=root].rotate_right(1);
    let name = |node| Some(kept.iter().position(|&kept| kept == node)? as Node);
    let edges =
        tree.edges.iter().filter_map(|&[_, child]| Some([name(parent(child)?)?, name(child)?]));
    Tree::new(kept.iter().map(|&node| tree.is_wolf(node)).collect(), edges.collect()).ok()
}

/// Up to this size, every labelling and every order of edges is listed.
const TINY: usize = 4;

/// Trees by number of wolves: all of them up to [`TINY`] nodes, and above it all those whose
/// parents are numbered below their children, with the edges by child.
pub(super) fn all_trees(nodes: usize) -> impl Iterator<Item = Tree> {
    (0..nodes as u32).flat_map(move |wolves| {
        let packs = (0..1u32 << (nodes - 1)).filter(move |pack| pack.count_ones() == wolves);
        packs.flat_map(move |pack| {
            let wolf: Vec<bool> = (0..nodes).map(|node| pack << 1 >> node & 1 == 1).collect();
            edge_lists(nodes, nodes - 1)
                .filter_map(move |edges| Tree::new(wolf.clone(), edges).ok())
        })
    })
}

/// Lists of `length` edges that give no node two parents or three children.
fn edge_lists(nodes: usize, length: usize) -> Box<dyn Iterator<Item = Vec<Edge>>> {
    if length == 0 {
        return Box::new(once(Vec::new()));
    }
    let (last, newest) = (nodes as Node - 1, length as Node);
    let (parents, children) =
        if nodes <= TINY { (0..=last, 1..=last) } else { (0..=newest - 1, newest..=newest) };
    let next: Vec<Edge> =
        parents.flat_map(|parent| children.clone().map(move |child| [parent, child])).collect();
    Box::new(edge_lists(nodes, length - 1).flat_map(move |edges| {
        let fits = |new: &&Edge| {
            edges.iter().all(|old| old[1] != new[1])
                && edges.iter().filter(|old| old[0] == new[0]).count() < 2
        };
        next.iter().filter(fits).map(|&new| [&edges[..], &[new]].concat()).collect::<Vec<_>>()
    }))
}
