//! Inference on the problems in `problems.txt`, and on evidence that it must refuse.
//!
//! A problem there has a title, its limits, perhaps `call:` with its parameters, each sample after
//! `in:` and perhaps `out:` with ` / ` for a line break, and after `true:` its real shape.

use std::time::Duration;

use banrye_core::{Parameter, Rng, Value};
use banrye_shape::{Sample, Shape};
use banrye_statement::{Evidence, Page, infer};
use banrye_syntax::Grammar;

fn evidence(text: &str) -> Evidence {
    let (mut evidence, mut page) = (Evidence::default(), String::new());
    for line in text.lines() {
        match line.split_once(": ") {
            Some(("call", names)) => {
                let parameter = |name: &str| Parameter { name: name.to_owned(), kind: None };
                evidence.parameters = Some(names.split(' ').map(parameter).collect());
            }
            Some(("in", input)) => {
                let name = format!("sample {}", evidence.samples.len() + 1);
                evidence.samples.push(Sample {
                    name,
                    input: input.replace(" / ", "\n"),
                    answer: None,
                });
            }
            Some(("out", answer)) => {
                evidence.samples.last_mut().unwrap().answer = Some(answer.replace(" / ", "\n"));
            }
            _ => page += &format!("{line}\n"),
        }
    }
    Evidence { page: Page::read(&page).unwrap(), ..evidence }
}

/// Some inputs of each small size, as a reader of either shape takes them.
fn inputs(shape: &Shape) -> Vec<String> {
    let least = *shape.sizes().legal.start();
    let sizes = shape
        .sizes()
        .ladder
        .into_iter()
        .map(|(size, _)| size)
        .filter(|&size| size <= least.max(60));
    let families = shape.families().len();
    let draws = sizes.flat_map(|size| (0..families).map(move |number| (size, number)));
    let draw = |(size, number)| shape.draw(number, size, &mut Rng::new(size as u64, number as u64));
    draws.map(|choice| draw(choice).text()).collect()
}

fn is_legal(shape: &Shape, input: &str) -> bool {
    shape.read(input).is_ok_and(|input| input.violations().is_empty())
}

/// What is wrong with the shape that is inferred for a problem, if anything.
fn miss(problem: &str) -> Option<String> {
    let (title, rest) = problem.split_once('\n').unwrap();
    let (given, truth) = rest.split_once("true:\n").unwrap();
    let (truth, inferred) = match infer(&evidence(given)) {
        Ok(inferred) => (Shape::parse(truth).unwrap(), inferred),
        Err(unfit) => return Some(format!("{title}: {unfit:?}")),
    };
    let allowed = inputs(&truth);
    let wider =
        inferred.wider.as_ref().map_or(inferred.shape.clone(), |it| Shape::parse(it).unwrap());
    let covered = allowed.iter().filter(|input| is_legal(&wider, input)).count();
    let sizes = [&truth, &wider, &inferred.shape].map(|shape| shape.sizes().legal);
    let fault = match inputs(&inferred.shape).into_iter().find(|input| !is_legal(&truth, input)) {
        // What no shape is found for is at least told.
        Some(_)
            if title.ends_with("(left open)")
                && inferred.unread.len() + inferred.unbounded.len() > 0 =>
        {
            return None;
        }
        Some(input) => format!("illegal: {:.80}", input.replace('\n', " / ")),
        // The evidence of such a problem leaves part of the truth unknown.
        None if title.ends_with("(partly stated)") => return None,
        None if !sizes[1..].contains(&sizes[0])
            && (sizes[0].start(), sizes[0].end()) != (sizes[2].start(), sizes[1].end()) =>
        {
            format!("sizes {sizes:?}")
        }
        None if covered * 10 < allowed.len() * 9 => {
            format!("allows {covered} of {}", allowed.len())
        }
        None => return None,
    };
    Some(format!(
        "{title}: {fault}\n{}unread: {:?}",
        inferred.text.replace("\n\n", "\n"),
        inferred.unread
    ))
}

fn assert_quarter_is_inferred(quarter: usize) {
    let problems = include_str!("problems.txt").split("=== ").skip(1);
    let problems = Vec::from_iter(problems.skip(quarter).step_by(4));
    assert!(!problems.is_empty());
    let misses = Vec::from_iter(problems.into_iter().filter_map(miss));
    assert!(misses.is_empty(), "{} missed:\n\n{}", misses.len(), misses.join("\n\n"));
}

/// In quarters, which can run side by side.
mod inferred_shapes_make_only_legal_inputs_and_reach_the_true_limits {
    #[test]
    fn first_quarter() {
        super::assert_quarter_is_inferred(0);
    }

    #[test]
    fn second_quarter() {
        super::assert_quarter_is_inferred(1);
    }

    #[test]
    fn third_quarter() {
        super::assert_quarter_is_inferred(2);
    }

    #[test]
    fn fourth_quarter() {
        super::assert_quarter_is_inferred(3);
    }
}

#[test]
fn a_limit_reads_the_same_however_it_was_pasted() {
    let forms = [
        "1 ≤ N ≤ 100,000",
        "1 <= N <= 10^5",
        "1≦N≦10⁵",
        r"$1 \le N \le 10^{5}$",
        r"\(1 \leq N \leq 100\,000\)",
        r"$N(1\le N\le 100\, 000)$",
        "１ ≤ Ｎ ≤ １０００００",
        "1 ≤ N ≤ 105",
        "0 < N < 100001",
        "100 000 ≥ N ≥ 1",
        "N(1~1e5)",
        "N은 10만 이하의 자연수이다.",
        "N은 1보다 크거나 같고, 십만보다 작거나 같다.",
        "첫째 줄에 100,000을 넘지 않는 양의 정수 N이 주어진다.",
        "자연수 N이 주어진다. 이 수는 최대 100000이다.",
        "N is between 1 and 100,000, inclusive.",
        "The first line contains a positive integer N, which does not exceed 100000.",
    ];
    let sizes =
        |form: &str| infer(&evidence(&format!("{form}\nin: 7"))).unwrap().shape.sizes().legal;
    assert_eq!(
        Vec::from_iter(forms.into_iter().filter(|form| sizes(form) != (1..=100_000))),
        [""; 0]
    );
}

#[test]
fn what_is_not_understood_is_listed_and_the_rest_is_reported() {
    let text = "시간 제한\t메모리 제한\n0.5 초\t128 MB\n입력\n첫째 줄에 N (1 ≤ N ≤ 106)이 주어진다. 답은 항상 소수이다.\n\
        출력\n답이 여러 개이면 아무거나 출력한다. 절대 오차는 10-6까지 허용한다.\nin: 3 / 4 9 4";
    let inferred = infer(&evidence(text)).unwrap();
    assert_eq!(inferred.unread, ["답은 항상 소수이다."]);
    let terms = Page::read(text).unwrap().terms;
    assert_eq!(
        (terms.time_limit, terms.memory_limit_mb, terms.many_answers),
        (Some(Duration::from_millis(500)), Some(128), true)
    );
    assert_eq!(inferred.shape.tolerance(), Some(1e-6));
    let ids = Vec::from_iter(inferred.assumptions.iter().map(|message| message.id));
    assert_eq!(ids, ["infer-within-samples", "infer-powers"]);
}

#[test]
fn a_sentence_is_listed_unless_all_of_it_is_kept_to() {
    let opening =
        "첫째 줄에 N(1 ≤ N ≤ 100)이 주어진다. 둘째 줄에 N개의 수 Ai(1 ≤ Ai ≤ 50)가 주어진다.";
    let unread = |sentence: &str| {
        infer(&evidence(&format!("{opening}\n{sentence}\nin: 4 / 7 3 11 2"))).unwrap().unread
    };
    for sentence in [
        "Ai는 50 이하이고, 이웃한 두 수의 차는 홀수가 되는 일이 드물다.",
        "Ai는 50 이하의 소수이다.",
        "N은 100 이하이며, 합을 둘로 똑같이 나눌 수 있는 입력만 주어진다.",
        "수는 오름차순으로 주어진다.",
        "마지막 날까지는 목표를 이룰 수 있다.",
        "N is at most 100, and it is guaranteed that a split exists.",
    ] {
        assert_eq!(unread(sentence), [sentence]);
    }
    assert_eq!(unread("출력\n합을 출력한다. 답은 항상 존재한다."), ["답은 항상 존재한다."]);
    for sentence in [
        "수는 공백으로 구분되어 있다.",
        "수는 서로 다르다.",
        "절대/상대 오차는 10^-6 이하까지 허용한다.",
        "시간 제한 2초",
        "답이 여러 개이면 아무거나 출력한다.",
    ] {
        assert_eq!(unread(sentence), [""; 0], "{sentence}");
    }
}

#[test]
fn the_larger_of_two_sets_of_limits_holds() {
    for limits in [
        "1 ≤ n ≤ 5,000\n1 ≤ k ≤ 9\n정확성 테스트 케이스 제한 사항\n1 ≤ n ≤ 50\n효율성 테스트 케이스 제한 사항\n주어진 조건 외 추가 제한사항 없습니다.",
        "[정확성 테스트 제한 사항]\nn은 1 이상 50 이하입니다.\nk는 1 이상 9 이하입니다.\n[효율성 테스트 제한 사항]\nn은 1 이상 5,000 이하입니다.",
        "효율성 테스트: 1 ≤ n ≤ 5,000\n정확성 테스트: 1 ≤ n ≤ 50\n1 ≤ k ≤ 9",
        "제한시간 안내\n정확성 테스트 : 10초\n1 ≤ n ≤ 5,000\n1 ≤ k ≤ 9",
    ] {
        let inferred = infer(&evidence(&format!("call: n k\n{limits}\nin: 7, 3"))).unwrap();
        assert!(
            ["1 <= n <= 5000\n", "1 <= k <= 9\n"].iter().all(|it| inferred.text.contains(it)),
            "{}",
            inferred.text
        );
        assert_eq!((inferred.unread, Page::read(limits).unwrap().terms.time_limit), (vec![], None));
    }
}

#[test]
fn only_amounts_that_nothing_bounds_are_called_unbounded() {
    let unbounded = |text| infer(&evidence(text)).unwrap().unbounded;
    assert_eq!(unbounded("첫째 줄에 N(1 ≤ N ≤ 9)과 K가 주어진다.\nin: 5 17"), ["K"]);
    let cases =
        "첫째 줄에 테스트 케이스의 수 T, 다음 줄부터 N(1 ≤ N ≤ 90)이 주어진다.\nin: 2 / 6 / 12";
    assert_eq!(unbounded(cases), [""; 0]);
}

#[test]
fn a_program_settles_a_layout_that_the_samples_leave_open() {
    let layout = |program: &str, grammar| {
        let reference = Some((program.to_owned(), grammar));
        let text = infer(&Evidence { reference, ..evidence("in: 2 2 / 5 1 / 7 9") }).unwrap().text;
        text.split("\n\n").next().unwrap().to_owned()
    };
    let pairs = "towns, roads = map(int, input().split())\nfor _ in range(roads):\n    u, v = map(int, input().split())";
    assert_eq!(layout(pairs, Grammar::Python), "towns roads\nroads lines: u v");
    let grid = "int main() { cin >> w >> h; for (y = 0; y < h; y++) for (x = 0; x < w; x++) cin >> map[y][x]; }";
    assert_eq!(layout(grid, Grammar::Cpp), "w h\nh lines: map[w]");
}

#[test]
fn a_coincidence_is_offered_and_a_chosen_offer_is_kept() {
    let mut given = evidence(
        "첫째 줄에 N(1 ≤ N ≤ 50), 둘째 줄에 A1, ..., AN(1 ≤ Ai ≤ 900)이 주어진다.\nin: 3 / 70 9 400",
    );
    let inferred = infer(&given).unwrap();
    assert_eq!(inferred.text, "N\nA[N]\n\n1 <= N <= 50\n1 <= A <= 900\n");
    let broken = inferred.offers.iter().filter(|it| it.is_broken_by(&inferred.layout, "2\n5 5"));
    assert_eq!(Vec::from_iter(broken.map(|it| it.id.as_str())), ["distinct-2", "atleast3-1"]);
    given.chosen = vec!["distinct-2".into()];
    assert!(infer(&given).unwrap().text.ends_with("\nA: distinct\n"));
}

#[test]
fn evidence_that_cannot_be_used_says_why() {
    let why = |text| match infer(&evidence(text)) {
        Ok(inferred) => format!("{:?}", inferred.contradiction),
        Err(unfit) => format!("{unfit:?}"),
    };
    for (text, parts) in [
        ("1 ≤ N ≤ 3\nin: 2 / 1 1\nin: 5 / 1 2 2 1 4", ["contradiction", "sample 2", "N = 5"]),
        ("call: a\na의 길이는 3 이상입니다.\nin: [4, 1]", ["contradiction", "sample 1", "3 이상"]),
        ("call: a b\nin: [1, 2, 3]", ["no-shape", "sample 1", "[1, 2, 3]"]),
        ("1 ≤ N ≤ 3", ["no-samples", "", ""]),
    ] {
        assert!(parts.iter().all(|part| why(text).contains(part)), "{text}: {}", why(text));
    }
    // A formula has a grammar that no sample shows.
    assert_eq!(infer(&evidence("in: 55-(50+4)\nin: 7+1")).unwrap().unbounded, ["S"]);
}

#[test]
fn empty_lines_are_kept_where_they_are_part_of_the_layout() {
    for (text, layout) in [
        ("테스트 케이스\nin: 3 / 2 / 5 6 /  / 1 / 7 /  / 3 / 1 8 2", "]\n    \"\"\n\n"),
        ("테스트 케이스\nin: 2 /  / 2 / 5 6 /  / 3 / 7 4 1", "cases:\n    \"\"\n    "),
        ("빈 줄 다음에 수열이 주어진다.\nin: 3 /  / 9 4 9", "N\n\"\"\nA[N]"),
    ] {
        let given = evidence(text);
        let inferred = infer(&given).unwrap();
        assert!(inferred.text.contains(layout), "{}", inferred.text);
        let written = inferred.shape.read(&given.samples[0].input).unwrap().text();
        assert_eq!(written.trim_end(), given.samples[0].input);
    }
    for pasted in ["in: 3 /  / 9 4 9", "in: 3 /  / 9 /  / 4 /  / 9", "in: 3 / 9 /  / 4 /  / 9"] {
        assert!(!infer(&evidence(pasted)).unwrap().text.contains("\"\""), "{pasted}");
    }
}
