//! The commands in the docs are run, and their count of problems is held against the catalogue.

use std::fs;

use banrye_problem::ENTRIES;
use lazy_regex::Regex;

use crate::{Workdir, files_in, finish, project};

/// The exit code that the manual promises.
fn exit_code(command: &str, shown: &str) -> i32 {
    let is_faulty = command.contains("/wrong_answer/") || command.contains("Main.java --page");
    if shown.starts_with("error:") { 2 } else { is_faulty.into() }
}

/// In a `console` block, each `$` line is run and must print what follows it. `...` is any text.
#[test]
fn commands_in_the_docs_print_what_the_docs_show() {
    let pages =
        files_in(&project("docs")).into_iter().chain(["README.md", "README.ko.md"].map(project));
    let (block, mut commands) = (Regex::new(r"(?s)```console\n(.*?)```").unwrap(), 0);
    for page in pages.filter(|path| path.extension().unwrap() == "md") {
        let (dir, text) = (Workdir::new(), fs::read_to_string(&page).unwrap());
        for transcript in block.captures_iter(&text) {
            let mut folder = dir.path("");
            for exchange in format!("\n{}", &transcript[1]).split("\n$ ").skip(1) {
                let (command, shown) = exchange.split_once('\n').unwrap_or((exchange, ""));
                if let Some(inner) = command.strip_prefix("cd ") {
                    folder.push(inner);
                    continue;
                }
                let line = ["banrye ", "cargo run -q --release -- "]
                    .iter()
                    .find_map(|start| command.strip_prefix(start));
                let line = line.unwrap_or_else(|| panic!("{page:?}: cannot run {command}"));
                // A slow machine must not run out of time for the faulty line. A later flag wins.
                let line = line.replacen("check ", "check --locate-time 120 ", 1);
                let ran = finish(dir.command(&line).current_dir(&folder), b"");
                let pattern = format!(
                    "(?s)^{}$",
                    lazy_regex::regex::escape(shown.trim()).replace(r"\.\.\.", ".*")
                );
                let printed = ran.out.clone() + &ran.err;
                assert!(
                    Regex::new(&pattern).unwrap().is_match(printed.trim()),
                    "{page:?}: {command} printed\n{printed}"
                );
                assert_eq!(ran.code, exit_code(command, shown), "{page:?}: {command}");
                commands += 1;
            }
        }
    }
    assert!(commands >= 10);
}

#[test]
fn the_docs_give_the_number_of_built_in_problems() {
    for page in ["README.md", "README.ko.md", "docs/problems.md"] {
        let text = fs::read_to_string(project(page)).unwrap();
        assert!(text.contains(&ENTRIES.len().to_string()), "{page}");
    }
}
