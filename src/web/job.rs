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
use banrye::{Event, Request};
use banrye_judge::Progress;
use tokio::sync::{Semaphore, mpsc};

use super::form::{Form, Tray};
use crate::exit::Result;
use crate::locales::{Lang, Texts};
use crate::render::words::{self, Mended, RanWords, Words};
use crate::render::{error, html, progress};

/// Long enough for a job that was just cancelled to end.
const LONGEST_WAIT: Duration = Duration::from_secs(2);

/// What `templates/web/job.js` reads.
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
    /// The verdict. `shape` is what was inferred, and `input` the counterexample.
    Report {
        html: String,
        verdict: String,
        shape: Option<String>,
        input: Option<String>,
    },
    /// The report again, with the lines to look at, and with the edit too if there is one.
    Line {
        html: String,
        fixed: Option<String>,
    },
    Ran(RanWords),
    Error {
        text: String,
    },
    Done,
}

struct CancelOnDrop(Arc<AtomicBool>);

impl Drop for CancelOnDrop {
    fn drop(&mut self) {
        self.0.store(true, Relaxed);
    }
}

pub async fn start(form: Form, lang: Lang, mut base: Request, turn: Arc<Semaphore>) -> Response {
    let Ok(Ok(turn)) = tokio::time::timeout(LONGEST_WAIT, turn.acquire_owned()).await else {
        return StatusCode::TOO_MANY_REQUESTS.into_response();
    };
    base.host.interrupt = Arc::default();
    let (cancel, (outbox, mut inbox)) =
        (CancelOnDrop(base.host.interrupt.clone()), mpsc::unbounded_channel());
    tokio::task::spawn_blocking(move || {
        // Nobody listens once the job is cancelled.
        let job = Job {
            texts: &Texts::for_page(lang),
            send: &|news| drop(outbox.send(news)),
            stuck: RefCell::default(),
        };
        job.run(&form, base);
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
    fn run(&self, form: &Form, base: Request) {
        let said =
            |trouble| anstream::adapter::strip_str(&error::text(&trouble, self.texts)).to_string();
        let tray = match Tray::new() {
            Ok(tray) => tray,
            Err(trouble) => return (self.send)(News::Error { text: said(trouble) }),
        };
        let done = form.request(&tray, base, self.texts).and_then(|request| match &form.input {
            Some(input) => self.run_once(&request, input, &tray),
            None => self.check(&request, &tray),
        });
        if let Err(trouble) = done {
            (self.send)(News::Error { text: tray.hide_in(&said(trouble)) });
        }
    }

    fn tell(&self, event: Event, tray: &Tray) {
        let note = |message| News::Note { text: tray.hide_in(&self.texts.say(&message)) };
        let count = match event {
            Event::Note(message) => return (self.send)(note(message)),
            Event::Retried(verdict) => return (self.send)(note(progress::retried(verdict))),
            Event::SeemsStuck(input) => {
                return drop(self.stuck.replace(self.texts.say(&progress::stuck(&input)) + " · "));
            }
            Event::Judging(Progress::Testing(done, total)) => Some([done, total]),
            _ => None,
        };
        if let Some(label) = progress::label(&event) {
            (self.send)(News::Progress {
                text: format!("{}{}", self.stuck.borrow(), self.texts.say(&label)),
                count,
            });
        }
    }

    fn run_once(&self, request: &Request, input: &str, tray: &Tray) -> Result<()> {
        let name = t!(self.texts, "page-input");
        let ran = banrye::run(request, &name, input, &|event| self.tell(event, tray))?;
        (self.send)(News::Ran(RanWords::new(&ran, self.texts)));
        Ok(())
    }

    fn check(&self, request: &Request, tray: &Tray) -> Result<()> {
        let findings = banrye::check(request, &|event| self.tell(event, tray))?;
        let texts = &self.texts.about(findings.conclusion());
        let mut words = Words::new(&findings, texts);
        let names = words.tests.iter_mut().map(|test| &mut test.name);
        let labels = words.counterexample.iter_mut().map(|it| &mut it.labels[0]);
        let prose = words.notes.iter_mut().chain(&mut words.diagnosis.lines);
        names.chain(labels).chain(prose).for_each(|text| *text = tray.hide_in(text));
        let page = |words: &Words| html::page(words.show.as_ref(), Some(words), texts);
        (self.send)(News::Report {
            html: page(&words),
            verdict: words.verdict.clone(),
            shape: findings.task.inferred_shape().map(str::to_owned),
            input: findings.failure().map(|failure| failure.input.text()),
        });

        (self.send)(News::Progress {
            text: t!(texts, progress::afterwards(&findings)),
            count: None,
        });
        if let Some(repair) = banrye::locate(request, &findings)? {
            let [html, fixed] = [false, true].map(|shows_fix| {
                words.mended = Some(Mended::new(&repair, shows_fix, &findings, texts));
                page(&words)
            });
            (self.send)(News::Line { html, fixed: Some(fixed) });
        } else if let Some(lines) = banrye::unreached(request, &findings)? {
            words.unreached = Some(words::unreached(&lines, &findings, texts));
            (self.send)(News::Line { html: page(&words), fixed: None });
        }
        Ok(())
    }
}
