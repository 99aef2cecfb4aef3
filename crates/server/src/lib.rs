//! The page that `banrye web` serves. It is one more front over the engine's `check` and `run`.

mod access;
mod consent;
mod form;
mod job;
mod page;

use std::io;
use std::net::TcpListener;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use axum::body::Bytes;
use axum::extract::{DefaultBodyLimit, RawQuery, State};
use axum::response::{Html, IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Json, Router, middleware};
use banrye_engine::Options;
use banrye_problem::Library;
use banrye_report::{Lang, Texts};
use banrye_runner::Language;
use serde_json::{Value, json};
use tokio::sync::Semaphore;

pub use access::Access;
use consent::Consent;
use form::Form;

const LARGEST_BODY: usize = 8 << 20;
const INTERRUPT_PERIOD: Duration = Duration::from_millis(50);

#[derive(Clone)]
struct Site {
    /// What the command line has set for every job.
    options: Options,
    lang: Lang,
    /// One check uses every core, so a second must wait for its turn.
    turn: Arc<Semaphore>,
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
    let routes = Router::new()
        .route("/", get(index))
        .route("/find", post(find))
        .route("/read", post(read))
        .route("/job", post(start))
        .layer(DefaultBodyLimit::max(LARGEST_BODY))
        .layer(middleware::from_fn_with_state(Arc::new(access), access::admit))
        .with_state(Site { options, lang, turn: Arc::new(Semaphore::new(1)) });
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

impl Site {
    fn lang(&self, query: Option<&str>) -> Lang {
        parameter(query, "lang").map_or(self.lang, Lang::of)
    }
}

/// None of the page's parameters needs escapes.
fn parameter<'a>(query: Option<&'a str>, name: &str) -> Option<&'a str> {
    query?.split('&').find_map(|pair| pair.strip_prefix(name)?.strip_prefix('='))
}

async fn index(State(site): State<Site>, RawQuery(query): RawQuery) -> Html<String> {
    Html(page::html(&Texts::for_page(site.lang(query.as_deref()))))
}

/// The problem that a number, a title or a URL stands for, and whether testcase.ac may have it.
async fn find(State(site): State<Site>, RawQuery(query): RawQuery, name: String) -> Json<Value> {
    let (library, texts) = (Library::of_user(), Texts::for_page(site.lang(query.as_deref())));
    Json(match library.find(&name, None) {
        Ok(it) if it.entry().is_some() => json!({ "id": it.id }),
        Ok(it) => json!({ "id": it.full_name(), "title": texts.listed(it) }),
        Err(error) => {
            let may_collect = matches!(Consent::wanted_by(&error), Some(Consent::Collect));
            json!({ "id": null, "collect": may_collect })
        }
    })
}

/// The text of a dropped file or of pasted code, and the language that it is in.
async fn read(bytes: Bytes) -> Response {
    let reading = tokio::task::spawn_blocking(move || {
        let text = Some(banrye_core::decode(&bytes)).filter(|text| !text.contains('\0'));
        let language = Language::detect("", &bytes).map(|language| language.name);
        Json(json!({ "text": text, "language": language }))
    });
    reading.await.map_err(|_| axum::http::StatusCode::INTERNAL_SERVER_ERROR).into_response()
}

async fn start(
    State(site): State<Site>,
    RawQuery(query): RawQuery,
    Json(form): Json<Form>,
) -> Response {
    job::start(form, site.lang(query.as_deref()), site.options, site.turn).await
}
