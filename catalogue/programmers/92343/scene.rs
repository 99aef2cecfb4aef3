//! A run as pictures: the states that the search explores, then the best route move by move.

use banrye_core::scene::{Mark, Recorder, Replay, Run, Stage, Step, Tone};
use banrye_core::{Message, Options, message};

use super::mistakes::{self, Flaw};
use super::rules::{Rules, Situation};
use super::tree::{Node, Tree};
use super::{fast, orders};

const MOST_NODES: usize = 200;
/// The lesson shows this many new states and this many merges, and then sums up.
const STATES_SHOWN: usize = 16;
const MERGES_SHOWN: usize = 4;

pub(super) fn replay(tree: &Tree, flaw: Option<Flaw>) -> Result<Replay, Message> {
    if tree.len() > MOST_NODES {
        return Err(message!("sheep-too-large-to-draw", nodes = tree.len(), limit = MOST_NODES));
    }
    let with_lesson = matches!(flaw, None | Some(Flaw::AllOrders));
    let wrong = flaw
        .map(|flaw| {
            mistakes::run(tree, flaw)
                .ok_or(message!("sheep-too-large-to-model", limit = mistakes::MOST_SITUATIONS))
        })
        .transpose()?;
    let (route, answer) = right_route(tree, wrong.as_ref().map_or(&[0], |(route, _)| route));
    let mut runs = vec![Painter::new(tree, None).run(with_lesson, &route, answer)];
    runs.extend(
        wrong.map(|(route, answer)| Painter::new(tree, flaw).run(with_lesson, &route, answer)),
    );

    let legend = [
        ('S', Tone::Prize, Mark::None, "sheep-legend-sheep"),
        ('W', Tone::Threat, Mark::None, "sheep-legend-wolf"),
        ('S', Tone::Prize, Mark::Seen, "sheep-legend-visited"),
        ('S', Tone::Prize, Mark::Path, "sheep-legend-latest"),
        ('S', Tone::Prize, Mark::Frontier, "sheep-legend-open"),
        ('W', Tone::Threat, Mark::Refused, "sheep-legend-refused"),
    ];
    let children = |node| tree.children(node).iter().map(|&child| child as usize).collect();
    let mut replay = Replay::new(Stage::Tree(tree.nodes().map(children).collect()), &legend, runs);
    replay.initials =
        vec![('S', message!("sheep-initial-sheep")), ('W', message!("sheep-initial-wolf"))];
    Ok(replay)
}

/// A best route that follows `wrong` for as long as any best route can, so that the first
/// difference is the move that really loses sheep.
fn right_route(tree: &Tree, wrong: &[Node]) -> (Vec<Node>, u32) {
    let best_after = |prefix| fast::collect(tree, prefix, &Options::default());
    let (mut best, mut situation) = (best_after(&[0]), Rules::RIGHT.start(tree));
    for length in 2..=wrong.len() {
        let Some(after) = Rules::RIGHT.visit(tree, &situation, wrong[length - 1]) else { break };
        let following = best_after(&wrong[..length]);
        if following.sheep < best.sheep {
            break;
        }
        (best, situation) = (following, after);
    }
    // Wolves after the last sheep gain nothing.
    while best.route.pop_if(|node| tree.is_wolf(*node)).is_some() {}
    (best.route, best.sheep)
}

fn listed(nodes: &[Node], separator: &str) -> String {
    nodes.iter().map(Node::to_string).collect::<Vec<_>>().join(separator)
}

struct Painter<'a> {
    tree: &'a Tree,
    flaw: Option<Flaw>,
    rules: Rules,
    recorder: Recorder,
}

impl<'a> Painter<'a> {
    fn new(tree: &'a Tree, flaw: Option<Flaw>) -> Self {
        let mut recorder = Recorder::new(tree.len());
        for (node, &wolf) in tree.wolf.iter().enumerate() {
            let (symbol, tone) = if wolf { ('W', Tone::Threat) } else { ('S', Tone::Prize) };
            recorder.put(node, symbol, tone);
        }
        let rules = if let Some(Flaw::Rules(rules)) = flaw { rules } else { Rules::RIGHT };
        Self { tree, flaw, rules, recorder }
    }

    fn run(mut self, with_lesson: bool, route: &[Node], answer: u32) -> Run {
        self.show(&[0], message!("sheep-step-start"));
        if with_lesson {
            self.lesson();
        }
        for length in 2..=route.len() {
            self.refusals(&route[..length - 1]);
            let (route, node) = (&route[..length], route[length - 1]);
            let flock = self.situation(route).flock;
            let id = match self.tree.is_wolf(node) {
                false => "sheep-step-sheep",
                true if flock.is_safe() => "sheep-step-wolf",
                true => "sheep-step-tie",
            };
            let (sheep, wolves) = (flock.sheep, flock.wolves);
            self.show(route, message!(id, node, sheep, wolves)).decision =
                Some(message!("sheep-decides-visit", node, sheep, wolves));
        }
        self.refusals(route);
        let id = match self.flaw {
            None | Some(Flaw::AllOrders) => "sheep-step-end",
            Some(Flaw::RecordsWhenBlocked { .. }) => "sheep-step-end-unrecorded",
            Some(Flaw::Key(_)) => "sheep-step-end-merged",
            Some(Flaw::Rules(_) | Flaw::Greedy(_)) => "sheep-step-end-mistaken",
        };
        self.show(route, message!(id, answer)).decision =
            Some(message!("sheep-decides-stop", answer));
        self.recorder.finish(Some(answer.to_string()))
    }

    fn lesson(&mut self) {
        let remembers = self.flaw.is_none();
        let (mut states, mut merges, mut left_out) = (1, 0, false);
        let census = orders::census(self.tree, |route, earlier| {
            let order = || listed(route, " > ");
            match earlier {
                None if states < STATES_SHOWN => {
                    states += 1;
                    self.show(
                        route,
                        message!("sheep-step-state", number = states, order = order()),
                    );
                }
                Some(earlier) if merges < MERGES_SHOWN => {
                    merges += 1;
                    let id = if remembers { "sheep-step-merge" } else { "sheep-step-repeat" };
                    self.show(
                        route,
                        message!(id, order = order(), earlier = listed(earlier, " > ")),
                    );
                }
                _ => left_out = true,
            }
        });
        if left_out {
            self.show(&[0], message!("sheep-step-left-out", states, merges));
        }
        let (states, orders) = (census.situations, census.orders);
        let id = match (census.complete, remembers) {
            (false, _) => "sheep-step-census-partial",
            (true, true) => "sheep-step-census",
            (true, false) => "sheep-step-census-orders",
        };
        let searched = if remembers { states as u64 } else { orders };
        let step = self.show(&[0], message!(id, states, orders));
        (step.decision, step.is_aside) = (Some(message!("sheep-decides-search", searched)), true);
    }

    fn situation(&self, route: &[Node]) -> Situation {
        let visit =
            |at: Situation, &node: &Node| self.rules.visit(self.tree, &at, node).unwrap_or(at);
        route[1..].iter().fold(self.rules.start(self.tree), visit)
    }

    fn refused(&self, situation: &Situation) -> Vec<Node> {
        let open = situation.open.iter().copied();
        open.filter(|&node| self.rules.visit(self.tree, situation, node).is_none()).collect()
    }

    /// Says why the open wolves cannot be visited after `route`, if they cannot.
    fn refusals(&mut self, route: &[Node]) {
        let situation = self.situation(route);
        let (refused, flock) = (self.refused(&situation), situation.flock);
        if !refused.is_empty() {
            let nodes = listed(&refused, ", ");
            let caption = message!(
                "sheep-step-refused",
                nodes,
                sheep = flock.sheep,
                wolves = flock.wolves + 1
            );
            self.show(route, caption);
        }
    }

    fn show(&mut self, route: &[Node], caption: Message) -> &mut Step {
        let situation = self.situation(route);
        let (refused, latest) = (self.refused(&situation), &route[route.len() - 1..]);
        self.recorder.clear_marks();
        for (nodes, mark) in [
            (route, Mark::Seen),
            (latest, Mark::Path),
            (&situation.open, Mark::Frontier),
            (&refused, Mark::Refused),
        ] {
            self.recorder.mark(nodes.iter().map(|&node| node as usize), mark);
        }
        self.recorder.focus = latest[0] as usize;
        let open =
            if situation.open.is_empty() { "-".to_owned() } else { listed(&situation.open, " ") };
        let flock = situation.flock;
        self.recorder.step(
            caption,
            message!("sheep-status", sheep = flock.sheep, wolves = flock.wolves, open),
        )
    }
}
