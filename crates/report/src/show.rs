//! A replay with the words that go round it, as all three players need it.

use std::path::Path;

use banrye_core::scene::{Look, Replay, Step};
use banrye_core::{Input, Model, Problem, Result, message};
use banrye_engine::Task;
use banrye_runner::End;

use crate::locales::Texts;
use crate::printable::{one_line, printable, quoted};
use crate::title::title;

/// An input longer than this is not put on a command line.
const LONGEST_INLINE: usize = 100;
const LONGEST_ANSWER: usize = 40;
const SOME_FILE: &str = " FILE";

/// A replay, ready to play.
pub struct Show {
    pub(crate) replay: Replay,
    pub(crate) title: String,
    /// A heading for each run.
    pub(crate) headings: Vec<String>,
    /// The input in its canonical form.
    pub(crate) input: String,
    /// The mistake's id, summary and hint.
    pub(crate) mistake: Option<[String; 3]>,
    /// Where the runs part, or that they do not.
    pub parting: Option<String>,
    /// The command that plays this again.
    pub command: String,
    /// Whether the input is too long for a command line, so that the command names a file.
    pub(crate) needs_file: bool,
    /// The input as it would stand on a command line.
    one_line: Option<String>,
}

impl Show {
    /// The right run on an input, beside the mistaken one if there is a `model`.
    ///
    /// # Errors
    ///
    /// If the problem has no replay, or the input cannot be drawn.
    pub fn new(task: &Task, input: &Input, model: Option<Model>, texts: &Texts) -> Result<Self> {
        let (problem, problem_id) = (&task.problem, task.spec.names.key());
        let replayer =
            problem.replayer.as_ref().ok_or(message!("replay-none", problem = problem_id))?;
        let replay = replayer.replay(input, model)?;
        let mut show = Self {
            title: title(task, texts).unwrap_or_default(),
            headings: vec![t!(texts, "replay-right")],
            input: input.text().to_owned(),
            one_line: replayer.one_line(input),
            mistake: None,
            parting: None,
            command: format!("banrye replay {problem_id}"),
            needs_file: false,
            replay,
        };
        if let Some((model, mistakes)) = model.zip(problem.mistakes.as_ref()) {
            let id = mistakes.list()[model.mistake].id;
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
        show.needs_file = show.one_line.as_ref().is_none_or(|line| line.len() > LONGEST_INLINE);
        if !show.needs_file {
            show.spell_out();
        }
        Ok(show)
    }

    /// Puts the input itself into the command, however long it is.
    pub fn spell_out(&mut self) {
        if let (Some(start), Some(line)) = (self.command.strip_suffix(SOME_FILE), &self.one_line) {
            self.command = format!("{start} --input \"{line}\"");
        }
    }

    /// Has the command name the file that now holds a long input.
    pub(crate) fn read_from(&mut self, path: &Path) {
        if let Some(start) = self.command.strip_suffix(SOME_FILE) {
            self.command = format!("{start} {}", printable(&quoted(&path.to_string_lossy())));
        }
    }

    /// The first way of making the mistake that goes wrong on this input, if the input is legal
    /// and one does.
    pub fn default_model(problem: &Problem, input: &Input, mistake: usize) -> Model {
        let wrong = || {
            let (answer, mistakes) =
                (problem.reference.as_ref()?.answer(input)?, problem.mistakes.as_ref()?);
            let mut models = mistakes.models().into_iter().filter(|model| model.mistake == mistake);
            models.find(|&model| !mistakes.predict(input, model).allows(&answer))
        };
        wrong().unwrap_or(Model { mistake, variant: 0 })
    }

    /// The moment to open at.
    pub(crate) fn opening(&self) -> usize {
        self.replay.parting.as_ref().map_or(0, |parting| parting.moment)
    }

    pub(crate) fn step(&self, run: usize, moment: usize) -> &Step {
        &self.replay.runs[run].steps[self.replay.timeline[moment][run]]
    }

    /// How every place looks in one run at one moment.
    pub(crate) fn looks(&self, run: usize, moment: usize) -> Vec<Look> {
        let mut looks = vec![Look::default(); self.replay.stage.places()];
        let steps = &self.replay.runs[run].steps[..=self.replay.timeline[moment][run]];
        steps.iter().flat_map(|step| &step.changes).for_each(|&(place, look)| looks[place] = look);
        looks
    }

    /// Whether its mistaken run, if it has one, goes astray and then ends as a real one did.
    pub(crate) fn agrees_with(&self, end: End) -> bool {
        self.replay.runs.get(1).is_none_or(|run| {
            let ending = (end == End::Finished, matches!(end, End::Crashed(_)));
            self.replay.parting.is_some() && (run.answer.is_some(), run.crashes) == ending
        })
    }

    /// A run's answer with its label, or words for the lack of one.
    pub(crate) fn ending(&self, run: usize, texts: &Texts) -> String {
        let run = &self.replay.runs[run];
        let lack = if run.crashes { "replay-crashes" } else { "replay-never-ends" };
        let answered = |answer: &str| t!(texts, "replay-answer", answer = on_one_line(answer));
        run.answer.as_deref().map_or_else(|| t!(texts, lack), answered)
    }
}

/// An answer, cut to fit in a sentence.
pub fn on_one_line(answer: &str) -> String {
    one_line(answer, LONGEST_ANSWER)
}
