//! A hunt as pictures: each search layer by layer, the choice, the meal.

use banrye_core::scene::{Mark, Recorder, Replay, Run, Stage, Tone};
use banrye_core::{Message, message};
use banrye_search::Limits;

use super::bfs;
use super::board::{Board, Cell};
use super::rules::{End, Meal, Rules, Sea};

const LARGEST_SIDE: usize = 100;

pub(super) fn replay(board: &Board, mistaken: Option<Rules>) -> Result<Replay, Message> {
    if board.side > LARGEST_SIDE {
        return Err(message!("shark-too-large-to-draw", side = board.side, limit = LARGEST_SIDE));
    }
    let legend = [
        ('@', Tone::Player, Mark::None, "shark-legend-shark"),
        ('1', Tone::Prize, Mark::None, "shark-legend-food"),
        ('2', Tone::Neutral, Mark::None, "shark-legend-equal"),
        ('6', Tone::Threat, Mark::None, "shark-legend-larger"),
        ('.', Tone::Empty, Mark::Seen, "shark-legend-seen"),
        ('.', Tone::Empty, Mark::Frontier, "shark-legend-frontier"),
        ('6', Tone::Threat, Mark::Refused, "shark-legend-blocked"),
        ('1', Tone::Prize, Mark::Candidate, "shark-legend-candidate"),
        ('.', Tone::Empty, Mark::Path, "shark-legend-path"),
    ];
    let runs = [Rules::RIGHT].into_iter().chain(mistaken).map(|rules| run(board, rules)).collect();
    Ok(Replay::new(Stage::Grid { rows: board.side, columns: board.side }, &legend, runs))
}

fn run(board: &Board, rules: Rules) -> Run {
    let sea = Sea::new(board, rules);
    let mut painter =
        Painter { recorder: Recorder::new(board.cells.len()), sea, meals: 0, time: 0 };
    painter.paint(0..board.cells.len());
    painter
        .recorder
        .step(message!("shark-step-start", at = name(painter.sea.shark)), painter.status());
    let end = bfs::hunt(board, rules, Limits::default(), |_, layers, meal| {
        let layers: Vec<_> = layers.collect();
        painter.spread(&layers);
        if let Some(meal) = meal {
            painter.choose(&layers, meal);
            painter.eat(meal);
        }
    });
    let time = painter.time;
    let (caption, decision) = match end {
        End::Done => (message!("shark-step-end", time), message!("shark-decides-stop", time)),
        _ => (message!("shark-step-endless"), message!("shark-decides-loop")),
    };
    painter.recorder.step(caption, painter.status()).decision = Some(decision);
    painter.recorder.finish((end == End::Done).then(|| time.to_string()))
}

fn name(cell: Cell) -> String {
    format!("({}, {})", cell.row, cell.column)
}

struct Painter {
    recorder: Recorder,
    sea: Sea,
    meals: usize,
    time: u64,
}

impl Painter {
    fn status(&self) -> Message {
        let appetite = self.sea.appetite;
        message!(
            "shark-status",
            size = appetite.size,
            eaten = appetite.eaten,
            meals = self.meals,
            time = self.time
        )
    }

    fn mark(&mut self, cells: &[Cell], mark: Mark) {
        self.recorder.mark(cells.iter().map(|cell| cell.index(self.sea.side)), mark);
    }

    fn paint(&mut self, indices: impl IntoIterator<Item = usize>) {
        for index in indices {
            let cell = Cell::at(index, self.sea.side);
            let digit = char::from(b'0' + self.sea.fish(cell));
            let (symbol, tone) = match digit {
                _ if cell == self.sea.shark => ('@', Tone::Player),
                '0' => ('.', Tone::Empty),
                _ if self.sea.is_food(cell) => (digit, Tone::Prize),
                _ if self.sea.blocks(cell) => (digit, Tone::Threat),
                _ => (digit, Tone::Neutral),
            };
            self.recorder.put(index, symbol, tone);
        }
        self.recorder.focus = self.sea.shark.index(self.sea.side);
    }

    /// The cells of a layer that the shark can be in.
    fn open(&self, layer: &[Cell]) -> Vec<Cell> {
        layer
            .iter()
            .copied()
            .filter(|&cell| self.sea.can_pass(cell) || cell == self.sea.shark)
            .collect()
    }

    fn spread(&mut self, layers: &[&[Cell]]) {
        self.recorder.clear_marks();
        for distance in 1..=layers.len() {
            let inner = self.open(layers[distance - 1]);
            if inner.iter().any(|&cell| self.sea.is_food(cell)) {
                break;
            }
            let around = inner.iter().flat_map(|&cell| self.sea.neighbours(cell));
            let blocked: Vec<_> = around.filter(|&cell| !self.sea.can_pass(cell)).collect();
            self.mark(&inner, Mark::Seen);
            self.mark(&blocked, Mark::Refused);
            let outer = self.open(layers.get(distance).copied().unwrap_or_default());
            if !outer.is_empty() {
                self.mark(&outer, Mark::Frontier);
                self.recorder.step(
                    message!("shark-step-layer", distance, cells = outer.len()),
                    self.status(),
                );
            }
        }
    }

    fn choose(&mut self, layers: &[&[Cell]], meal: Meal) {
        let Some((last, inner)) = layers.split_last() else { return };
        let food: Vec<_> = last.iter().copied().filter(|&cell| self.sea.is_food(cell)).collect();
        let mut step = meal.at;
        for layer in inner.iter().rev() {
            step =
                self.open(layer).into_iter().find(|cell| cell.manhattan(step) == 1).unwrap_or(step);
            self.mark(&[step], Mark::Path);
        }
        self.mark(&food, Mark::Candidate);

        let on_its_row = food.iter().filter(|cell| cell.row == meal.at.row).count();
        let id = match food.iter().min() {
            Some(&best) if best != meal.at => "shark-step-wrong-tie",
            _ if food.len() == 1 => "shark-step-only",
            _ if on_its_row == 1 => "shark-step-top",
            _ => "shark-step-left",
        };
        let caption = message!(id, at = name(meal.at), count = food.len(), distance = inner.len());
        self.recorder.step(caption, self.status());
    }

    fn eat(&mut self, meal: Meal) {
        let (from, before) = (self.sea.shark, self.sea.appetite.size);
        self.sea.eat(meal.at);
        (self.meals, self.time) = (self.meals + 1, self.time + u64::from(meal.distance));
        let (at, distance, size) = (name(meal.at), meal.distance, self.sea.appetite.size);
        if size > before {
            self.paint(0..self.sea.cells.len());
        } else {
            self.paint([from, meal.at].map(|cell| cell.index(self.sea.side)));
        }
        self.mark(&[meal.at], Mark::Path);
        let id = if size > before { "shark-step-grow" } else { "shark-step-eat" };
        let step =
            self.recorder.step(message!(id, at = at.as_str(), distance, size), self.status());
        step.decision = Some(message!("shark-decides-eat", at, distance, size));
    }
}
