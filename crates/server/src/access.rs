//! Who may use the page. It runs code, so every request must show that it comes from the page itself.
//!
//! The token keeps out other users of the computer and other sites. The `Host` check keeps out a site
//! whose name has been pointed at this computer, and the `Origin` check one that has learnt the token.

use std::io::{self, Write};
use std::sync::Arc;

use axum::extract::{Request, State};
use axum::http::header::{self, HeaderName, HeaderValue};
use axum::http::{Method, StatusCode};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use parking_lot::Mutex;
use subtle::ConstantTimeEq;
use tempfile::TempPath;

use banrye_report::{Lang, Texts, t};

const POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'; script-src 'self' 'unsafe-inline'; \
    img-src data:; connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";
const HEADERS: [(HeaderName, &str); 4] = [
    (header::CONTENT_SECURITY_POLICY, POLICY),
    (header::CACHE_CONTROL, "no-store"),
    (header::REFERRER_POLICY, "same-origin"),
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
];

/// The secret that a request must know, and the port that it must name.
pub struct Access {
    port: u16,
    token: String,
    /// The file that leads a browser here. It is deleted once somebody has come in.
    invitation: Mutex<Option<TempPath>>,
}

impl Access {
    /// Draws a new token.
    ///
    /// # Errors
    ///
    /// If the system has no random numbers.
    pub fn new(port: u16) -> io::Result<Self> {
        let mut secret = [0; 16];
        getrandom::fill(&mut secret).map_err(|error| io::Error::other(error.to_string()))?;
        let token = format!("{:032x}", u128::from_le_bytes(secret));
        Ok(Self { port, token, invitation: Mutex::default() })
    }

    /// The address of the page, with the token.
    pub fn url(&self) -> String {
        format!("http://127.0.0.1:{}/?token={}", self.port, self.token)
    }

    /// Opens the page. Other users can see a browser's arguments, so it is given a file that only this
    /// user can read, and that leads on to the URL.
    ///
    /// # Errors
    ///
    /// If that file cannot be written or opened.
    pub fn open_in_browser(&mut self) -> io::Result<()> {
        let mut named = tempfile::Builder::new();
        named.prefix("banrye-open-").suffix(".html");
        // A browser from a snap can read neither the temporary folder nor a hidden one.
        let home = dirs::home_dir().filter(|_| cfg!(target_os = "linux"));
        let in_home = home.and_then(|home| named.tempfile_in(home).ok());
        let mut file = in_home.map_or_else(|| named.tempfile(), Ok)?;
        let url = self.url();
        writeln!(file, r#"<!DOCTYPE html><meta http-equiv="refresh" content="0; url={url}">"#)?;
        writeln!(file, r#"<title>banrye</title><a href="{url}">{url}</a>"#)?;
        let path = file.into_temp_path();
        open::that_detached(&path)?;
        self.invitation = Mutex::new(Some(path));
        Ok(())
    }

    fn admits(&self, request: &Request) -> bool {
        let value = |name| request.headers().get(name).map(HeaderValue::as_bytes);
        let host = value(header::HOST).unwrap_or_default();
        // A browser leaves out HTTP's own port.
        let port = if self.port == 80 { String::new() } else { format!(":{}", self.port) };
        let is_here = ["127.0.0.1", "localhost"]
            .iter()
            .any(|name| host == format!("{name}{port}").as_bytes());
        let is_own = match value(header::ORIGIN) {
            Some(origin) => origin.strip_prefix(b"http://") == Some(host),
            None => request.method() == Method::GET,
        };
        let token = super::parameter(request.uri().query(), "token").unwrap_or_default();
        is_here && is_own && token.as_bytes().ct_eq(self.token.as_bytes()).into()
    }
}

pub(super) async fn admit(
    State(access): State<Arc<Access>>,
    request: Request,
    next: Next,
) -> Response {
    let mut response = if access.admits(&request) {
        *access.invitation.lock() = None;
        next.run(request).await
    } else {
        refusal()
    };
    response
        .headers_mut()
        .extend(HEADERS.map(|(name, text)| (name, HeaderValue::from_static(text))));
    response
}

/// Most who see it have reloaded the tab of an earlier banrye.
fn refusal() -> Response {
    static TEXT: std::sync::LazyLock<String> = std::sync::LazyLock::new(|| {
        [Lang::Ko, Lang::En].map(|lang| t!(Texts::new(lang), "web-refused")).join("\n")
    });
    (StatusCode::FORBIDDEN, TEXT.as_str()).into_response()
}
