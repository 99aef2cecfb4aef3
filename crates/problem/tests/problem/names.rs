//! By a name or by a search.

use banrye_core::Error;
use banrye_problem::{ENTRIES, Entry, Form, Library, ProblemSpec};

fn search(words: &str) -> Vec<&'static Entry> {
    Library::default().search(words).iter().filter_map(|it| it.entry()).collect()
}

fn named(name: &str) -> Vec<&'static Entry> {
    Library::default().named(name, None).iter().filter_map(|it| it.entry()).collect()
}

fn find(name: &str) -> Option<&'static Entry> {
    Library::default().find(name, None).ok()?.entry()
}

fn numbers(words: &str) -> Vec<u32> {
    search(words).iter().map(|entry| entry.number).collect()
}

/// The ids of an error's messages, each with its first value.
fn complaint(name: &str) -> Vec<String> {
    let Err(Error::Plain(messages)) = ProblemSpec::named(name, &|_| {}) else { panic!("{name}") };
    messages.iter().map(|it| format!("{} {:?}", it.id, it.arguments.first())).collect()
}

#[test]
fn problems_are_found_by_every_name() {
    let lesson = "https://school.programmers.co.kr/learn/courses/30/lessons";
    for (name, id) in [
        ("Shark", Some("shark")),
        ("아기 상어", Some("shark")),
        ("https://www.acmicpc.net/problem/16236/", Some("shark")),
        ("92343", Some("sheep")),
        (&format!("{lesson}/92343?language=java"), Some("sheep")),
        ("programmers:42888", Some("42888")),
        ("비밀지도", Some("17681")),
        ("[1차] 비밀지도", Some("17681")),
        ("[PCCP 기출문제] 1번 / 붕대 감기", Some("250137")),
        ("프린터", Some("42587")),
        ("프로세스", Some("42587")),
        ("h-index", Some("42747")),
        ("2016년", Some("12901")),
        ("\u{1110}\u{1172}\u{1111}\u{1173}\u{11af}", Some("64065")),
        ("https://www.acmicpc.net/problem/116236", None),
        ("2178번", Some("2178")),
        ("boj 2178", Some("2178")),
        ("BOJ_2178", Some("2178")),
        ("백준 2178", Some("2178")),
        ("백준 2178번 문제", Some("2178")),
        ("#2178", Some("2178")),
        ("[Silver I] 미로 탐색", Some("2178")),
        ("[Silver I] 미로 탐색 - 2178", Some("2178")),
        ("2178번: 미로 탐색", Some("2178")),
        ("2178. 미로 탐색", Some("2178")),
        ("[백준/Python] 2178번 미로탐색", Some("2178")),
        ("[BOJ 2178] 미로 탐색 (Java)", Some("2178")),
        ("미로 탐색 (백준 2178)", Some("2178")),
        ("[level 1] [1차] 비밀지도 - 17681", Some("17681")),
        ("코딩테스트 연습 - 타겟 넘버 | 프로그래머스 스쿨", Some("43165")),
        ("프로그래머스 Lv.1 2016년", Some("12901")),
        ("[Gold I] 2048 (Easy)", Some("12100")),
        ("[Silver I] 타겟 넘버", None),
        ("백준 43165", None),
        ("2178번 아기 상어", None),
        ("swea 2178", None),
        ("boj_2178.py", None),
        ("2178.py", None),
        ("백준", None),
        ("boj:42888", None),
        ("./42888", None),
        ("99999999999999999999", None),
    ] {
        assert_eq!(find(name).map(|entry| entry.id), id, "{name}");
    }
}

#[test]
fn every_problem_has_its_number_and_its_url_to_itself_and_answers_to_its_titles() {
    assert!(ENTRIES.len() > 400);
    for entry in ENTRIES {
        for name in [entry.number.to_string(), entry.site.url(entry.number)] {
            assert_eq!(find(&name).map(|it| it.id), Some(entry.id));
        }
        for title in entry.titles {
            assert!(named(title).iter().any(|it| it.id == entry.id), "{title}");
            // The search problems are named by their titles in the docs. Baekjoon has two 토마토.
            assert!(entry.mistakes == 0 || find(title).is_some() || title == "토마토", "{title}");
        }
    }
}

#[test]
fn a_shared_title_offers_each_problem() {
    let said = complaint("소수찾기");
    assert!(said[0].starts_with("usage-several-problems"), "{said:?}");
    assert!(said.len() == 3 && said[1].contains("12921") && said[2].contains("42839"), "{said:?}");
}

#[test]
fn a_program_s_form_chooses_between_two_judges_titles() {
    let library = Library::default();
    let found = |form| library.find("예산", Some(form)).ok().map(|it| it.id.as_str());
    assert_eq!(
        [Form::Program, Form::Function, Form::Unclear].map(found),
        [Some("2512"), Some("12982"), None]
    );
}

#[test]
fn a_near_title_is_suggested_and_a_near_number_is_not() {
    let suggested = |name| complaint(name).into_iter().find(|it| it.contains("did-you-mean"));
    assert!(suggested("오픈체팅방").unwrap().contains("오픈채팅방"));
    assert!(suggested("shrak").unwrap().contains("shark"));
    assert_eq!(["42887", "2187", "boj:2187", "2016"].map(suggested), [None, None, None, None]);
}

#[test]
fn a_search_takes_parts_of_names_levels_and_judges() {
    assert_eq!(numbers("").len(), ENTRIES.len());
    assert_eq!(numbers("숨바꼭질"), [1697, 12851, 13549, 13913]);
    for words in ["두큐합", "두 큐 합", "큐 같게", "11866 프로그래머스 큐", "programmers:118667"]
    {
        assert_eq!(numbers(words), [118667], "{words}");
    }
    for level in ["lv2", "Lv. 2", "level 2", "레벨2"] {
        assert_eq!(numbers(&format!("소수 찾기 {level}")), [42839], "{level}");
    }
    assert_eq!(numbers("백준 실버 숨바꼭질"), [1697]);
    assert!(search("lv4").iter().all(|entry| entry.level == "Lv. 4") && !search("lv4").is_empty());
    assert_eq!(numbers("https://boj.kr/2178"), [2178]);
    assert_eq!(numbers("no such"), [0; 0]);
}
