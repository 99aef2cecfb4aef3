//! `banrye collection`, with a small Git repository that each test makes.

use std::process::Command;

use serde_json::{Value, json};

use crate::any_problem::dir;
use crate::{Workdir, assert_has, files_in, finish};

const STORE: &str = "data/banrye/collections";

fn git(dir: &Workdir, line: &str) -> String {
    let mut git = Command::new("git");
    git.args([
        "-c",
        "user.name=test",
        "-c",
        "user.email=test@example.com",
        "-c",
        "commit.gpgsign=false",
    ]);
    let output = git.args(line.split(' ')).current_dir(dir.path("upstream")).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

fn commit(dir: &Workdir) {
    git(dir, "add --all");
    git(dir, "commit --quiet --message problems");
}

/// The largest of N numbers, under this number and title.
fn write_problem(dir: &Workdir, path: &str, title: &str) {
    let write = |name: &str, text: &str| dir.write(&format!("upstream/{path}/{name}"), text);
    write("metadata.yaml", &format!("title: {title}\n"));
    write("correct.py", &dir.read("right.py"));
    write("generator.py", &dir.read("gen.py"));
    write("validator.py", "assert int(input()) >= 1\n");
}

/// The repository `upstream`, which stands in for testcase.ac's.
pub fn with_upstream() -> Workdir {
    let dir = dir();
    for (number, title) in [(31000, "가장 큰 값"), (1844, "같은 번호"), (2178, "가려진 문제")]
    {
        write_problem(&dir, &format!("testcase/boj/{number}"), title);
    }
    write_problem(&dir, "tests/fixtures/testcase/boj/31000", "a copy");
    dir.write("upstream/testcase/boj/31001/metadata.yaml", "title: nothing to judge with\n");
    dir.write("upstream/third_party/testlib/testlib.h", "// header\n");
    dir.write("upstream/frontend/bundle.js", "not needed");
    dir.write("upstream/LICENSE", "terms");
    git(&dir, "init --quiet");
    git(&dir, "config uploadpack.allowFilter true");
    commit(&dir);
    dir
}

fn checked(dir: &Workdir, line: &str) -> Value {
    let report = dir.run(&format!("check {line} --cases 60 --json")).json();
    json!([report["problem"], report["verdict"]])
}

fn collected(dir: &Workdir) -> Vec<String> {
    let all = dir.run("problems --json").json();
    let listed =
        all["problems"].as_array().unwrap().iter().filter(|it| !it["collection"].is_null());
    listed.map(|it| it["id"].as_str().unwrap().to_owned()).collect()
}

#[test]
fn after_one_add_a_number_is_enough_even_without_the_source() {
    for (source, name) in [("upstream", "upstream"), ("testcase.ac", "testcase-ac")] {
        let dir = with_upstream();
        assert_has(&dir.run("check 31000 wrong.py").err, &["banrye collection add testcase.ac"]);
        assert_has(&dir.run(&format!("collection add {source} --yes")).out, &[name, "problems: 3"]);
        std::fs::rename(dir.path("upstream"), dir.path("gone")).unwrap();
        assert_eq!(collected(&dir), ["boj:1844", &format!("{name}/testcase/boj/2178"), "31000"]);

        dir.write("31000/BOJ_31000.py", dir.read("wrong.py"));
        for line in
            ["31000 wrong.py", "boj.kr/31000 wrong.py", "가장 큰 값 wrong.py", "31000/BOJ_31000.py"]
        {
            assert_eq!(checked(&dir, line), json!(["31000", "wrong_answer"]), "{line}");
        }
        assert_has(&dir.run("problems 큰 값").out, &["31000", name]);

        let files = files_in(&dir.path(&format!("{STORE}/{name}"))).pop().unwrap();
        let kept = ["LICENSE", "testlib.h", "frontend", ".git"].map(|it| files.join(it).exists());
        assert_eq!(kept, [true, true, false, false]);
        assert_eq!(dir.run(&format!("collection remove {name}")).code, 0);
        assert_eq!((collected(&dir).len(), dir.run("check 31000 wrong.py").code), (0, 2));
    }
}

#[test]
fn a_clone_fetches_no_file_that_is_not_needed() {
    let dir = with_upstream();
    // The repository can no longer send this one.
    let blob = git(&dir, "rev-parse HEAD:frontend/bundle.js");
    let path = dir.path(&format!("upstream/.git/objects/{}/{}", &blob[..2], blob[2..].trim()));
    std::fs::remove_file(path).unwrap();
    assert_has(&dir.run("collection add testcase.ac").out, &["problems: 3"]);
}

#[test]
fn a_built_in_problem_comes_first_but_the_form_chooses_between_judges() {
    let dir = with_upstream();
    assert_has(&dir.run("check 1844 wrong.py").err, &["Programmers'", "collection add"]);
    dir.run("collection add upstream --yes");
    dir.write("function.py", "def solution(maps):\n    return 0\n");
    dir.write("both.py", "def solution():\n    print(input())\nsolution()\n");
    assert_has(&dir.run("check 1844 wrong.py --cases 60").out, &["(같은 번호)"]);
    assert_has(&dir.run("check 1844 function.py --cases 60").out, &["(Shortest"]);
    let ran = dir.run("check 1844 both.py");
    assert_eq!(ran.code, 2);
    assert_has(&ran.err, &["programmers:1844", "boj:1844"]);
    // Programmers' 12969 reads standard input too.
    write_problem(&dir, "testcase/boj/12969", "셋째");
    dir.run("collection update");
    assert_has(&dir.run("check 12969 wrong.py").err, &["programmers:12969", "boj:12969"]);
    assert_eq!(dir.feed("solve 1844", "[[1,1]]").out, "2\n");
    assert_eq!(dir.feed("solve 2178", "2 2\n10\n11").out, "3\n");
    assert_eq!(dir.feed("solve upstream/testcase/boj/2178", "2\n4 5").out, "5\n");
}

#[test]
fn an_update_is_whole_or_nothing() {
    let dir = with_upstream();
    dir.run("collection add testcase.ac");
    let (before, store) = (collected(&dir), dir.path(&format!("{STORE}/testcase-ac")));
    // What a killed update leaves.
    dir.write(&format!("{STORE}/testcase-ac/clone-half/README"), "");

    git(&dir, "rm -r --quiet testcase tests");
    commit(&dir);
    assert_has(&dir.run("collection update").err, &["no problem folder"]);
    std::fs::rename(dir.path("upstream"), dir.path("gone")).unwrap();
    let ran = dir.run("collection update");
    assert_eq!(ran.code, 2);
    assert_has(&ran.err, &["could not be downloaded", "git says"]);
    assert_eq!((collected(&dir), files_in(&store).len()), (before, 2));
    assert_eq!(dir.run("collection trust testcase.ac").code, 0);
    assert_eq!(dir.feed("solve 31000", "2\n4 5").out, "5\n");

    std::fs::rename(dir.path("gone"), dir.path("upstream")).unwrap();
    write_problem(&dir, "testcase/boj/31002", "새 문제");
    commit(&dir);
    assert_has(&dir.run("collection update testcase-ac").out, &["problems: 1"]);
    assert_eq!((collected(&dir), files_in(&store).len()), (vec!["31002".to_owned()], 2));
}

#[cfg(unix)]
#[test]
fn an_interrupted_add_leaves_nothing() {
    use std::os::unix::fs::PermissionsExt;

    let dir = dir();
    dir.write(
        "bin/git",
        format!("#!/bin/sh\n: > '{}'\nexec /bin/sleep 600\n", dir.path("started").display()),
    );
    std::fs::set_permissions(dir.path("bin/git"), PermissionsExt::from_mode(0o755)).unwrap();
    let adding = dir.command("collection add testcase.ac").env("PATH", dir.path("bin")).spawn();
    let mut adding = crate::daily::Running(adding.unwrap());
    while !dir.path("started").exists() {
        assert!(adding.0.try_wait().unwrap().is_none());
        std::thread::sleep(std::time::Duration::from_millis(20));
    }
    assert_has(&dir.run("collection add examples").err, &["Another banrye"]);
    assert_eq!(adding.interrupt(), Some(130));
    assert_eq!(files_in(&dir.path(STORE)), [dir.path(STORE).join(".lock")]);
}

#[test]
fn each_trouble_is_named() {
    let dir = with_upstream();
    let without_git = finish(dir.command("collection add testcase.ac").env("PATH", ""), b"");
    assert_has(&without_git.err, &["git is needed", "ZIP"]);
    // Nothing listens on a port that was just let go.
    let closed = std::net::TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
    dir.run("collection add upstream");
    git(&dir, "init --quiet --bare ../empty.git");
    for (line, part) in [
        ("add empty.git", "no problem folder"),
        (&*format!("add http://{closed}/set.git"), "Check the network"),
        ("add samples", "no problem folder"),
        ("add nowhere", "neither a folder nor a Git URL"),
        ("add -- --upload-pack=x", "neither a folder nor a Git URL"),
        ("add testcase.ac --name upstream", "already a collection"),
        ("remove upstraem", "upstream"),
        ("remove ..", "no collection called"),
    ] {
        let ran = dir.run(&format!("collection {line}"));
        assert_eq!(ran.code, 2, "{line}");
        assert_has(&ran.err, &[part]);
    }
    assert_eq!(
        dir.run("collection list --json").json()["collections"].as_array().unwrap().len(),
        1
    );

    dir.write(&format!("{STORE}/upstream/collection.json"), "{");
    assert_has(&dir.run("check 31000 wrong.py").err, &["collection upstream cannot be read"]);
    assert_eq!(dir.run("collection remove upstream").code, 0);
    assert!(dir.path("upstream/LICENSE").exists());
}

#[test]
fn without_a_sandbox_nothing_runs_until_the_user_agrees() {
    let dir = with_upstream();
    let generator = format!("open({:?}, 'w')\n{}", dir.path("ran"), dir.read("gen.py"));
    dir.write("upstream/testcase/boj/31000/generator.py", generator);
    dir.run("collection add upstream");
    for line in ["check 31000 wrong.py", "gen 31000", "solve 31000", "run 31000 wrong.py"] {
        let ran = dir.feed(&format!("{line} --no-sandbox"), "1\n1\n");
        assert_has(&ran.err, &["other people's", "banrye collection trust upstream"]);
        assert_eq!((ran.code, dir.path("ran").exists()), (2, false), "{line}");
    }
    dir.run("collection trust upstream");
    dir.run("collection update");
    assert_eq!((dir.run("gen 31000 --no-sandbox").code, dir.path("ran").exists()), (0, true));
}

#[test]
fn a_study_group_publishes_its_own_folders() {
    let dir = dir();
    for name in ["1주차/최댓값", "2주차/31005"] {
        let line =
            format!("new upstream/{name} --against right.py --tests samples --limits limits.txt");
        assert_eq!(dir.run(&line).code, 0);
    }
    dir.write("upstream/3주차/problem.toml", "format = 1\nrihgt = 1");
    dir.write("secret.txt", "secret");
    #[cfg(unix)]
    std::os::unix::fs::symlink(dir.path("secret.txt"), dir.path("upstream/LICENSE")).unwrap();
    git(&dir, "init --quiet");
    commit(&dir);
    let ran = dir.run(&format!("collection add '{}' --name study --yes", dir.url("upstream")));
    assert_has(&ran.err, &["3주차 is left out"]);
    assert_eq!(collected(&dir), ["study/1주차/최댓값", "31005"]);
    for name in ["최댓값", "study/1주차/최댓값", "31005"] {
        assert_eq!(checked(&dir, &format!("{name} wrong.py"))[1], "differs", "{name}");
    }
    assert!(
        !files_in(&dir.path(&format!("{STORE}/study"))).pop().unwrap().join("LICENSE").exists()
    );
}

/// This is what users have stored. It must never be edited.
#[test]
fn a_collection_of_format_1_opens() {
    let dir = with_upstream();
    dir.write(
        &format!("{STORE}/old/collection.json"),
        r#"{"format":1,"source":"https://example.com/old","commit":"abc","trusted":true,"files":"files-a",
            "problems":[{"path":"boj/31000","judge":"boj","number":31000,"titles":["큰 값","Largest"]}]}"#,
    );
    std::fs::rename(dir.path("upstream/testcase"), dir.path(&format!("{STORE}/old/files-a")))
        .unwrap();
    assert_eq!(dir.feed("solve Largest --no-sandbox", "2\n4 5").out, "5\n");
}
