//! One problem's page in the forms in which people keep it. The problems are our own.

use std::time::Duration;

use banrye_core::Site;
use banrye_statement::{Page, Reply, infer, prompt};

use crate::evidence_on;

pub const COPIED: &str = "Baekjoon Online Judge\n문제\n문제집\n대회\n99001번\n제출\n맞힌 사람\n등대 성공\n\
    시간 제한\t메모리 제한\t제출\n0.5 초\t128 MB\t7\n문제\n등대가 N(2 ≤ N ≤ 105)개 있다. 1 ≤ 2 ≤ 3이다.\n\
    입력\n첫째 줄에 N이 주어진다. 둘째 줄에 높이 A1, A2, ..., AN이 주어진다.\n출력\n가장 큰 차를 출력한다.\n\
    제한\n-109 ≤ Ai ≤ 109\n예제 입력 1 \n4\n7 2 7 5\n예제 출력 1 \n5\n첫 등대와 둘째 등대를 고른다.\n\
    힌트\nN ≤ 3이면 쉽다.\n출처\n대회\nBaekjoon Online Judge\n문제\n전체 문제\n";
pub const SAVED: &str = "<!DOCTYPE html><html><head><title>99001번: 등대</title><script>let N = '<p>1 ≤ N ≤ 2'</script></head>\
    <body><h1>등대</h1><table><tr><th>시간 제한</th><th>메모리 제한</th></tr><tr><td>0.5 초</td><td>128 MB</td></tr></table>\
    <h2>문제</h2><p>등대가 \\(N(2 \\le N \\le 10^5)\\)개 있다.</p><h2>입력</h2><p>첫째 줄에 N이 주어진다. 둘째 줄에 높이 \
    A<sub>1</sub>, A<sub>2</sub>, ..., A<sub>N</sub>이 주어진다.</p><h2>출력</h2><p>가장 큰 차를 출력한다.</p><h2>제한</h2>\
    <ul><li>-10<sup>9</sup> &le; A<sub>i</sub> &le; 10<sup>9</sup></li></ul><h2>예제 입력 1 <button>복사</button></h2>\
    <pre>4\n7 2 7 5\n</pre><h2>예제 출력 1</h2><pre>5\n</pre></body></html>";
pub const MARKDOWN: &str = "# [Silver V] 등대 - 99001\n[문제 링크](https://www.acmicpc.net/problem/99001)\n\
    시간 제한: 0.5초, 메모리 제한: 128MB\n### 문제 설명\n등대가 $N(2 \\le N \\le 100\\,000)$개 있다.\n### 입력\n\
    첫째 줄에 $N$이 주어진다. 둘째 줄에 높이 $A_1, A_2, \\cdots, A_N$이 주어진다.\n### 출력\n가장 큰 차를 출력한다.\n\
    ### 제한\n- $|A_i| \\le 10^9$\n### 예제 입력 1\n```\n4\n7 2 7 5\n```\n### 예제 출력 1\n```\n5\n```\n";
pub const TABLED: &str = "코딩테스트 연습\n연습문제\n등불 잇기\n문제 설명\n등불의 수 n과 줄의 정보 ropes가 주어집니다.\n제한사항\n\
    2 ≤ n ≤ 100\nropes의 길이 = n - 1\nropes의 원소는 [a, b] 형태입니다.\n1 ≤ a, b ≤ n\n등불은 트리를 이룹니다.\n\
    입출력 예\nn\tropes\tresult\n4\t[[1,2],[3,2],[2,4]]\t2\n입출력 예 설명\n입출력 예 #1\nn ≤ 4입니다.\nsolution.py\n";
pub const CUT: &str = "9901. 화분 D2\n시간 : 10개 테스트케이스를 합쳐서 C++의 경우 3초\n화분의 높이의 합을 구하라.\n[제약 사항]\n\
    1. N은 1 이상 20 이하이다.\n2. 높이는 0 이상 99 이하이다.\n[입력]\n첫 줄에 테스트 케이스의 개수 T가 주어진다.\n\
    각 테스트 케이스의 첫 줄에 N이, 다음 줄에 N개의 높이가 주어진다.\n[출력]\n각 줄은 '#t'로 시작한다.\n\
    입력\n10 // 테스트 케이스 수\n3\n5 0 5\n2\n8 1\n...\ninput.txt\n출력\n#1 10\n#2 9\n...\noutput.txt\n";

fn shape_on(text: &str) -> String {
    infer(&evidence_on(Page::read(text).unwrap())).unwrap().text
}

#[test]
fn a_page_reads_the_same_in_every_form() {
    for text in [COPIED, SAVED, MARKDOWN, &COPIED.replace('\n', "\r\n")] {
        let page = Page::read(text).unwrap();
        assert_eq!(
            (page.site, page.number, page.title.as_deref()),
            (Some(Site::Boj), Some(99001), Some("등대")),
            "{text}"
        );
        assert_eq!(
            (page.terms.time_limit, page.terms.memory_limit_mb),
            (Some(Duration::from_millis(500)), Some(128))
        );
        assert_eq!((page.examples.len(), page.examples[0].answer.as_deref()), (1, Some("5\n")));
        assert_eq!(
            shape_on(text),
            "N\nA[N]\n\n-10^9 <= A <= 10^9\n\nassume 2 <= N <= 100000\n",
            "{text}"
        );
    }
}

#[test]
fn a_table_gives_a_function_and_a_cut_example_its_cases() {
    let shape = shape_on(TABLED);
    assert!(
        shape.starts_with("solution(n: int, ropes: int[n - 1][a, b])")
            && shape.contains("a b: tree on 1..n"),
        "{shape}"
    );
    let page = Page::read(CUT).unwrap();
    assert_eq!(
        (page.examples[0].input.as_str(), page.examples[0].answer.as_deref()),
        ("2\n3\n5 0 5\n2\n8 1\n", Some("#1 10\n#2 9\n"))
    );
    let shape = shape_on(CUT);
    assert!(
        shape.starts_with("T\nT cases:\n    N\n    A[N]\n") && shape.contains("0 <= A <= 99"),
        "{shape}"
    );
}

#[test]
fn a_stored_statement_gives_the_shape_of_its_page() {
    for text in [COPIED, SAVED, MARKDOWN, TABLED, CUT] {
        let mut evidence = evidence_on(Page::read(text).unwrap());
        evidence.page = Page::read(&evidence.page.statement()).unwrap();
        assert_eq!(infer(&evidence).unwrap().text, shape_on(text));
    }
}

#[test]
fn what_a_page_lacks_is_named() {
    let (statement, examples) = COPIED.split_at(COPIED.find("예제 입력").unwrap());
    for (text, lack) in [
        (statement, "statement-no-examples"),
        (examples, "statement-only-examples"),
        ("오늘 점심은 국수였다.", "statement-none"),
        ("", "statement-none"),
    ] {
        assert_eq!(Page::read(text).unwrap().lack().map(|it| it.id), Some(lack));
    }
    for text in [COPIED, MARKDOWN, TABLED] {
        assert_eq!(Page::read(&text.repeat(2)).unwrap_err().cause.id, "statement-two-problems");
    }
}

#[test]
fn a_request_has_the_statement_and_no_menus() {
    let request = prompt(&Page::read(COPIED).unwrap());
    assert!(
        request.contains("등대가 N")
            && request.contains("```\n4\n7 2 7 5\n```")
            && !request.contains("맞힌 사람")
    );
}

#[test]
fn a_reply_is_found_among_its_prose() {
    let text = "물론입니다!\n\n1. **Shape**\n\n   ```\n   N\n   1 <= N <= 9\n   ```\n\n```python\nprint(0)\n```\nOops, better:\n\
        ~~~py\nprint(1)\n~~~\n### small\n```text\nN <= 3\n```\n```python\n# checker\nexit(0)\n```\n```bash\npython a.py\n```\n";
    let reply = Reply::read(text).unwrap();
    assert_eq!(
        [reply.shape, reply.small, reply.program.text],
        ["N\n1 <= N <= 9\n", "N <= 3\n", "print(1)\n"]
    );
    assert_eq!(reply.checker.unwrap().text, "# checker\nexit(0)\n");
    for (text, lack) in [
        ("shape\nN", "reply-no-blocks"),
        ("```python\nprint()\n```", "reply-no-shape"),
        ("```shape\nN\n```", "reply-no-program"),
    ] {
        assert_eq!(Reply::read(text).unwrap_err().id, lack);
    }
}
