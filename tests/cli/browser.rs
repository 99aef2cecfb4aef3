//! The page in real headless Chromium and Firefox. `probe.js` works its controls and reports what it saw.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::sync::mpsc;
use std::time::Duration;

use serde_json::{Value, json};

use crate::{Workdir, assert_has};

const LAPTOP: [u32; 2] = [1366, 650];
const PHONE: [u32; 2] = [390, 660];
const MISSING: &str = "a browser is missing; run scripts/test, or set CHROMIUM and FIREFOX";

/// Opens `frame.html`, and gives the probe's report.
type Browser = fn(&Workdir) -> String;

fn chromium(dir: &Workdir) -> String {
    let mut chromium = Command::new(std::env::var("CHROMIUM").unwrap_or("chromium".into()));
    chromium.args(["--headless", "--disable-gpu", "--disable-quic", "--no-first-run"]);
    chromium.args(["--disable-background-networking", "--disable-component-update"]);
    chromium.args(["--disable-sync", "--enable-logging=stderr", "--virtual-time-budget=20000"]);
    // Chromium refuses to start as root with its sandbox on.
    #[cfg(unix)]
    if std::os::unix::fs::MetadataExt::uid(&dir.path("page.html").metadata().unwrap()) == 0 {
        chromium.arg("--no-sandbox");
    }
    chromium.arg(format!("--user-data-dir={}", dir.path("profile").display()));
    let output = chromium.arg("--dump-dom").arg(dir.path("frame.html")).output().expect(MISSING);
    let (dom, log) =
        (String::from_utf8_lossy(&output.stdout), String::from_utf8_lossy(&output.stderr));
    assert!(!log.contains(":CONSOLE"), "{log}");
    let report = dom.split_once("\"text/plain\">").and_then(|(_, it)| it.split_once("</script>"));
    report.unwrap_or_else(|| panic!("{log}")).0.to_owned()
}

fn firefox(dir: &Workdir) -> String {
    let profile = tempfile::tempdir().unwrap();
    let preference = r#"user_pref("browser.dom.window.dump.enabled", true);"#;
    std::fs::write(profile.path().join("user.js"), preference).unwrap();
    let mut firefox = Command::new(std::env::var("FIREFOX").unwrap_or("firefox-esr".into()));
    firefox.args(["--headless", "--offline", "--no-remote", "--profile"]).arg(profile.path());
    firefox.arg(dir.path("frame.html")).env("HOME", profile.path()).stderr(Stdio::null());
    let mut running = firefox.stdout(Stdio::piped()).spawn().expect(MISSING);
    let lines = BufReader::new(running.stdout.take().unwrap()).lines();
    let (sender, reports) = mpsc::channel();
    std::thread::spawn(move || {
        sender.send(lines.map_while(Result::ok).find(|it| it.starts_with('{')))
    });
    let report = reports.recv_timeout(Duration::from_secs(180));
    running.kill().and_then(|()| running.wait()).unwrap();
    report.ok().flatten().expect("Firefox gave no report")
}

/// A frame has exactly the size that is asked for, which a headless window need not.
fn visit_in(browser: Browser, [width, height]: [u32; 2], dir: &Workdir) -> Value {
    let page = dir.read("page.html");
    assert!(!page.contains("http://") && !page.contains("https://"));
    let probe = format!("<head><script>{}</script>", include_str!("probe.js"));
    dir.write("probed.html", page.replacen("<head>", &probe, 1));
    let relay = "onmessage = ({ data }) => { report.text = data; window.dump?.(data + '\\n'); }";
    dir.write(
        "frame.html",
        format!(
            "<!doctype html><meta charset=utf-8><script id=report type=text/plain></script>\
             <script>{relay}</script><iframe src=probed.html width={width} height={height}></iframe>"
        ),
    );
    let seen: Value = serde_json::from_str(&browser(dir)).unwrap();
    assert_eq!(
        [&seen["errors"], &seen["requests"], &seen["overflows"]],
        [&json!([]), &json!(0), &json!(false)]
    );
    seen
}

fn visit(dir: &Workdir) -> Value {
    visit_in(chromium, LAPTOP, dir)
}

#[test]
fn the_action_and_its_caption_stay_in_view_and_can_be_read_in_both_browsers() {
    let dir = Workdir::new();
    for (problem, size, mistake, window) in [
        ("shark", "20 --family sparse", "first-found", LAPTOP),
        ("shark", "20 --family sparse", "first-found", PHONE),
        ("2206", "12 --family winding", "shared-visited", PHONE),
    ] {
        dir.write("input.txt", dir.run(&format!("gen {problem} --size {size}")).out);
        dir.run(&format!("replay {problem} input.txt --mistake {mistake} --html page.html"));
        for browser in [chromium, firefox] {
            let seen = visit_in(browser, window, &dir);
            assert!(
                seen["last"].as_u64() > Some(20) && seen["digits"].as_f64() > Some(11.0),
                "{seen}"
            );
            let keys = ["unseen", "themes", "zoomed", "stolen", "focused", "speed", "turned"];
            let wanted = json!([0, 2, true, false, "play", "2×", true]);
            assert_eq!(json!(keys.map(|key| &seen[key])), wanted, "{problem} {window:?}");
        }
    }
}

#[test]
fn a_korean_page_labels_the_animals_in_korean() {
    let dir = Workdir::new();
    dir.run("replay sheep examples/sheep.txt --lang ko --html page.html");
    assert_eq!(visit_in(firefox, PHONE, &dir)["symbols"], json!(["늑", "양"]));
}

#[test]
fn the_page_steps_to_the_solvers_answer() {
    let dir = Workdir::new();
    for (problem, lang, ending) in
        [("shark", "en", "The answer is 60."), ("sheep", "ko", "답은 5입니다.")]
    {
        dir.run(&format!("replay {problem} examples/{problem}.txt --lang {lang} --html page.html"));
        let seen = visit(&dir);
        assert_eq!(
            [&seen["opened"], &seen["stepped"], &seen["played"], &seen["slid"]],
            [&json!(0), &seen["last"], &json!(2), &json!(3)]
        );
        assert_has(seen["ending"][0].as_str().unwrap(), &[ending]);
        assert_eq!(seen["themes"], 2);
    }
}

#[test]
fn a_report_opens_where_the_runs_part() {
    let dir = Workdir::new();
    let report = dir
        .run("check shark examples/shark/wrong_answer/first-found.py --json --html page.html")
        .json();
    let seen = visit(&dir);
    assert_eq!(
        seen["opening"],
        json!([
            "It swims 2 s and eats the fish at (1, 0).",
            "It swims 2 s and eats the fish at (1, 2)."
        ])
    );
    assert_eq!(seen["copied"], report["counterexample"]["input"]);
    assert_has(
        seen["text"].as_str().unwrap(),
        &[report["mistake"]["hint"].as_str().unwrap(), "Answer: 6", "Answer: 5"],
    );
}

#[test]
fn markup_from_the_user_stays_text() {
    const MARKUP: &str = "</script></pre><img src=x onerror=hacked()><!--";
    let dir = Workdir::new();
    for source in [format!("print('{MARKUP}')"), format!("print(0 {MARKUP}")] {
        dir.write("<b onclick=\"x\">.py", source);
        assert_eq!(dir.run("check shark '<b onclick=\"x\">.py' --html page.html").code, 1);
        assert_has(visit(&dir)["text"].as_str().unwrap(), &[MARKUP, "<b onclick=\"x\">.py"]);
    }
}

#[test]
fn a_graph_is_drawn_and_the_source_stays_text() {
    const MARKUP: &str = "</li></ol><img src=x onerror=hacked()>";
    let dir = Workdir::new();
    dir.write("tree.shape", "N\nN-1 lines: u v\n3 <= N <= 9\nu v: tree on 1..N\n");
    dir.write("right.py", "print(input())");
    dir.write("a.py", format!("# {MARKUP}\nprint(input()[5])"));
    assert_eq!(
        dir.run("check a.py --against right.py --shape tree.shape --html page.html").code,
        1
    );
    let page = dir.read("page.html");
    assert_eq!([page.matches("<circle cx").count(), page.matches("<path d").count()], [3, 2]);
    assert_has(&page, &["<li><mark>print(input()[5])</mark></li>"]);
    assert_has(visit(&dir)["text"].as_str().unwrap(), &[MARKUP]);
}
