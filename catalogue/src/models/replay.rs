//! Makes one replay from the traces of a right and a wrong run. Every event is a turn.
//!
//! Two searches may take their states in different orders and both be right. So the runs part where
//! the wrong one misses a state on the way to the right answer, and only failing that at the first
//! events that differ.

use std::collections::{BTreeSet, HashMap};

use banrye_core::scene::{self, Mark, Recorder, Replay, Run};

use super::flaws::Meaning;
use super::layout::{Layout, share_boards};
use super::trace::{Event, Spot};
use super::{Grid, Itertools, Message, Prediction, Tone, Trace, message};

/// A long run shows this many steps from its start, this many from the parting, and its last few.
const FIRST_STEPS: usize = 600;
const PARTED_STEPS: usize = 200;
const LAST_STEPS: usize = 3;
const LONGEST_ANSWER: usize = 60;
const START: u8 = b'@';

/// The event at which the runs part, and a spot that only one of them has there.
#[derive(Clone, Copy)]
struct Parting {
    event: usize,
    spot: Option<Spot>,
    /// Whether the wrong run never makes up for it, in this event or any other.
    is_missed: bool,
}

pub(super) fn replay(
    runs: Vec<(Trace, Prediction)>,
    legend: &[Meaning],
) -> Result<Replay, Message> {
    let (mut traces, mut endings): (Vec<_>, Vec<_>) = runs.into_iter().unzip();
    if let Some(refusal) = traces.iter().find_map(|trace| trace.refusal.clone()) {
        return Err(refusal);
    }
    share_boards(&mut traces);
    if let [right, wrong] = &mut endings[..] {
        // A mistake that changes no answer shows only in a crash or a stall, so that is what is played.
        let may_fail_otherwise = wrong.may_stall || wrong.may_crash.is_some();
        if may_fail_otherwise && wrong.answers.last() == right.answers.last() {
            wrong.answers.clear();
        }
    }
    let ends_alike = endings.iter().map(|it| it.answers.last()).all_equal();
    let parting = traces.get(1).and_then(|wrong| {
        let missed = missed_state(&traces[0], wrong).filter(|_| !ends_alike);
        missed.or_else(|| first_difference(&traces[0], wrong))
    });
    let layout = Layout::new(&traces, parting.and_then(|parting| parting.spot))?;
    let build = |(trace, ending): (&Trace, Prediction)| {
        RunBuilder {
            trace,
            layout: &layout,
            legend,
            recorder: Recorder::new(layout.stage.places()),
            frontier: Vec::new(),
            visited: 0,
            hidden: 0,
            steps: 0,
        }
        .run(parting, ending)
    };
    let (runs, parted): (Vec<_>, Vec<_>) = traces.iter().zip(endings).map(build).unzip();

    let looks = Vec::from_iter(
        runs.iter()
            .flat_map(|run| &run.steps)
            .flat_map(|step| &step.changes)
            .map(|(_, look)| *look)
            .unique(),
    );
    let things = legend.iter().copied().chain([("@", Tone::Player, "search-origin")]).filter_map(
        |(symbols, tone, id)| {
            Some((
                looks.iter().find(|look| symbols.contains(look.symbol))?.symbol,
                tone,
                Mark::None,
                id,
            ))
        },
    );
    let marks = [
        (Mark::Seen, "search-seen"),
        (Mark::Frontier, "search-frontier"),
        (Mark::Refused, "search-missed"),
        (Mark::Candidate, "search-noted"),
        (Mark::Path, "search-route"),
    ];
    let marks = marks.into_iter().filter(|&(mark, _)| looks.iter().any(|look| look.mark == mark));
    let legend = Vec::from_iter(
        things.unique_by(|it| it.0).chain(marks.map(|(mark, id)| ('.', Tone::Empty, mark, id))),
    );
    let mut replay = Replay::new(layout.stage, &legend, runs);
    let last = replay.timeline.len() - 1;
    replay.parting = match (parting, parted[0]) {
        (Some(Parting { event, spot: Some(spot), is_missed: true }), Some(step)) => {
            let (at, cost) = (traces[0].name(spot), traces[0].events[event].cost);
            let (right, wrong) =
                (message!("search-reach-at", at, cost), message!("search-miss-at"));
            Some(scene::Parting { moment: step.min(last), turn: step + 1, right, wrong })
        }
        _ if ends_alike && traces.get(1).is_some_and(|wrong| is_reordered(&traces[0], wrong)) => {
            None
        }
        _ => replay.parting,
    };
    Ok(replay)
}

/// The first state on the right run's route that the wrong run never has, at that cost or less.
fn missed_state(right: &Trace, wrong: &Trace) -> Option<Parting> {
    let is_one_search = |trace: &Trace| trace.events.iter().filter(|it| it.is_start).count() == 1;
    let route = right.events.iter().find(|event| event.action.id == "search-arrive");
    let route = route.filter(|_| is_one_search(right) && is_one_search(wrong))?;
    let mut least: HashMap<usize, Vec<(usize, usize)>> = HashMap::new();
    for event in wrong.events.iter().filter(|event| event.mark == Mark::Frontier) {
        for spot in &event.spots {
            least.entry(spot.at).or_default().push((spot.board, event.cost));
        }
    }
    // A run that never uses a board may keep the same states on another.
    let boards = BTreeSet::from_iter(least.values().flatten().map(|&(board, _)| board));
    let has = |spot: Spot, most: usize| {
        least.get(&spot.at).into_iter().flatten().any(|&(board, cost)| {
            cost <= most && (board == spot.board || !boards.contains(&spot.board))
        })
    };
    let on_route = BTreeSet::from_iter(route.spots.iter().copied());
    let visits = right.events.iter().enumerate();
    visits.filter(|(_, it)| it.mark == Mark::Frontier && !it.is_start).find_map(|(event, visit)| {
        let is_missed = |spot: &&Spot| on_route.contains(spot) && !has(**spot, visit.cost);
        let spot = *visit.spots.iter().find(is_missed)?;
        Some(Parting { event, spot: Some(spot), is_missed: true })
    })
}

/// Whether one run goes layer by layer and the other state by state, so that no turns compare.
fn is_reordered(right: &Trace, wrong: &Trace) -> bool {
    let has_layers = |trace: &Trace| trace.events.iter().any(|it| it.action.id == "search-layer");
    has_layers(right) != has_layers(wrong)
}

fn first_difference(right: &Trace, wrong: &Trace) -> Option<Parting> {
    // Two routes of one length are as good as each other.
    let spots = |event: &Event| {
        BTreeSet::from_iter(event.spots.iter().copied().filter(|_| event.mark != Mark::Path))
    };
    right.events.iter().zip(&wrong.events).enumerate().find_map(|(event, (right, wrong))| {
        let is_alike = right.action.id == wrong.action.id
            && right.cost == wrong.cost
            && right.mark == Mark::Frontier;
        let (ours, theirs) = (spots(right), spots(wrong));
        let spot = ours
            .difference(&theirs)
            .chain(theirs.difference(&ours))
            .next()
            .copied()
            .filter(|_| is_alike);
        (spot.is_some() || right.action != wrong.action).then_some(Parting {
            event,
            spot,
            is_missed: false,
        })
    })
}

struct RunBuilder<'a> {
    trace: &'a Trace,
    layout: &'a Layout,
    legend: &'a [Meaning],
    recorder: Recorder,
    /// The places of the last event that keep their mark for one step only, with the mark after that.
    frontier: Vec<(usize, Mark)>,
    visited: usize,
    hidden: usize,
    steps: usize,
}

impl RunBuilder<'_> {
    /// Also gives the step that shows the parting's event, if the run lasts so long.
    fn run(mut self, parting: Option<Parting>, ending: Prediction) -> (Run, Option<usize>) {
        let (trace, mut skipped, mut parted_at) = (self.trace, 0usize, None);
        trace.boards.iter().enumerate().for_each(|(board, (_, grid))| self.paint(board, grid));
        let parted =
            parting.map_or(0..0, |it| it.event.saturating_sub(LAST_STEPS)..it.event + PARTED_STEPS);
        for (number, event) in trace.events.iter().enumerate() {
            let is_shown = number < FIRST_STEPS
                || parted.contains(&number)
                || number + LAST_STEPS >= trace.events.len();
            if is_shown && skipped > 0 {
                let action = message!("search-skip", count = std::mem::take(&mut skipped));
                self.step(action.clone(), action, true);
            }
            self.play(event);
            let here = parting.filter(|it| it.event == number);
            parted_at = parted_at.or(here.map(|_| self.steps));
            let spot = here.and_then(|it| it.spot);
            let decision = spot.map_or(event.action.clone(), |spot| self.compare(event, spot));
            match is_shown {
                true => self.step(event.action.clone(), decision, event.is_start),
                false => skipped += 1,
            }
        }
        self.fade();
        let answer = ending.answers.last().cloned();
        let action = match &answer {
            Some(answer) => message!("search-answer", answer = short(answer)),
            None if ending.may_stall => message!("search-loop"),
            None => message!("search-crash"),
        };
        self.step(action.clone(), action, false);
        let mut run = self.recorder.finish(answer);
        run.crashes = run.answer.is_none() && !ending.may_stall;
        (run, parted_at)
    }

    fn meaning(&self, symbol: u8) -> Option<Tone> {
        self.legend.iter().find(|(symbols, ..)| symbols.as_bytes().contains(&symbol)).map(|it| it.1)
    }

    fn paint(&mut self, board: usize, grid: &Grid) {
        for (at, &symbol) in grid.cells.iter().enumerate() {
            let Some(&place) = self.layout.places.get(&Spot { board, at }) else { return };
            match self.meaning(symbol) {
                Some(tone) => self.recorder.put(place, symbol.into(), tone),
                None => self.recorder.put(place, '.', Tone::Empty),
            }
        }
    }

    fn fade(&mut self) {
        self.frontier.drain(..).for_each(|(place, mark)| self.recorder.mark([place], mark));
    }

    fn play(&mut self, event: &Event) {
        self.fade();
        if event.is_start {
            self.recorder.clear_marks();
        }
        event.redrawn.iter().for_each(|(board, grid)| self.paint(*board, grid));
        let is_visit = event.mark == Mark::Frontier;
        self.visited += if is_visit { event.spots.len() } else { 0 };
        for spot in event.spots.iter().rev() {
            let Some(&place) = self.layout.places.get(spot) else {
                self.hidden += usize::from(is_visit);
                continue;
            };
            self.recorder.mark([place], event.mark);
            self.recorder.focus = place;
            self.frontier.extend(
                (event.mark != Mark::Path)
                    .then_some((place, if is_visit { Mark::Seen } else { Mark::None })),
            );
            let symbol = self.trace.boards.get(spot.board).map(|(_, grid)| grid[spot.at]);
            if event.is_start
                && symbol.and_then(|it| self.meaning(it)).is_none()
                && self.meaning(START).is_none()
            {
                self.recorder.put(place, START.into(), Tone::Player);
            }
        }
    }

    /// Says whether this event has the spot at which the runs part, and points at it.
    fn compare(&mut self, event: &Event, spot: Spot) -> Message {
        let has_it = event.spots.contains(&spot);
        if let Some(&place) = self.layout.places.get(&spot) {
            self.recorder.focus = place;
            if !has_it {
                self.recorder.mark([place], Mark::Refused);
            }
        }
        message!(if has_it { "search-reach" } else { "search-miss" }, at = self.trace.name(spot))
    }

    fn step(&mut self, action: Message, decision: Message, is_aside: bool) {
        let status = message!("search-status", visited = self.visited, hidden = self.hidden);
        let step = self.recorder.step(message!("search-caption", deed = action), status);
        (step.decision, step.is_aside) = (Some(decision), is_aside);
        self.steps += 1;
    }
}

/// An answer on one line, cut to fit a caption.
fn short(answer: &str) -> String {
    let line = answer.replace('\n', " / ");
    line.get(..LONGEST_ANSWER)
        .filter(|_| line.len() > LONGEST_ANSWER)
        .map_or(line.clone(), |start| format!("{start}..."))
}
