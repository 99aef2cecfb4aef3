//! `banrye web`, spoken to without a browser: who it lets in, and how its jobs take turns.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::Command;

use serde_json::{Value, json};

use crate::daily::Running;
use crate::{Workdir, assert_has, project};

/// A slow machine must not run out of time for the faulty line.
const SERVE: &str = "web --port 0 --no-open --locate-time 100";

pub struct Server {
    #[cfg_attr(not(unix), expect(dead_code, reason = "it serves for as long as it is held"))]
    banrye: Running,
    pub url: String,
    /// As in `127.0.0.1:1234`.
    address: String,
    /// As in `?token=…`.
    query: String,
}

impl Server {
    pub fn start(dir: &Workdir) -> Self {
        Self::with(dir.command(SERVE))
    }

    fn with(mut command: Command) -> Self {
        let mut banrye = Running(command.spawn().unwrap());
        let url = BufReader::new(banrye.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let (address, query) = url.strip_prefix("http://").unwrap().split_once('/').unwrap();
        Self { address: address.to_owned(), query: query.to_owned(), banrye, url }
    }

    /// HTTP/1.0, so that a response is not cut into chunks.
    fn send(&self, start: &str, headers: &str, body: &str) -> BufReader<TcpStream> {
        let mut stream = TcpStream::connect(&self.address).unwrap();
        let length = body.len();
        let head = format!(
            "{start} HTTP/1.0\r\n{headers}Content-Type: application/json\r\nContent-Length: {length}"
        );
        // The server may refuse a request before it has read it all.
        let _ = stream.write_all(format!("{head}\r\n\r\n{body}").as_bytes());
        BufReader::new(stream)
    }

    fn own_headers(&self) -> String {
        format!("Host: {0}\r\nOrigin: http://{0}\r\n", self.address)
    }

    fn job(&self, form: &Value) -> BufReader<TcpStream> {
        self.send(&format!("POST /job{}", self.query), &self.own_headers(), &form.to_string())
    }

    /// The first news of this kind.
    fn news(&self, form: &Value, kind: &str) -> Value {
        let mut all = String::new();
        self.job(form).read_to_string(&mut all).unwrap();
        let mut news = all.lines().filter_map(|line| serde_json::from_str::<Value>(line).ok());
        news.find(|it| it["kind"] == kind).unwrap_or_else(|| panic!("{all:.3000}"))
    }
}

fn status(response: &mut BufReader<TcpStream>) -> u16 {
    response.lines().next().unwrap().unwrap().split(' ').nth(1).unwrap().parse().unwrap()
}

#[test]
fn only_the_page_itself_is_let_in() {
    let dir = Workdir::new();
    let server = Server::start(&dir);
    let (query, own, host) =
        (&server.query, server.own_headers(), format!("Host: {}\r\n", server.address));
    assert!(server.address.starts_with("127.0.0.1:"));
    assert_ne!(*query, Server::start(&dir).query);
    let renamed = own.replace("127.0.0.1", "site.example");
    for (start, headers, wanted) in [
        (format!("GET /{query}"), &host, 200),
        (format!("POST /job{query}"), &own, 200),
        (format!("POST /job{query}"), &own.replace("127.0.0.1", "localhost"), 200),
        (format!("GET /page/main.mjs{query}"), &host, 200),
        (format!("GET /page/..%2FCargo.toml{query}"), &host, 404),
        ("GET /".to_owned(), &host, 403),
        ("GET /page/main.mjs".to_owned(), &host, 403),
        ("POST /job".to_owned(), &own, 403),
        ("POST /job?token=".to_owned(), &own, 403),
        (format!("POST /job{query}0"), &own, 403),
        (format!("POST /job{query}"), &host, 403),
        (format!("POST /job{query}"), &format!("{host}Origin: null\r\n"), 403),
        (format!("POST /job{query}"), &format!("{host}Origin: http://127.0.0.1:1\r\n"), 403),
        (format!("OPTIONS /job{query}"), &format!("{host}Origin: http://site.example\r\n"), 403),
        (format!("POST /job{query}"), &renamed, 403),
        (format!("GET /{query}"), &renamed, 403),
    ] {
        let (mut response, mut rest) = (server.send(&start, headers, "{}"), String::new());
        assert_eq!(status(&mut response), wanted, "{start}\n{headers}");
        response.read_to_string(&mut rest).unwrap();
        assert!(
            rest.contains("frame-ancestors 'none'") && !rest.contains("access-control"),
            "{rest:.500}"
        );
    }
    assert_eq!(status(&mut server.job(&json!({ "code": " ".repeat(8 << 20) }))), 413);
    let folder = json!({ "problem": project("tests/folders/format-1"), "code": "print(input())" });
    assert_has(server.news(&folder, "error")["text"][1].as_str().unwrap(), &["which problem"]);

    let taken =
        dir.run(&format!("web --no-open --port {}", server.address.split_once(':').unwrap().1));
    assert_eq!((taken.code, taken.out.as_str()), (2, ""));
    assert_has(&taken.err, &["Cannot serve the page on port"]);
}

#[test]
fn a_job_waits_for_its_turn_and_ends_with_its_connection() {
    let dir = Workdir::new();
    let server = Server::start(&dir);
    let endless =
        json!({ "code": "import time\ntime.sleep(1000)", "language": "python", "input": "" });
    let mut first = server.job(&endless);
    assert_eq!(status(&mut first), 200);
    let mut second = server.job(&json!({ "code": "print(input() * 2)", "input": "가" })).lines();
    let mut heard = |words: &str| second.any(|line| line.unwrap().contains(words));
    assert!(heard("Waiting for another tab"));
    drop(first);
    assert!(heard(r#""printed":"가가""#));

    #[cfg(unix)]
    {
        let (mut last, mut server) = (server.job(&endless), server);
        assert_eq!(status(&mut last), 200);
        assert_eq!(server.banrye.interrupt(), Some(130));
        dir.assert_tidy();
    }
}

#[test]
fn a_corrected_shape_keeps_what_the_limits_say_of_several_answers() {
    let dir = Workdir::new();
    let form = json!({
        "right": "print(0, input())",
        "code": "print(input(), 0)",
        "problem": "예제 입력 1\n3\n예제 출력 1\n0 3",
        "limits": "1 ≤ N ≤ 9\n답이 여러 개인 경우 아무거나 출력한다.",
        "shape": "N\n2 <= N <= 9",
    });
    let report = Server::start(&dir).news(&form, "report");
    assert_eq!(report["verdict"][1], "Inconclusive.");
    assert_has(report["html"][1].as_str().unwrap(), &["several right answers"]);
}

#[test]
fn without_a_sandbox_the_page_asks_before_it_runs_a_collection() {
    let dir = crate::collections::with_upstream();
    dir.run("collection add upstream");
    let server = Server::with(dir.command(&format!("{SERVE} --no-sandbox")));
    let form =
        json!({ "problem": "31000", "code": "print(5)", "language": "python", "input": "2\n4 5" });
    let consent = server.news(&form, "error")["offer"][1].clone();
    assert_eq!(consent, json!({ "trust": "upstream" }));
    server.news(&json!({ "consent": consent }), "done");
    assert_eq!(server.news(&form, "ran")["words"][1]["passed"], true);
}

#[test]
fn a_missing_toolchain_is_named_with_its_install_command_before_a_check() {
    let dir = Workdir::new();
    let mut command = dir.command(SERVE);
    command.env("PATH", dir.path("examples"));
    let (server, mut answer) = (Server::with(command), String::new());
    let form = json!({ "code": "print(input())", "language": "" }).to_string();
    let mut response =
        server.send(&format!("POST /code{}", server.query), &server.own_headers(), &form);
    response.read_to_string(&mut answer).unwrap();
    let checked = server.news(&json!({ "problem": "2178", "code": "print(input())" }), "error");
    let install = banrye_runner::Language::of("a.py").unwrap().tools[0].install_command();
    for text in [answer, checked.to_string()] {
        assert_has(&text, &["was not found", &install, "start it again", "다시 여세요"]);
    }
}
