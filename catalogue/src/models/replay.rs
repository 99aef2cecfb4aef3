//! Makes one replay from the traces of a right and a wrong run. Every event is a turn, so the runs part
//! at the first events that differ.

use std::collections::BTreeSet;

use banrye_core::scene::{Mark, Recorder, Replay, Run};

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

/// The first events that differ, and a spot that only one of them has.
#[derive(Clone, Copy)]
struct Parting {
    event: usize,
    spot: Option<Spot>,
}

pub(super) fn replay(
    runs: Vec<(Trace, Prediction)>,
    legend: &[Meaning],
) -> Result<Replay, Message> {
    let (mut traces, endings): (Vec<_>, Vec<_>) = runs.into_iter().unzip();
    if let Some(refusal) = traces.iter().find_map(|trace| trace.refusal.clone()) {
        return Err(refusal);
    }
    share_boards(&mut traces);
    let parting = traces.get(1).and_then(|wrong| parting(&traces[0], wrong));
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
        }
        .run(parting, ending)
    };
    let runs = Vec::from_iter(traces.iter().zip(endings).map(build));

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
    Ok(Replay::new(layout.stage, &legend, runs))
}

fn parting(right: &Trace, wrong: &Trace) -> Option<Parting> {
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
        (spot.is_some() || right.action != wrong.action).then_some(Parting { event, spot })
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
}

impl RunBuilder<'_> {
    fn run(mut self, parting: Option<Parting>, ending: Prediction) -> Run {
        let (trace, mut skipped) = (self.trace, 0usize);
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
            let spot = parting.filter(|it| it.event == number).and_then(|it| it.spot);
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
        run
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
    }
}

/// An answer on one line, cut to fit a caption.
fn short(answer: &str) -> String {
    let line = answer.replace('\n', " / ");
    line.get(..LONGEST_ANSWER)
        .filter(|_| line.len() > LONGEST_ANSWER)
        .map_or(line.clone(), |start| format!("{start}..."))
}
