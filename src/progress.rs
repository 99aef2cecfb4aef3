//! The progress bar. It draws only on a terminal, and clears itself when dropped.

use std::time::Duration;

use banrye_engine::Event;
use banrye_report::progress::Update;
use banrye_report::{Texts, t};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::output::note;

pub struct Bar<'a> {
    bar: ProgressBar,
    texts: &'a Texts,
}

impl<'a> Bar<'a> {
    /// `label` is the id of what it says until the judge has news.
    pub fn new(texts: &'a Texts, label: &'static str) -> Self {
        let this =
            Self { bar: ProgressBar::no_length().with_finish(ProgressFinish::AndClear), texts };
        this.draw("{spinner} {msg}", t!(texts, label));
        this.bar.enable_steady_tick(Duration::from_millis(120));
        this
    }

    pub fn show(&self, event: Event) {
        Update::of(event).into_iter().for_each(|update| self.update(update));
    }

    pub fn update(&self, update: Update) {
        match update {
            Update::Doing(label, Some([done, total])) => {
                self.bar.set_length(total as u64);
                self.bar.set_position(done as u64);
                self.draw("{spinner} {msg} [{bar:30}] {pos}/{len}", self.texts.say(&label));
            }
            Update::Doing(label, None) => {
                self.draw("{spinner} {msg} {elapsed}", self.texts.say(&label))
            }
            // On a terminal it goes away with the bar, in case the program turns out to be sound.
            Update::Stuck(message) | Update::Found(message) if !self.bar.is_hidden() => {
                let is_first = self.bar.prefix().is_empty();
                self.bar.set_prefix(self.texts.say(&message) + "\n");
                if is_first {
                    self.bar.force_draw();
                }
            }
            // The report follows soon, and nothing could take this back.
            Update::Found(_) => {}
            Update::Stuck(message) | Update::Note(message) => {
                self.bar.suspend(|| note(self.texts, &self.texts.say(&message)));
            }
        }
    }

    fn draw(&self, template: &str, label: String) {
        let style = ProgressStyle::with_template(&["{prefix}", template].concat())
            .expect("the templates above are valid");
        self.bar.set_style(style.progress_chars("=> ").tick_chars("-\\|/ "));
        self.bar.set_message(label);
    }
}
