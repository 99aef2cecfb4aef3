//! A check or a run for the page, told as it goes: one line of JSON for each piece of news.
//!
//! The job lasts as long as its response. So Cancel, a reload, a closed tab and Ctrl-C all end it in
//! the same way, and the server keeps no list of jobs.

use std::convert::Infallible;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use axum::body::Body;
use axum::http::header;
use axum::response::{IntoResponse, Response};
use banrye_core::{Result, message};
use banrye_engine::{Conclusion, Event, Findings, Options, Request, Weakness};
use banrye_judge::Verdict;
use banrye_problem::Source;
use banrye_report::RanWords;
use banrye_report::progress::{self, Update};
use tokio::sync::{Semaphore, mpsc};

use crate::consent::Consent;
use crate::form::Form;
use crate::glance::with_restart;
use crate::news::{Fix, News, Worded};
use crate::speech::Speech;

/// Long enough for a job that was just cancelled to end.
const UNSPOKEN_WAIT: Duration = Duration::from_secs(1);

struct CancelOnDrop(Arc<AtomicBool>);

impl Drop for CancelOnDrop {
    fn drop(&mut self) {
        self.0.store(true, Relaxed);
    }
}

/// The job begins once it has the `turn`.
pub fn start(form: Form, mut options: Options, turn: Arc<Semaphore>) -> Response {
    options.host.interrupt = Arc::default();
    let (cancel, (outbox, mut inbox)) =
        (CancelOnDrop(options.host.interrupt.clone()), mpsc::unbounded_channel());
    tokio::spawn(async move {
        let mut waiting = std::pin::pin!(turn.acquire_owned());
        let turn = match tokio::time::timeout(UNSPOKEN_WAIT, &mut waiting).await {
            Ok(turn) => turn,
            Err(_) => {
                let text = Speech::new().say(&message!("web-waiting"));
                drop(outbox.send(News::Progress { text, count: None }));
                waiting.await
            }
        };
        if outbox.is_closed() {
            return;
        }
        tokio::task::spawn_blocking(move || {
            // Nobody listens once the job is cancelled.
            let send = &|news| drop(outbox.send(news));
            let job = Job { speech: Speech::new(), send };
            if let Err(trouble) = job.run(&form, options).map_err(with_restart) {
                let offer =
                    Consent::wanted_by(&trouble).map(|it| (job.speech.say(&it.label()), it));
                send(News::Error { text: job.speech.error(&trouble), offer });
            }
            drop(turn);
            send(News::Done);
        });
    });
    let lines = futures_util::stream::poll_fn(move |context| {
        let _held_by_the_stream = &cancel;
        let line = |news: News| serde_json::to_string(&news).expect("plain data serialises") + "\n";
        inbox.poll_recv(context).map(|news| news.map(|news| Ok::<_, Infallible>(line(news))))
    });
    ([(header::CONTENT_TYPE, "application/x-ndjson")], Body::from_stream(lines)).into_response()
}

struct Job<'a> {
    speech: Speech,
    send: &'a dyn Fn(News),
}

impl Job<'_> {
    fn run(&self, form: &Form, options: Options) -> Result<()> {
        if let Some(consent) = &form.consent {
            return consent.carry_out(&|step| self.show(step.into()), &options.host.interrupt);
        }
        let (problem, (source, options)) = (form.problem()?, form.program(options)?);
        let Some(input) = &form.input else {
            let problem = problem.ok_or(message!("web-choose-problem"))?;
            return self.check(Request { source, problem, options });
        };
        // Without answers the problem has nothing to say of the run.
        let problem = problem.filter(banrye_problem::ProblemSpec::has_answers);
        let input = Source::new("web-box-input", input);
        let ran = banrye_engine::run(&source, problem, &options, &input, &|it| self.tell(it))?;
        (self.send)(News::Ran {
            words: self.speech.each(|texts| RanWords::new(&ran, texts)).into(),
        });
        Ok(())
    }

    fn tell(&self, event: Event) {
        match event {
            Event::Retried(index, verdict) => {
                (self.send)(News::Retried { index, passed: verdict == Verdict::Passed });
            }
            other => Update::of(other).into_iter().for_each(|update| self.show(update)),
        }
    }

    fn show(&self, update: Update) {
        let say = |message| self.speech.say(&message);
        (self.send)(match update {
            Update::Doing(label, count) => News::Progress { text: say(label), count },
            Update::Stuck(message) | Update::Found(message) => News::Early { text: say(message) },
            Update::Note(message) => News::Note { text: say(message) },
        });
    }

    fn check(&self, request: Request) -> Result<()> {
        let mut findings = banrye_engine::check(request, &|event| self.tell(event))?;
        withhold_pass_on_samples(&mut findings);
        let (findings, mut worded) = (&findings, Worded::new(&findings, &self.speech));
        (self.send)(News::Report(worded.report().into()));

        self.show(Update::Doing(message!(progress::afterwards(findings)), None));
        let report = if let Some(explanation) = banrye_engine::locate(findings)? {
            worded
                .amend(|words, texts| words.add_explanation(&explanation, false, findings, texts));
            let mut report = worded.report();
            report.fix = explanation.repair().map(|patch| {
                worded.amend(|words, texts| {
                    words.add_explanation(&explanation, true, findings, texts)
                });
                Fix { html: worded.html(), code: patch.text.clone() }
            });
            report
        } else if let Some(lines) = banrye_engine::unreached(findings)? {
            worded.amend(|words, texts| words.add_unreached(&lines, findings, texts));
            worded.report()
        } else {
            return Ok(());
        };
        (self.send)(News::Report(report.into()));
        Ok(())
    }
}

/// At the command line one can ask for the samples alone. The page's button asks for a counterexample,
/// so there they are no pass.
fn withhold_pass_on_samples(findings: &mut Findings) {
    let has_searched = findings.report().is_some_and(|report| report.tests.is_empty());
    if findings.conclusion() == Conclusion::Passed
        && !has_searched
        && !findings.task.takes_no_input()
    {
        let (cause, remedy) = (message!("web-weak-samples"), message!("report-tests-hint"));
        findings.strength.weaknesses.push(Weakness { cause, remedy });
    }
}
