//! Finds the simplest skeletons that read every sample, by a beam search over blocks.
//!
//! A block's cost is roughly the bits that it takes to describe, less what the wording expects. The
//! body of a case is searched on the first case of each sample, and then held against the others.

use super::rows::{Block, Count, Cursor, Length, Line, Row, Sink, Times};
use crate::infer::limits::{Cue, Statement};
use lazy_regex::regex;

const BEAM: usize = 40;
const MOST_BLOCKS: usize = 9;
const MOST_FIELDS: usize = 12;
const MOST_SKELETONS: usize = 16;

#[derive(Clone, Debug, Default)]
pub(super) struct Skeleton {
    pub head: Vec<Block>,
    /// How often the body repeats, if there is one.
    pub times: Option<Times>,
    pub body: Vec<Block>,
    pub cost: f64,
}

impl Skeleton {
    /// The error is the number of the line that does not fit.
    pub fn read<'a>(&self, lines: &'a [Line<'a>], sink: Sink<'_, 'a>) -> Result<(), usize> {
        let mut cursor = Cursor { rest: lines, scalars: Vec::new() };
        let mut all = |blocks: &[Block], first: usize, cursor: &mut Cursor<'a>| {
            (first..)
                .zip(blocks)
                .try_for_each(|(position, block)| block.read(position, cursor, sink))
        };
        let read = all(&self.head, 0, &mut cursor).and_then(|()| {
            let outer = cursor.scalars.len();
            self.times.iter().try_for_each(|times| {
                times.repeat(&mut cursor, |cursor, _| {
                    cursor.scalars.truncate(outer);
                    all(&self.body, self.head.len(), cursor)
                })
            })
        });
        match (read, cursor.rest.first()) {
            (Some(()), None) => Ok(()),
            (_, line) => Err(line.or(lines.last()).map_or(1, |line| line.number)),
        }
    }
}

#[derive(Clone)]
struct State<'a> {
    blocks: Vec<Block>,
    cursors: Vec<Cursor<'a>>,
    cost: f64,
}

struct Search<'a> {
    statement: &'a Statement,
    /// Whether the text, or answers such as `#1 5`, speak of cases.
    has_cases: bool,
    cues: [bool; 6],
}

pub(super) fn skeletons(
    inputs: &[&[Line]],
    statement: &Statement,
    is_numbered: bool,
) -> Vec<Skeleton> {
    let cues = [Cue::Sentinel, Cue::UntilEnd, Cue::Spaces, Cue::Commands, Cue::Grid, Cue::Graph]
        .map(|cue| statement.says(cue));
    let search = Search { statement, has_cases: is_numbered || statement.says(Cue::Cases), cues };
    let cursors = inputs.iter().map(|lines| Cursor { rest: lines, scalars: Vec::new() }).collect();
    let states = search.states(State { blocks: Vec::new(), cursors, cost: 0.0 }, false);
    let is_done = |state: &&State| state.cursors.iter().all(|cursor| cursor.rest.is_empty());
    let whole = |state: &State| Skeleton {
        head: state.blocks.clone(),
        cost: state.cost,
        ..Skeleton::default()
    };
    let mut found = Vec::from_iter(states.iter().filter(is_done).map(whole));
    let ends_with_count = |state: &&State| {
        state
            .blocks
            .last()
            .is_none_or(|last| last.times.is_none() && matches!(last.row, Row::Fields(1..=3)))
    };
    for head in states.iter().filter(|state| !is_done(state)).filter(ends_with_count).take(4) {
        let all = search
            .all_times(head)
            .into_iter()
            .filter(|(times, _)| !matches!(times, Times::Count(count) if count.cost() > 1.0));
        let mut all = Vec::from_iter(all);
        all.extend(
            (head.blocks.is_empty() && search.has_cases)
                .then_some((Times::Count(Count::Fixed(10)), 2.0)),
        );
        let bodies = if all.is_empty() {
            Vec::new()
        } else {
            search.states(State { blocks: Vec::new(), cost: 0.0, ..head.clone() }, true)
        };
        for (times, cost) in all {
            let surprise = if search.has_cases {
                -2.0
            } else if statement.is_prose() {
                7.0
            } else {
                4.0
            };
            for body in bodies.iter().filter(|body| body.blocks.len() > 1) {
                let cost = head.cost + cost + surprise + body.cost;
                let skeleton = Skeleton {
                    times: Some(times.clone()),
                    body: body.blocks.clone(),
                    cost,
                    ..whole(head)
                };
                found.extend(
                    inputs
                        .iter()
                        .all(|lines| skeleton.read(lines, &mut |_, _, _| {}).is_ok())
                        .then_some(skeleton),
                );
            }
        }
    }
    found.sort_by(|a, b| a.cost.total_cmp(&b.cost));
    found.truncate(MOST_SKELETONS);
    found
}

impl Search<'_> {
    /// Every state that the beam keeps, shortest first. A case's body need not near the input's end.
    fn states<'a>(&self, start: State<'a>, is_body: bool) -> Vec<State<'a>> {
        let (mut states, mut level) = (vec![start], 0..1);
        for _ in 0..MOST_BLOCKS {
            let mut next = Vec::from_iter(
                states[level.clone()].iter().flat_map(|state| self.successors(state)),
            );
            let promise = |state: &State| {
                state.cost + state.cursors[0].rest.len().min(if is_body { 0 } else { 8 }) as f64
            };
            next.sort_by(|a, b| promise(a).total_cmp(&promise(b)));
            next.truncate(BEAM);
            level = level.end..level.end + next.len();
            states.extend(next);
        }
        states
    }

    fn successors<'a>(&self, state: &State<'a>) -> Vec<State<'a>> {
        let repeats = self.all_times(state).into_iter().map(|(times, cost)| (Some(times), cost));
        let mut successors = Vec::new();
        for (times, cost) in [(None, 0.0)].into_iter().chain(repeats) {
            let mut lines = Vec::new();
            for cursor in &state.cursors {
                let take = |cursor: &mut Cursor<'a>, _| {
                    lines.push(cursor.rest.first()?);
                    cursor.rest = &cursor.rest[1..];
                    Some(())
                };
                times
                    .as_ref()
                    .unwrap_or(&Times::Count(Count::Fixed(1)))
                    .repeat(&mut cursor.clone(), take);
            }
            for (row, own) in self.rows(state, &lines, times.as_ref()) {
                let (block, mut cursors) =
                    (Block { times: times.clone(), row }, state.cursors.clone());
                if cursors
                    .iter_mut()
                    .all(|cursor| block.read(0, cursor, &mut |_, _, _| {}).is_some())
                {
                    let blocks = [&state.blocks[..], &[block]].concat();
                    successors.push(State { blocks, cursors, cost: state.cost + 3.0 + cost + own });
                }
            }
        }
        successors
    }

    /// A count that is only ever 1 or 2 matches by chance.
    fn count_cost(&self, count: Count, state: &State) -> f64 {
        let most =
            state.cursors.iter().filter_map(|cursor| count.of(&cursor.scalars)).max().unwrap_or(0);
        let is_stated = |number: usize| {
            let words = ["", "", "두", "세", "네", "다섯", "여섯", "일곱", "여덟", "아홉", "열"];
            let counted = regex!(r"(\d+|[가-힣]+) ?(?:개|줄|번째 줄|명|lines|integers|numbers|\*)")
                .captures_iter(&self.statement.whole);
            counted.into_iter().any(|found| {
                found[1] == number.to_string() || words.get(number) == Some(&&found[1])
            })
        };
        let agrees = |other: &Count| {
            state
                .cursors
                .iter()
                .all(|cursor| other.of(&cursor.scalars) == count.of(&cursor.scalars))
        };
        let mut plain =
            (0..state.cursors[0].scalars.len()).map(|scalar| Count::Linear(scalar, 1, 0));
        match (count, most) {
            // A number that is written just so is likelier to be the count than any formula.
            (_, 3..) if count.cost() > 1.0 && plain.any(|other| agrees(&other)) => {
                count.cost() + 4.0
            }
            (Count::Fixed(number), _) if number > 3 && is_stated(number) => 3.0,
            (_, 0 | 1) => count.cost() + 4.0,
            (_, 2) => count.cost() + 1.5,
            _ => count.cost(),
        }
    }

    fn all_times(&self, state: &State) -> Vec<(Times, f64)> {
        let ([has_sentinel, has_end, ..], first) = (self.cues, &state.cursors[0]);
        let fits = |count: &Count| {
            state.cursors.iter().all(|cursor| {
                count.of(&cursor.scalars).is_some_and(|lines| lines <= cursor.rest.len())
            })
        };
        let run = first
            .rest
            .iter()
            .take_while(|line| line.words.len() == first.rest[0].words.len())
            .count();
        let counts = Count::all(first.scalars.len())
            .into_iter()
            .chain((run > 2).then_some(Count::Fixed(run)));
        let mut all = Vec::from_iter(
            counts.filter(fits).map(|count| (Times::Count(count), self.count_cost(count, state))),
        );
        if let Some(last) = first.rest.last().filter(|_| state.blocks.len() < 3) {
            let is_mark =
                |word: &&str| ["0", "-1", "0.0", "#", ".", "*", "end", "END"].contains(word);
            let cost = if has_sentinel { 0.0 } else { 5.0 };
            all.extend(
                last.words.iter().all(is_mark).then(|| (Times::Until(last.words.join(" ")), cost)),
            );
            all.push((
                Times::Until(String::new()),
                if has_end { 4.0 } else { 11.0 } + 6.0 * state.blocks.len() as f64,
            ));
        }
        all
    }

    /// The rows that the first of these lines could be.
    fn rows(&self, state: &State, lines: &[&Line], times: Option<&Times>) -> Vec<(Row, f64)> {
        let repeats = times.is_some();
        let [_, _, has_spaces, has_commands, has_grid, has_graph] = self.cues;
        let Some(words) = lines.first().map(|line| &line.words) else { return Vec::new() };
        let is_word = |word: &&str| word.parse::<f64>().is_err();
        let array = |head, length, width| Row::Array { head, length, width, end: None };
        let mut rows = Vec::new();
        rows.extend((words.len() <= MOST_FIELDS).then_some((
            Row::Fields(words.len()),
            words.len() as f64 * if repeats { 1.5 } else { 2.0 },
        )));
        let counts = Count::all(state.cursors[0].scalars.len())
            .into_iter()
            .chain((words.len() > 3).then_some(Count::Fixed(words.len())));
        // Words among numbers are a record, not an array.
        let is_even = lines
            .iter()
            .all(|line| line.words.iter().all(is_word) || !line.words.iter().any(is_word));
        for count in counts.filter(|_| is_even) {
            // Rows of two or three numbers are more often records than a grid.
            let is_narrow = repeats && !has_grid && words.len() <= 3;
            let surprise = match times {
                None => 2.0,
                Some(_) if is_narrow && (has_graph || count.cost() > 1.0) => 7.0,
                Some(Times::Count(rows)) if is_narrow && *rows == count => 4.0,
                Some(_) if is_narrow => 1.5 * words.len() as f64 - 2.2,
                Some(_) => 1.0,
            };
            let cost = self.count_cost(count, state) + surprise;
            rows.extend([(0, 1, 0.0), (0, 2, 4.0), (1, 1, 5.0)].map(|(head, width, more)| {
                (array(head, Length::Count(count), width), cost + more)
            }));
        }
        let is_ragged = lines.iter().any(|line| line.words.len() != words.len());
        for head in 1..=3.min(words.len()) {
            let cost =
                2.0 * head as f64 + if is_ragged || words.len() > head + 3 { 3.0 } else { 7.0 };
            rows.extend(
                [(1, 0.0), (2, 3.0)]
                    .map(|(width, more)| (array(head, Length::Own(head - 1), width), cost + more)),
            );
        }
        rows.extend((repeats && is_ragged).then(|| (array(0, Length::Position, 1), 4.0)));
        // Any text at all is rows of any length up to its end, so that explains nothing.
        let is_open_ended = matches!(times, Some(Times::Until(_) | Times::Count(Count::Fixed(_))))
            && !self.has_cases;
        if is_ragged && is_even && !is_open_ended {
            rows.push((array(0, Length::Rest, 1), if repeats { 16.0 } else { 10.0 }));
            let end = words
                .last()
                .filter(|word| ["0", "-1"].contains(word))
                .map(|word| (*word).to_owned());
            rows.extend(
                end.is_some()
                    .then_some((Row::Array { head: 1, length: Length::Rest, width: 1, end }, 9.0)),
            );
        }
        let is_text = |line: &&&Line| line.words.iter().any(is_word);
        // Likewise lines of text, unless the statement says that there are some.
        if 2 * lines.iter().filter(is_text).count() > lines.len()
            && (!is_open_ended || has_spaces || self.statement.speaks_of_words())
            && (has_spaces || lines.iter().any(|line| line.words.len() > 1))
        {
            rows.push((
                Row::Text,
                if has_spaces {
                    1.0
                } else if is_ragged || words.len() > 3 {
                    7.0
                } else {
                    9.0
                },
            ));
        }
        // An input has one list of commands. A second would be rewarded for the same names again.
        let is_first_list = state.blocks.iter().all(|block| block.row != Row::Commands);
        rows.extend(
            command_cost(lines, is_ragged, has_commands)
                .filter(|_| repeats && is_first_list)
                .map(|cost| (Row::Commands, cost)),
        );
        rows
    }
}

/// Whether the first words are few, and each always has the same number of words after it.
fn command_cost(lines: &[&Line], is_ragged: bool, is_expected: bool) -> Option<f64> {
    let mut arms = Vec::new();
    for line in lines {
        match arms.iter().find(|(word, _)| *word == line.words[0]) {
            Some((_, width)) if *width != line.words.len() => return None,
            Some(_) => {}
            None if arms.len() == MOST_FIELDS || line.words.len() > 6 => return None,
            None => arms.push((line.words[0], line.words.len())),
        }
    }
    let is_numeric = arms.iter().all(|(word, _)| word.len() == 1 && word.parse::<u8>().is_ok());
    let is_verbal = arms.iter().all(|(word, _)| word.parse::<f64>().is_err());
    let is_reused = arms.len() < lines.len();
    match (is_ragged, is_expected) {
        _ if arms.len() < 2 || !is_numeric && !is_verbal => None,
        (true, true) => Some(0.5),
        (true, false) if is_numeric && arms.len() > 3 => None,
        (true, false) => Some(if is_reused { 5.5 } else { 8.0 }),
        (false, true)
            if arms.len() <= 3
                && arms[0].1 > 1
                && arms.iter().all(|(word, _)| is_verbal || *word < "4") =>
        {
            Some(1.0)
        }
        _ => None,
    }
}
