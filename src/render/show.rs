//! A replay with the words that go round it, as all three players need it.

use std::path::Path;

use banrye_core::scene::{Look, Replay, Step};
use banrye_problems::{Input, Model, Problem};

use crate::exit::Result;
use crate::locales::Texts;
use crate::printable::{printable, quoted};

/// An input longer than this is not put on a command line.
const LONGEST_INLINE: usize = 100;
const LONGEST_ANSWER: usize = 40;
const SOME_FILE: &str = " FILE";

pub struct Show {
    pub replay: Replay,
    pub title: String,
    /// A heading for each run.
    pub headings: Vec<String>,
    /// The input in its canonical form.
    pub input: String,
    /// The mistake's id, summary and hint.
    pub mistake: Option<[String; 3]>,
    /// Where the runs part, or that they do not.
    pub parting: Option<String>,
    /// The command that plays this again.
    pub command: String,
    /// Whether the input is too long for a command line, so that the command names a file.
    pub needs_file: bool,
}

impl Show {
    pub fn new(
        problem: &dyn Problem,
        input: &Input,
        model: Option<Model>,
        texts: &Texts,
    ) -> Result<Self> {
        let (replay, problem_id) = (input.replay(model)?, problem.info().id);
        let mut show = Self {
            title: texts.title(problem_id),
            headings: vec![t!(texts, "replay-right")],
            input: input.text(),
            mistake: None,
            parting: None,
            command: format!("banrye replay {problem_id}"),
            needs_file: false,
            replay,
        };
        if let Some(model) = model {
            let id = problem.mistakes()[model.mistake].id;
            let [summary, _, hint] = texts.mistake(problem_id, id);
            show.mistake = Some([id.to_owned(), summary, hint]);
            show.headings.push(t!(texts, "replay-wrong", id));
            show.parting = Some(match &show.replay.parting {
                Some(parting) => {
                    let (right, wrong) = (texts.say(&parting.right), texts.say(&parting.wrong));
                    t!(texts, "replay-parting", turn = parting.turn, right, wrong)
                }
                None => t!(texts, "replay-no-parting"),
            });
            show.command += &format!(" --mistake {id}");
            if model != Self::default_model(problem, input, model.mistake) {
                show.command += &format!(" --variant {}", model.variant);
            }
        }
        show.command += &(texts.flag() + SOME_FILE);
        show.needs_file = input.one_line().is_none_or(|line| line.len() > LONGEST_INLINE);
        if !show.needs_file {
            show.spell_out(input);
        }
        Ok(show)
    }

    /// Puts the input itself into the command, however long it is.
    pub fn spell_out(&mut self, input: &Input) {
        if let (Some(start), Some(line)) = (self.command.strip_suffix(SOME_FILE), input.one_line())
        {
            self.command = format!("{start} --input \"{line}\"");
        }
    }

    /// Has the command name the file that now holds a long input.
    pub fn read_from(&mut self, path: &Path) {
        if let Some(start) = self.command.strip_suffix(SOME_FILE) {
            self.command = format!("{start} {}", printable(&quoted(&path.to_string_lossy())));
        }
    }

    /// The first way of making the mistake that goes wrong on this input, if the input is legal
    /// and one does.
    pub fn default_model(problem: &dyn Problem, input: &Input, mistake: usize) -> Model {
        let answer = input.violations().is_empty().then(|| input.answer());
        let mut models =
            (0..problem.mistakes()[mistake].variants).map(|variant| Model { mistake, variant });
        let wrong =
            answer.and_then(|answer| models.find(|&model| !input.predict(model).allows(&answer)));
        wrong.unwrap_or(Model { mistake, variant: 0 })
    }

    /// The moment to open at.
    pub fn opening(&self) -> usize {
        self.replay.parting.as_ref().map_or(0, |parting| parting.moment)
    }

    pub fn step(&self, run: usize, moment: usize) -> &Step {
        &self.replay.runs[run].steps[self.replay.timeline[moment][run]]
    }

    /// How every place looks in one run at one moment.
    pub fn looks(&self, run: usize, moment: usize) -> Vec<Look> {
        let mut looks = vec![Look::default(); self.replay.stage.places()];
        let steps = &self.replay.runs[run].steps[..=self.replay.timeline[moment][run]];
        steps.iter().flat_map(|step| &step.changes).for_each(|&(place, look)| looks[place] = look);
        looks
    }

    /// A run's answer, or words for the lack of one.
    pub fn answer(&self, run: usize, texts: &Texts) -> String {
        let run = &self.replay.runs[run];
        let lack = if run.crashes { "replay-crashes" } else { "replay-never-ends" };
        run.answer.as_deref().map_or_else(|| t!(texts, lack), on_one_line)
    }
}

/// An answer, cut to fit in a sentence.
pub fn on_one_line(answer: &str) -> String {
    let line = answer.trim_end().replace('\n', " / ");
    match line.char_indices().nth(LONGEST_ANSWER) {
        Some((end, _)) => format!("{}...", &line[..end]),
        None => line,
    }
}
