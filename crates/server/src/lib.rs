//! The page that `banrye web` serves. It is one more front over the engine's `check` and `run`.

mod access;
mod consent;
mod form;
mod glance;
mod job;
mod news;
mod page;
mod problem;
mod speech;

use std::io;
use std::net::TcpListener;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use axum::body::Bytes;
use axum::extract::{DefaultBodyLimit, Path, RawQuery, State};
use axum::http::{StatusCode, header};
use axum::response::{Html, IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Json, Router, middleware};
use banrye_engine::Options;
use banrye_report::Lang;
use tokio::sync::Semaphore;

pub use access::Access;
use form::Form;
use problem::Recognised;

const LARGEST_BODY: usize = 8 << 20;
const INTERRUPT_PERIOD: Duration = Duration::from_millis(50);

#[derive(Clone)]
struct Site {
    /// What the command line has set for every job.
    options: Options,
    lang: Lang,
    /// One check uses every core, so a second must wait for its turn.
    checks: Arc<Semaphore>,
    /// One run may go on beside it.
    runs: Arc<Semaphore>,
}

/// Serves until the host of `options` is interrupted, and until the job in hand has cleared its files
/// away.
///
/// # Errors
///
/// If the listener cannot be used.
pub fn serve(
    listener: TcpListener,
    access: Access,
    options: Options,
    lang: Lang,
) -> io::Result<()> {
    let interrupt = options.host.interrupt.clone();
    let [checks, runs] = [1, 1].map(|at_once| Arc::new(Semaphore::new(at_once)));
    let routes = Router::new()
        .route("/", get(index))
        .route("/page/{name}", get(script))
        .route("/problem", post(|Json(text): Json<String>| answer(move || Recognised::of(&text))))
        .route("/code", post(|Json(code)| answer(|| glance::at_code(code))))
        .route("/shape", post(|Json(text)| answer(|| glance::at_shape(text))))
        .route("/file", post(|bytes: Bytes| answer(move || text_of(&bytes))))
        .route("/job", post(start))
        .layer(DefaultBodyLimit::max(LARGEST_BODY))
        .layer(middleware::from_fn_with_state(Arc::new(access), access::admit))
        .with_state(Site { options, lang, checks, runs });
    listener.set_nonblocking(true)?;
    // Dropping the runtime drops every connection, which cancels its job, and waits for that to end.
    tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(async {
        tokio::spawn(
            axum::serve(tokio::net::TcpListener::from_std(listener)?, routes).into_future(),
        );
        while !interrupt.load(Relaxed) {
            tokio::time::sleep(INTERRUPT_PERIOD).await;
        }
        Ok(())
    })
}

/// None of the page's parameters needs escapes.
fn parameter<'a>(query: Option<&'a str>, name: &str) -> Option<&'a str> {
    query?.split('&').find_map(|pair| pair.strip_prefix(name)?.strip_prefix('='))
}

async fn index(State(site): State<Site>, RawQuery(query): RawQuery) -> Html<String> {
    let [lang, token] = ["lang", "token"].map(|name| parameter(query.as_deref(), name));
    Html(page::html(lang.map_or(site.lang, Lang::of), token.unwrap_or_default()))
}

async fn script(Path(name): Path<String>) -> Response {
    let kind = [(header::CONTENT_TYPE, "text/javascript; charset=utf-8")];
    page::script(&name).map(|text| (kind, text)).ok_or(StatusCode::NOT_FOUND).into_response()
}

/// Does work that may take a while on another thread, so that a job's news goes on meanwhile.
async fn answer<T: serde::Serialize>(work: impl FnOnce() -> T + Send + 'static) -> Response {
    let answer = tokio::task::spawn_blocking(|| Json(work()).into_response());
    answer.await.map_err(|_| StatusCode::INTERNAL_SERVER_ERROR).into_response()
}

/// The text of a dropped file, unless it has none.
fn text_of(bytes: &[u8]) -> Option<String> {
    Some(banrye_core::decode(bytes).to_string()).filter(|text| !text.contains('\0'))
}

async fn start(State(site): State<Site>, Json(form): Json<Form>) -> Response {
    let turn = if form.input.is_some() { site.runs } else { site.checks };
    job::start(form, site.options, turn)
}
