//! By a file's own clues.

use std::fs;

use banrye_problem::Library;

const FUNCTION: &str = "def solution(x):\n    return x\n";
const PROGRAM: &str = "def solution():\n    print(input())\n";
const LESSON: &str = "https://school.programmers.co.kr/learn/courses/30/lessons";

fn found(path: &str, code: &str, readme: &str) -> Option<&'static str> {
    let root = tempfile::tempdir().unwrap();
    let path = root.path().join("banrye-work").join(path);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(&path, code).unwrap();
    if !readme.is_empty() {
        fs::write(path.with_file_name("README.md"), readme).unwrap();
    }
    Some(Library::default().problem_of(&path).ok()?.entry()?.id)
}

#[test]
fn a_name_or_a_folder_tells_the_problem() {
    for (path, code, id) in [
        ("42888.py", FUNCTION, "42888"),
        ("Main_BJ_2178_미로탐색.java", PROGRAM, "2178"),
        ("lv2_오픈채팅방.py", FUNCTION, "42888"),
        ("[프로그래머스] 타겟 넘버.py", FUNCTION, "43165"),
        ("타겟_넘버/solution.py", FUNCTION, "43165"),
        ("숨바꼭질_3.py", PROGRAM, "13549"),
        ("프로그래머스/2/42839.\u{2005}소수\u{2005}찾기/소수\u{2005}찾기.py", FUNCTION, "42839"),
        ("프로그래머스/1/17681. ［1차］ 비밀지도/［1차］ 비밀지도.py", FUNCTION, "17681"),
        ("프로그래머스/1/12901. 2016년/2016년.py", FUNCTION, "12901"),
        ("프로그래머스/1/12969. 직사각형 별찍기/main.py", PROGRAM, "12969"),
        ("baekjoon-programmers/백준/Gold/16236. 아기 상어/아기 상어.py", PROGRAM, "shark"),
        ("2178/1697.py", PROGRAM, "1697"),
        ("예산.py", PROGRAM, "2512"),
        ("예산.py", FUNCTION, "12982"),
        ("백준/Gold/7569. 토마토/토마토.py", PROGRAM, "7569"),
    ] {
        assert_eq!(found(path, code, ""), Some(id), "{path}");
    }
}

#[test]
fn a_comment_or_a_readme_tells_the_problem() {
    for (heading, code, id) in [
        (format!("# {LESSON}/42888?language=python3\n"), FUNCTION, "42888"),
        ("# https://www.acmicpc.net/problem/2178\n".into(), PROGRAM, "2178"),
        ("# [백준] 2178번\n".into(), PROGRAM, "2178"),
        ("# 프로그래머스 2019 KAKAO - 오픈채팅방\n".into(), FUNCTION, "42888"),
    ] {
        assert_eq!(found("a.py", &(heading.clone() + code), ""), Some(id), "{heading}");
    }
    assert_eq!(found("a.py", FUNCTION, &format!("[문제 링크]({LESSON}/42888)")), Some("42888"));
    let index = format!("{LESSON}/42888\n{LESSON}/43165");
    assert_eq!(
        [found("a.py", FUNCTION, &index), found("튜플.py", FUNCTION, &index)],
        [None, Some("64065")]
    );
}

#[test]
fn clues_that_are_unsure_or_at_odds_tell_nothing() {
    for (path, code) in [
        ("solution.py", FUNCTION),
        ("cache.py", FUNCTION),
        ("소수 찾기.py", FUNCTION),
        ("숨바꼭질_6.py", PROGRAM),
        // The same number or title at another judge, or of a problem that is not built in.
        ("1835.py", PROGRAM),
        ("swea/1697.py", PROGRAM),
        ("백준/Gold/12969. ABC/ABC.py", PROGRAM),
        ("토마토.py", PROGRAM),
        ("2178/1000.py", PROGRAM),
        ("2178.py", "# boj.kr/1697\n"),
        ("토마토.py", "# 백준 7570\n"),
        ("a.py", "# boj.kr/7570, like boj.kr/7576\n"),
        ("a.py", "import sys\n# 캐시\ndef solution(x): pass\n"),
    ] {
        assert_eq!(found(path, code, ""), None, "{path}: {code}");
    }
}
