//! Problem folders: written by `new`, and stored by an earlier release.

use crate::any_problem::dir;
use crate::{Workdir, assert_has, project};

const NEW: &str = "new '최댓값 문제' --against right.py --tests samples --limits limits.txt";

pub fn counterexample(dir: &Workdir, folder: &str) -> String {
    let ran = dir.run(&format!("check '{folder}' wrong.py --json"));
    ran.json()["counterexample"]["input"].as_str().unwrap_or(&ran.err).to_owned()
}

#[test]
fn a_new_folder_stands_wherever_a_problem_s_name_does() {
    let dir = dir();
    assert_eq!(dir.run(NEW).code, 0);
    std::fs::remove_file(dir.path("right.py")).unwrap();
    assert_eq!(counterexample(&dir, "최댓값 문제"), "1\n-1\n");
    assert_eq!(dir.feed("solve '최댓값 문제'", "2\n-3 4").out, "4\n");
    let validate = |input: &str| dir.feed("validate '최댓값 문제/problem.toml'", input).code;
    assert_eq!([validate(&dir.run("gen '최댓값 문제' --size 7").out), validate("1\n10\n")], [0, 1]);
}

#[test]
fn new_never_overwrites() {
    let dir = dir();
    dir.write("최댓값 문제/mine.txt", "mine");
    let ran = dir.run(NEW);
    assert_eq!((ran.code, crate::files_in(&dir.path("최댓값 문제")).len()), (2, 1));
    assert_has(&ran.err, &["already exists"]);
}

/// `tests/folders` holds what users have stored. It must never be edited.
#[test]
fn a_folder_of_format_1_opens() {
    let (dir, stored) = (dir(), project("tests/folders/format-1"));
    let ran = dir.run(&format!("check '{}' wrong.py --json", stored.display()));
    let report = ran.json();
    assert_eq!(
        [&report["problem"], &report["legality"], &report["counterexample"]["input"]],
        ["가장 큰 수", "checked", "2\n-1 -1\n"]
    );
}

#[test]
fn a_damaged_or_prying_folder_is_refused_with_the_place() {
    let dir = dir();
    dir.write("p/right.py", dir.read("right.py"));
    let outside = format!("format = 1\nright = ['{}']", dir.path("right.py").display());
    #[cfg(unix)]
    std::os::unix::fs::symlink("../right.py", dir.path("p/link.py")).unwrap();
    for (manifest, part) in [
        ("format = 2\nnovelty = true", "newer banrye"),
        ("title = 'x'", "format"),
        ("format = 1\nrihgt = ['right.py']", "line 2"),
        ("format = 1\ntime_limit = -1", "line 2"),
        ("format = 1\nshape = '''\nN\n\n1 <= M <= 5\n'''", "problem.toml, line 5"),
        ("format = 1\nright = ['../right.py']", "outside"),
        ("format = 1\ntests = '..\\samples'", "outside"),
        (&outside, "outside"),
        #[cfg(unix)]
        ("format = 1\nright = ['link.py']", "outside"),
    ] {
        dir.write("p/problem.toml", manifest);
        let ran = dir.run("check p wrong.py");
        assert_eq!(ran.code, 2, "{manifest}");
        assert_has(&ran.err, &[part]);
    }
    assert_has(&dir.run("check samples wrong.py").err, &["not a problem folder"]);
}
