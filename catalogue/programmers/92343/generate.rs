//! Families of trees. A released family never changes: the same seed gives the same tree for good.

use banrye_core::Rng;

use super::tree::{Edge, Node, Tree};

type Family = (&'static str, fn(usize, &mut Rng) -> Tree);

pub(super) const FAMILIES: [Family; 12] = [
    ("random", |nodes, rng| disguise(random(nodes, rng), rng)),
    ("ordered", random),
    ("shuffled-labels", |nodes, rng| shuffle_labels(&random(nodes, rng), rng)),
    ("shuffled-edges", |nodes, rng| shuffle_edges(random(nodes, rng), rng)),
    ("chain", |nodes, rng| disguise(populate(heap_shaped(nodes, 1), 50, rng), rng)),
    ("complete", |nodes, rng| disguise(populate(heap_shaped(nodes, 2), 85, rng), rng)),
    ("deep", |nodes, rng| disguise(populate(grown(nodes, 5, rng), 70, rng), rng)),
    ("spider", |nodes, rng| disguise(spider(nodes, rng), rng)),
    ("all-sheep", |nodes, rng| {
        let edges = grown(nodes, rng.pick(&[2, 3, 4]), rng);
        disguise(Tree::built(vec![false; nodes], edges), rng)
    }),
    ("wolf-runs", |nodes, rng| disguise(wolf_runs(nodes, rng), rng)),
    ("decoys", |nodes, rng| disguise(decoys(nodes, rng), rng)),
    ("wolf-pack", |nodes, rng| {
        let wolf = (0..nodes).map(|node| node > 0 && rng.percent(90)).collect();
        disguise(Tree::built(wolf, grown(nodes, nodes, rng)), rng)
    }),
];

/// Up to this size the share of wolves varies widely, as a test of a learner's program needs.
const SMALL: usize = 30;

fn random(nodes: usize, rng: &mut Rng) -> Tree {
    populate(grown(nodes, nodes, rng), 80, rng)
}

fn heap_shaped(nodes: usize, children: Node) -> Vec<Edge> {
    (1..nodes as Node).map(|child| [(child - 1) / children, child]).collect()
}

/// Each node hangs from one of the `newest` open places.
fn grown(nodes: usize, newest: usize, rng: &mut Rng) -> Vec<Edge> {
    let mut places = vec![0, 0];
    let mut hang = |child: Node| {
        let choice = places.len() - 1 - rng.below(newest.min(places.len()));
        let parent =
            if newest < nodes { places.remove(choice) } else { places.swap_remove(choice) };
        places.extend([child; 2]);
        [parent, child]
    };
    (1..nodes as Node).map(&mut hang).collect()
}

/// In a large tree the first √n nodes are sheep, so that there is slack to spend.
fn populate(edges: Vec<Edge>, wolf_percent: usize, rng: &mut Rng) -> Tree {
    let nodes = edges.len() + 1;
    let (sheep, percent) = match nodes {
        ..=SMALL => (rng.within(1..=nodes.isqrt()), rng.within(30..=70)),
        _ => (nodes.isqrt(), wolf_percent),
    };
    Tree::built((0..nodes).map(|node| node >= sheep && rng.percent(percent)).collect(), edges)
}

/// A tree built chain by chain, up to a number of nodes.
struct Builder {
    nodes: usize,
    wolf: Vec<bool>,
    edges: Vec<Edge>,
}

impl Builder {
    fn new(nodes: usize) -> Self {
        Self { nodes, wolf: vec![false], edges: Vec::new() }
    }

    fn has_room(&self) -> bool {
        self.wolf.len() < self.nodes
    }

    /// Hangs a run of wolves and then sheep under `tip`; gives the new tip.
    fn hang(&mut self, mut tip: Node, wolves: usize, sheep: usize) -> Node {
        for position in 0..(wolves + sheep).min(self.nodes - self.wolf.len()) {
            self.edges.push([tip, self.wolf.len() as Node]);
            tip = self.wolf.len() as Node;
            self.wolf.push(position < wolves);
        }
        tip
    }

    /// Hangs a chain of sheep under the root; gives its open places.
    fn spine(&mut self, sheep: usize) -> Vec<Node> {
        let tip = self.hang(0, 0, sheep - 1);
        (0..=tip).chain([tip]).collect()
    }

    fn finish(self) -> Tree {
        Tree::built(self.wolf, self.edges)
    }
}

/// A spine of sheep with legs, each made of runs of wolves followed by fewer sheep.
fn spider(nodes: usize, rng: &mut Rng) -> Tree {
    let mut builder = Builder::new(nodes);
    let mut tips = builder.spine(nodes.isqrt() + 1);
    while builder.has_room() {
        let (leg, wolves) = (rng.below(tips.len()), rng.within(2..=3 + nodes.isqrt() / 3));
        tips[leg] =
            builder.hang(tips[leg], wolves, wolves.saturating_sub(rng.within(1..=3)).max(1));
    }
    builder.finish()
}

/// Runs of wolves about as long as the flock can bear, with more sheep behind them.
fn wolf_runs(nodes: usize, rng: &mut Rng) -> Tree {
    let mut builder = Builder::new(nodes);
    let flock = rng.within(1..=nodes / 2);
    let mut tips = builder.spine(flock);
    while builder.has_room() {
        let leg = rng.below(tips.len());
        tips[leg] =
            builder.hang(tips[leg], flock.saturating_sub(rng.below(3)).max(1), rng.within(1..=3));
    }
    builder.finish()
}

/// Short branches that begin alike and end differently, so that equal counts hide unequal futures.
fn decoys(nodes: usize, rng: &mut Rng) -> Tree {
    let mut builder = Builder::new(nodes);
    let mut places = builder.spine(rng.within(2..=nodes.isqrt() + 1));
    while builder.has_room() {
        let (place, first) =
            (places.swap_remove(rng.below(places.len())), builder.wolf.len() as Node);
        let tip = builder.hang(place, rng.within(1..=3), rng.pick(&[0, 1, 1, 1, 2, 3]));
        places.extend([tip, rng.pick(&[first, tip])]);
    }
    builder.finish()
}

/// Labels and edges in order make a test blind to programs that count on it.
fn disguise(tree: Tree, rng: &mut Rng) -> Tree {
    let tree = if rng.percent(70) { shuffle_labels(&tree, rng) } else { tree };
    if rng.percent(70) { shuffle_edges(tree, rng) } else { tree }
}

fn shuffle_labels(tree: &Tree, rng: &mut Rng) -> Tree {
    let mut names: Vec<Node> = tree.nodes().collect();
    rng.shuffle(&mut names[1..]);
    tree.renamed(&names)
}

fn shuffle_edges(mut tree: Tree, rng: &mut Rng) -> Tree {
    rng.shuffle(&mut tree.edges);
    Tree::built(tree.wolf, tree.edges)
}
