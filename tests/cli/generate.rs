//! `gen`, and its files under the real `oj`.

use std::process::Command;

use crate::{Workdir, assert_has, project};

/// A change here breaks the promise that a seed gives the same bytes in every release.
#[test]
fn a_seed_gives_the_same_bytes_for_good() {
    let (dir, mut digests) = (Workdir::new(), String::new());
    for problem in ["shark", "sheep"] {
        for family in dir.run(&format!("gen {problem} --families")).out.lines() {
            let texts = [2, 9, 17, 150].map(|size| {
                dir.run(&format!(
                    "gen {problem} --family {family} --size {size} --seed 5 --count 4"
                ))
                .out
            });
            let fnv = texts.concat().bytes().fold(0xcbf2_9ce4_8422_2325_u64, |hash, byte| {
                (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
            });
            digests += &format!("{problem} {family} {fnv:016x}\n");
        }
    }
    insta::assert_snapshot!(digests);
}

/// Runs online-judge-tools, which `scripts/setup` installs.
fn oj(dir: &Workdir, arguments: &[&str]) -> String {
    let installed = project("target/tools/bin/oj");
    let mut oj = Command::new(if installed.is_file() { installed } else { "oj".into() });
    // A fresh stamp in its cache keeps it from asking the network for a newer version.
    let now = std::time::UNIX_EPOCH.elapsed().unwrap().as_secs();
    let stamp = serde_json::json!({"time": now, "version": "0"});
    dir.write(
        "cache/online-judge-tools/pypi.json",
        serde_json::json!({"online-judge-tools": stamp, "online-judge-api-client": stamp})
            .to_string(),
    );
    oj.args(arguments).current_dir(dir.path("")).env("XDG_CACHE_HOME", dir.path("cache"));
    let output = oj.output().expect("oj is missing; run scripts/test");
    String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned()
}

#[test]
fn oj_runs_our_pairs_and_check_reads_its_folders() {
    let (dir, program) = (Workdir::new(), "python3 examples/shark/passed/sort-candidates.py");
    assert_eq!(dir.run("gen shark --family feast --size 7 --count 4 --out test").code, 0);
    assert_has(&oj(&dir, &["test", "-c", program]), &["test success: 4 cases"]);
    assert_has(
        &oj(&dir, &["test", "-c", "python3 examples/shark/wrong_answer/eats-equal.py"]),
        &["test failed"],
    );

    let generator = format!("'{}' gen shark --size 5", env!("CARGO_BIN_EXE_banrye"));
    oj(&dir, &["generate-input", "-d", "made/test", &generator, "3"]);
    oj(&dir, &["generate-output", "-d", "made/test", "-c", program]);
    assert!(dir.path("made/test/random-002.out").is_file());
    let cases = |tests| {
        dir.run(&format!(
            "check shark examples/shark/passed/array-queue.c --cases 0 --json {tests}"
        ))
        .json()["cases_run"]
            .as_u64()
            .unwrap()
    };
    assert_eq!(cases("--tests made"), cases("") + 3);
}
