//! A cached build is used only for the same code, and a bad cache is only a miss.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use banrye_runner::Style;

use crate::{build_with, java, once, setup, typed};

fn answer(headers: &Path, number: u32, cache: &Path) -> String {
    fs::write(headers.join("number.h"), format!("#define NUMBER \"number {number}\"\n")).unwrap();
    let mut setup = setup(Style::Program);
    (setup.include, setup.cache) = (vec![headers.into()], Some(cache.into()));
    let source = "#include \"number.h\"\n#include <stdio.h>\nint main() { printf(NUMBER); }";
    once(&build_with("a.c", source, &setup), "").answer
}

fn entries(cache: &Path) -> Vec<PathBuf> {
    fs::read_dir(cache).unwrap().map(|entry| entry.unwrap().path()).collect()
}

/// Those that hold one of the programs above.
fn programs(cache: &Path) -> Vec<PathBuf> {
    let has_text = |path: &PathBuf| {
        let bytes = fs::read(path).unwrap();
        bytes.windows(9).any(|text| text == b"number 1\0" || text == b"number 2\0")
    };
    entries(cache).into_iter().filter(has_text).collect()
}

#[test]
fn an_entry_is_used_while_it_is_whole_and_its_headers_are_the_same() {
    let folder = tempfile::tempdir().unwrap();
    let (headers, cache) = (folder.path(), &folder.path().join("new/cache"));
    assert_eq!(answer(headers, 1, cache), "number 1");
    let first = programs(cache).remove(0);
    assert_eq!(answer(headers, 2, cache), "number 2");
    let second = programs(cache).into_iter().find(|entry| *entry != first).unwrap();

    // Only a build that comes from the cache could give the other's answer.
    let mut bytes = fs::read(second).unwrap();
    fs::write(&first, &bytes).unwrap();
    assert_eq!(answer(headers, 1, cache), "number 2");

    bytes.pop();
    fs::write(&first, &bytes).unwrap();
    assert_eq!(answer(headers, 1, cache), "number 1");
    assert_ne!(fs::read(&first).unwrap(), bytes);
}

#[test]
fn a_cache_that_cannot_be_written_is_passed_over() {
    let folder = tempfile::tempdir().unwrap();
    assert_eq!(answer(folder.path(), 1, &folder.path().join("number.h/cache")), "number 1");
}

#[test]
fn the_oldest_entries_go_and_other_files_stay() {
    let (headers, cache) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let [old, other] = ["program-old", "notes"].map(|name| {
        let file = File::create(cache.path().join(name)).unwrap();
        file.set_len(512 << 20).unwrap();
        file.set_modified(SystemTime::UNIX_EPOCH).unwrap();
        cache.path().join(name)
    });
    answer(headers.path(), 1, cache.path());
    assert_eq!((old.exists(), other.exists()), (false, true));
    fs::remove_file(other).unwrap();
    assert_eq!(programs(cache.path()).len(), 1);
}

#[test]
fn the_standard_header_is_compiled_once_and_damage_to_it_is_a_miss() {
    let cache = tempfile::tempdir().unwrap();
    let answer = |style: Style, code: &str| {
        let mut setup = setup(style);
        setup.cache = Some(cache.path().into());
        let source = format!("// {code}\n#include <bits/stdc++.h>\n{code}");
        once(&build_with("a.cpp", &source, &setup), "[2]").answer
    };
    let headers = || {
        let large = |path: &PathBuf| path.metadata().unwrap().len() > 20 << 20;
        Vec::from_iter(entries(cache.path()).into_iter().filter(large))
    };
    assert_eq!(answer(Style::Program, "int main() { std::cout << 1; }"), "1");
    assert_eq!(answer(typed("int -> int"), "int solution(int n) { return std::min(n, 9); }"), "2");
    let [header] = &headers()[..] else { panic!("{:?}", headers()) };

    let mut bytes = fs::read(header).unwrap();
    bytes[1 << 20..9 << 20].fill(7);
    fs::write(header, &bytes).unwrap();
    assert_eq!(answer(Style::Program, "int main() { std::cout << 3; }"), "3");
    assert!(fs::read(header).unwrap() != bytes);
}

#[test]
fn the_java_compiler_is_archived_at_the_second_build_and_damage_to_that_is_a_miss() {
    let cache = tempfile::tempdir().unwrap();
    let archives_after = |number: u32| {
        let mut setup = setup(Style::Program);
        setup.cache = Some(cache.path().into());
        let program = build_with("a.java", &java(&format!("System.out.print({number});")), &setup);
        assert_eq!(once(&program, "").answer, number.to_string());
        let large = |path: &PathBuf| path.metadata().unwrap().len() > 1 << 20;
        Vec::from_iter(entries(cache.path()).into_iter().filter(large))
    };
    assert_eq!(archives_after(1).len(), 0);
    let [archive] = &archives_after(2)[..] else { panic!("{:?}", entries(cache.path())) };

    let mut bytes = fs::read(archive).unwrap();
    bytes[1 << 19..1 << 20].fill(7);
    fs::write(archive, &bytes).unwrap();
    archives_after(3);
    assert!(fs::read(archive).unwrap() != bytes);
}
