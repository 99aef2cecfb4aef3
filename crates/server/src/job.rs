//! A check or a run for the page, told as it goes: one line of JSON for each piece of news.
//!
//! The job lasts as long as its response. So Cancel, a reload, a closed tab and Ctrl-C all end it in
//! the same way, and the server keeps no list of jobs.

use std::cell::RefCell;
use std::convert::Infallible;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use axum::body::Body;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use banrye_core::Result;
use banrye_engine::{Event, Options, Request};
use banrye_problem::Source;
use banrye_report::progress::{self, Update};
use tokio::sync::{Semaphore, mpsc};

use crate::consent::Consent;
use crate::form::Form;
use banrye_report::{Lang, RanWords, Texts, Words, error, html, t};

/// Long enough for a job that was just cancelled to end.
const LONGEST_WAIT: Duration = Duration::from_secs(2);

/// What `templates/job.js` reads.
#[derive(serde::Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
enum News {
    Progress {
        text: String,
        count: Option<[usize; 2]>,
    },
    Note {
        text: String,
    },
    /// The verdict. `shape` is what was inferred, `input` the counterexample, and `rules` the ids and
    /// words of what would rule it out.
    Report {
        html: String,
        verdict: String,
        shape: Option<String>,
        input: Option<String>,
        rules: Vec<(String, String)>,
        has_chosen: bool,
    },
    /// The report again, with the lines to look at, and with the edit too if there is one.
    Line {
        html: String,
        fixed: Option<String>,
    },
    Ran(RanWords),
    /// `offer` is a button's words, and what pressing it agrees to.
    Error {
        text: String,
        offer: Option<(String, Consent)>,
    },
    Done,
}

struct CancelOnDrop(Arc<AtomicBool>);

impl Drop for CancelOnDrop {
    fn drop(&mut self) {
        self.0.store(true, Relaxed);
    }
}

pub async fn start(form: Form, lang: Lang, mut options: Options, turn: Arc<Semaphore>) -> Response {
    let Ok(Ok(turn)) = tokio::time::timeout(LONGEST_WAIT, turn.acquire_owned()).await else {
        return StatusCode::TOO_MANY_REQUESTS.into_response();
    };
    options.host.interrupt = Arc::default();
    let (cancel, (outbox, mut inbox)) =
        (CancelOnDrop(options.host.interrupt.clone()), mpsc::unbounded_channel());
    tokio::task::spawn_blocking(move || {
        // Nobody listens once the job is cancelled.
        let job = Job {
            texts: &Texts::for_page(lang),
            send: &|news| drop(outbox.send(news)),
            stuck: RefCell::default(),
        };
        if let Err(trouble) = job.run(&form, options) {
            let text = anstream::adapter::strip_str(&error::text(&trouble, job.texts)).to_string();
            let offer = Consent::wanted_by(&trouble).map(|it| (job.texts.say(&it.label()), it));
            (job.send)(News::Error { text, offer });
        }
        drop(turn);
        (job.send)(News::Done);
    });
    let lines = futures_util::stream::poll_fn(move |context| {
        let _held_by_the_stream = &cancel;
        let line = |news: News| serde_json::to_string(&news).expect("plain data serialises") + "\n";
        inbox.poll_recv(context).map(|news| news.map(|news| Ok::<_, Infallible>(line(news))))
    });
    ([(header::CONTENT_TYPE, "application/x-ndjson")], Body::from_stream(lines)).into_response()
}

struct Job<'a> {
    texts: &'a Texts,
    send: &'a dyn Fn(News),
    /// What the progress says first, once the program seems stuck.
    stuck: RefCell<String>,
}

impl Job<'_> {
    fn run(&self, form: &Form, options: Options) -> Result<()> {
        if let Some(consent) = &form.consent {
            return consent.carry_out(&|step| self.show(step.into()), &options.host.interrupt);
        }
        let (source, options) = form.program(options)?;
        let Some(input) = &form.input else {
            return self.check(Request { source, problem: form.problem(self.texts)?, options });
        };
        let problem = form.has_answers().then(|| form.problem(self.texts)).transpose()?;
        let input = Source::new(&t!(self.texts, "page-input"), input);
        let ran =
            banrye_engine::run(&source, problem, &options, &input, &|event| self.tell(event))?;
        (self.send)(News::Ran(RanWords::new(&ran, self.texts)));
        Ok(())
    }

    fn tell(&self, event: Event) {
        Update::of(event).into_iter().for_each(|update| self.show(update));
    }

    fn show(&self, update: Update) {
        match update {
            Update::Doing(label, count) => {
                let text = format!("{}{}", self.stuck.borrow(), self.texts.say(&label));
                (self.send)(News::Progress { text, count });
            }
            Update::Stuck(message) | Update::Found(message) => {
                *self.stuck.borrow_mut() = self.texts.say(&message) + " · "
            }
            Update::Note(message) => (self.send)(News::Note { text: self.texts.say(&message) }),
        }
    }

    fn check(&self, request: Request) -> Result<()> {
        let findings = banrye_engine::check(request, &|event| self.tell(event))?;
        let texts = &self.texts.about(findings.conclusion());
        let mut words = Words::new(&findings, texts);
        (self.send)(News::Report {
            html: html::report(&words, texts),
            verdict: words.verdict.clone(),
            rules: words.offers.clone(),
            has_chosen: !findings.task.spec.rules.is_empty(),
            shape: findings.task.inferred_shape().map(str::to_owned),
            input: findings.failure().map(|failure| failure.input.text().to_owned()),
        });

        (self.send)(News::Progress {
            text: t!(texts, progress::afterwards(&findings)),
            count: None,
        });
        if let Some(explanation) = banrye_engine::locate(&findings)? {
            let [html, fixed] = [false, true].map(|shows_fix| {
                words.add_explanation(&explanation, shows_fix, &findings, texts);
                html::report(&words, texts)
            });
            (self.send)(News::Line { html, fixed: explanation.repair().map(|_| fixed) });
        } else if let Some(lines) = banrye_engine::unreached(&findings)? {
            words.add_unreached(&lines, &findings, texts);
            (self.send)(News::Line { html: html::report(&words, texts), fixed: None });
        }
        Ok(())
    }
}
