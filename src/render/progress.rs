//! The progress bar. It draws only on a terminal, and clears itself when dropped.

use std::time::Duration;

use banrye::{Event, Findings};
use banrye_core::{Message, message};
use banrye_judge::{Progress, Verdict};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use super::tell;
use crate::locales::Texts;
use crate::printable::excerpt;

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
        // On a terminal it goes away with the bar, in case the program turns out to be sound.
        if let (Event::SeemsStuck(input), false) = (&event, self.bar.is_hidden()) {
            return self.bar.set_prefix(self.texts.say(&stuck(input)) + "\n");
        }
        let Some(label) = label(&event) else {
            return self.bar.suspend(|| tell(self.texts, event));
        };
        let template = if let Event::Judging(Progress::Testing(done, total)) = event {
            self.bar.set_length(total as u64);
            self.bar.set_position(done as u64);
            "{spinner} {msg} [{bar:30}] {pos}/{len}"
        } else {
            "{spinner} {msg} {elapsed}"
        };
        self.draw(template, self.texts.say(&label));
    }

    fn draw(&self, template: &str, label: String) {
        let style = ProgressStyle::with_template(&["{prefix}", template].concat())
            .expect("the templates above are valid");
        self.bar.set_style(style.progress_chars("=> ").tick_chars("-\\|/ "));
        self.bar.set_message(label);
    }
}

/// The id of what is being done once the verdict is shown.
pub fn afterwards(findings: &Findings) -> &'static str {
    if findings.failure().is_some() { "progress-locating" } else { "progress-tracing" }
}

/// What is being done, if the event tells.
pub fn label(event: &Event) -> Option<Message> {
    Some(match event {
        Event::Building(language) if language.id == "kotlin" => message!("progress-kotlin"),
        Event::Judging(Progress::Testing(..)) => message!("progress-testing"),
        Event::Judging(Progress::Confirming) => message!("progress-confirming"),
        Event::Judging(_) => message!("progress-shrinking"),
        _ => return None,
    })
}

/// How the last counterexample fared.
pub fn retried(verdict: Verdict) -> Message {
    if verdict == Verdict::Passed { message!("watch-mended") } else { message!("watch-unmended") }
}

pub fn stuck(input: &str) -> Message {
    message!("progress-stuck", input = excerpt(&input.trim_end().replace('\n', " / ")))
}
