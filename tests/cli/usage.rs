//! Help, typos, languages and the small commands.

use crate::{Workdir, assert_has, finish};

#[test]
fn a_typo_gets_a_suggestion_in_both_languages() {
    let dir = Workdir::new();
    for (line, suggestion) in [
        ("chekc shark Main.java", "'check'"),
        ("solve shrak", "'shark'"),
        ("mistakes shark firstfound", "'first-found'"),
        ("replay sheep --mistake gready", "'greedy'"),
        ("gen shark --family mase", "'maze'"),
        ("solve shark --jsno", "'--json'"),
    ] {
        let (english, korean) = (dir.run(line), dir.run(&format!("--lang ko {line}")));
        assert_eq!((english.code, korean.code), (2, 2));
        assert_has(&english.err, &[&format!("Did you mean {suggestion}")]);
        assert_has(&korean.err, &[&format!("혹시 {suggestion}")]);
    }
}

#[test]
fn bad_usage_names_the_argument() {
    for (line, part) in [
        ("", "Usage"),
        ("check shark", "<SOURCE>"),
        ("solve shark --method dfs", "fast, bfs"),
        ("solve shark --time-limit nan", "seconds"),
        ("check shark a.py --jobs 0", "1 to 256"),
        ("solve shark --lang fr", "ko, en"),
        ("solve shark missing.txt", "missing.txt"),
        ("gen shark --size 10001", "10000"),
    ] {
        let ran = Workdir::new().run(line);
        assert_eq!((ran.code, ran.out.as_str()), (2, ""), "{line}");
        assert_has(&ran.err, &[part]);
    }
}

#[test]
fn help_follows_the_locale_and_the_flag() {
    let dir = Workdir::new();
    let in_korea = |line| finish(dir.command(line).env("LC_ALL", "ko_KR.UTF-8"), b"").out;
    assert_has(&in_korea("check --help"), &["사용법", "옵션", "도움말을 출력합니다"]);
    assert_has(&in_korea("help check --lang=en"), &["Usage: banrye check", "--cases"]);
}

#[test]
fn doctor_says_what_is_missing_and_check_says_how_to_install_it() {
    let dir = Workdir::new();
    let found = dir.run("doctor").out;
    assert_eq!(found.matches(" found ").count(), 6, "{found}");
    let bare = |line| finish(dir.command(line).env("PATH", ""), b"");
    assert_eq!(bare("doctor").out.matches("Install it with").count(), 6);
    let ran = bare("check shark examples/shark/passed/priority-queue.java");
    assert_eq!(ran.code, 2);
    assert_has(&ran.err, &["javac", "Install it with"]);
}

#[test]
fn completions_and_the_man_page_cover_the_commands() {
    let dir = Workdir::new();
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        assert_has(&dir.run(&format!("completions {shell}")).out, &["mistakes", "memory-limit"]);
    }
    assert_has(
        &dir.run("man").out,
        &[".TH banrye", ".SH \"banrye check\"", "\\-\\-memory\\-limit"],
    );
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let dir = Workdir::new();
    for line in [
        "gen shark --size 1000 --count 1000000",
        "replay shark examples/shark.txt",
        "man",
        "--help",
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let ran = finish(dir.command(line).stdout(writer), b"");
        assert_eq!((ran.code, ran.err.as_str()), (0, ""), "{line}");
    }
}
