//! A replay or a check's report as one HTML file that requests nothing.
//!
//! The page carries each step's changes, not its picture, and every sentence and look only once.

use std::collections::HashMap;
use std::hash::Hash;

use askama::Template;
use banrye_core::scene::{Board, Look, Mark, Stage, Step, Tone};
use serde_json::{Value, json};

use super::drawing::Drawing;
use super::show::Show;
use super::words::Words;
use crate::locales::Texts;

#[derive(Template)]
#[template(path = "page.html")]
struct Page<'a> {
    texts: &'a Texts,
    show: Option<&'a Show>,
    words: Option<&'a Words>,
    drawing: Option<Drawing<'a>>,
    /// JSON in which no `<` is left to end the script element.
    data: String,
}

impl Page<'_> {
    fn say(&self, id: &'static str) -> String {
        t!(self.texts, id)
    }

    fn title(&self) -> Option<&str> {
        let of_report = self.words.and_then(|words| words.title.as_deref());
        of_report.or(self.show.map(|show| show.title.as_str()))
    }
}

/// The style sheet of every page.
pub const STYLE: &str = include_str!("../templates/page.css");

/// A check's report, with its replay if it has one.
pub fn report(words: &Words, texts: &Texts) -> String {
    page(words.show.as_ref(), Some(words), texts)
}

/// A replay alone.
pub fn replay(show: &Show, texts: &Texts) -> String {
    page(Some(show), None, texts)
}

fn page(show: Option<&Show>, words: Option<&Words>, texts: &Texts) -> String {
    let data = serde_json::to_string(&show.map(|show| Data::new(show, texts)))
        .expect("plain data serialises");
    // A replay draws the input itself.
    let counterexample =
        words.and_then(|words| words.counterexample.as_ref()).filter(|_| show.is_none());
    let drawing = counterexample.and_then(|it| Drawing::new(it.picture.as_ref()?));
    let page = Page { texts, show, words, drawing, data: data.replace('<', "\\u003c") };
    page.render().expect("the template only formats strings")
}

/// What `templates/player.js` reads.
#[derive(serde::Serialize)]
struct Data<'a> {
    stage: Value,
    words: Vec<String>,
    looks: Vec<(String, Tone, Mark)>,
    /// A look and its meaning.
    legend: Vec<[usize; 2]>,
    /// Each step is its caption, its status, 1 if it decides, its focus, and then pairs of place and look.
    runs: Vec<Vec<Vec<usize>>>,
    timeline: &'a [Vec<usize>],
    parting: Option<usize>,
}

impl<'a> Data<'a> {
    fn new(show: &'a Show, texts: &Texts) -> Self {
        let (replay, mut words, mut looks) = (&show.replay, Table::default(), Table::default());
        looks.index(Look::default());
        let legend = replay
            .legend
            .iter()
            .map(|(look, meaning)| [looks.index(*look), words.index(texts.say(meaning))])
            .collect();
        let mut pack = |step: &Step| {
            let mut numbers = [&step.caption, &step.status]
                .map(|message| words.index(texts.say(message)))
                .to_vec();
            numbers.extend([step.decision.is_some().into(), step.focus]);
            numbers
                .extend(step.changes.iter().flat_map(|&(place, look)| [place, looks.index(look)]));
            numbers
        };
        let runs =
            replay.runs.iter().map(|run| run.steps.iter().map(&mut pack).collect()).collect();
        let initial = |symbol: char| {
            let own = replay.initials.iter().find(|(known, _)| *known == symbol);
            own.map_or_else(|| symbol.to_string(), |(_, initial)| texts.say(initial))
        };
        Self {
            stage: stage(&replay.stage, texts),
            words: words.items,
            looks: looks
                .items
                .iter()
                .map(|look| (initial(look.symbol), look.tone, look.mark))
                .collect(),
            legend,
            runs,
            timeline: &replay.timeline,
            parting: replay.parting.as_ref().map(|parting| parting.moment),
        }
    }
}

/// What `templates/stage.js` draws.
fn stage(stage: &Stage, texts: &Texts) -> Value {
    match stage {
        Stage::Grid { rows, columns } => json!({ "boards": [["", rows, columns]] }),
        Stage::Boards(boards) => {
            let title = |board: &Board| board.title.as_ref().map(|title| texts.say(title));
            let board = |it| json!([title(it).unwrap_or_default(), it.rows, it.columns]);
            json!({ "boards": Vec::from_iter(boards.iter().map(board)) })
        }
        Stage::Tree(children) => json!({ "tree": children }),
        Stage::Graph { rows, edges, directed } => {
            let edges =
                Vec::from_iter(edges.iter().map(|it| json!([it.ends[0], it.ends[1], it.label])));
            json!({ "graph": { "rows": rows, "edges": edges, "directed": directed } })
        }
    }
}

/// Distinct items, numbered in the order first seen.
#[derive(Default)]
struct Table<T> {
    items: Vec<T>,
    indices: HashMap<T, usize>,
}

impl<T: Clone + Eq + Hash> Table<T> {
    fn index(&mut self, item: T) -> usize {
        *self.indices.entry(item).or_insert_with_key(|item| {
            self.items.push(item.clone());
            self.items.len() - 1
        })
    }
}
