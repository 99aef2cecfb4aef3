//! The page and the saved reports in real Chromium and Firefox. The tests are in `tests/browser`.

use std::process::Command;

use crate::project;
use crate::web::Server;

fn run(file: &str, browser: &str) {
    let dir = crate::collections::with_upstream();
    let (server, banrye) = (Server::start(&dir), dir.command(""));
    let mut node = Command::new("node");
    node.arg(project(&format!("tests/browser/{file}.cjs"))).current_dir(dir.path(""));
    // The browsers keep their own temporary folder, as a socket's path may not be long.
    let variables = banrye.get_envs().filter(|(name, _)| *name != "TMPDIR");
    node.envs(variables.filter_map(|(name, value)| Some((name, value?))));
    node.env("BROWSER", browser).env("PAGE", &server.url).env("BANRYE", banrye.get_program());
    let output = node.output().expect("Node.js is missing; run scripts/test");
    let [out, err] = [&output.stdout, &output.stderr].map(|it| String::from_utf8_lossy(it));
    assert!(output.status.success(), "{out}{err}");
}

macro_rules! browser {
    ($browser:ident: $($file:ident)*) => {
        mod $browser {$(
            #[test]
            fn $file() {
                super::run(stringify!($file), stringify!($browser));
            }
        )*}
    };
}

browser!(chromium: journeys drafts reports languages);
browser!(firefox: journeys drafts reports);
