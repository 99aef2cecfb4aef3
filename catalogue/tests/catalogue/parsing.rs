//! Every form of input gives the clean one; every broken input names its cause and place.

use banrye_core::{Options, decode};
use proptest::prelude::*;

use crate::{find, parse, seeded, unshaped};

const BOARD: &str = "3\n0 0 1\n2 0 0\n0 9 6\n";
const TREE: &str = "{\"info\":[0,0,1],\"edges\":[[2,1],[0,2]]}\n";

fn assert_reads(problem: &str, clean: &str, form: &str) {
    let cp949 = encoding_rs::EUC_KR
        .encode(&format!("예제 입력 1\r\n{}", form.replace(' ', "\u{3000}")))
        .0
        .into_owned();
    let utf16 = |unit: fn(u16) -> [u8; 2]| {
        format!("\u{feff}{form}").encode_utf16().flat_map(unit).collect()
    };
    let texts = [
        form.to_owned(),
        form.replace('\n', "\r\n"),
        form.replace('\n', "\r"),
        form.replace('\n', " \t\n\n"),
        form.replace(' ', "\t"),
        form.replace(' ', "\u{a0}"),
        form.replace(' ', "\u{200b}"),
        form.trim_end().to_owned(),
        format!("\u{feff}\n\n{form}\u{1a}"),
        format!("```text\n{form}\n```\n"),
        format!("# case 3\n```\n{form}\n```"),
        format!("입력\n{form}"),
        format!("[예제 1]\n{form}"),
        format!("예제 입력 1 복사\n{form}\n예제 출력 1 복사\n3\n"),
        format!("Sample Input\n```\n{form}\n```\n**Sample Output**\n```\n3\n```"),
        format!(
            "테스트 1\n입력값 〉\t{form}\n기댓값 〉\t3\n실행 결과 〉\t테스트를 통과하였습니다."
        ),
        format!("16236번 예제 (2)\n{form}"),
    ];
    for bytes in texts.map(String::into_bytes).into_iter().chain([
        cp949,
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
    ]) {
        let text = decode(&bytes);
        assert_eq!(parse(problem, &text).text(), clean, "{text}");
    }
}

#[test]
fn boards_in_every_form() {
    for form in [
        BOARD,
        "3 0 0 1 2 0 0 0 9 6",
        "3\n0 0 1 2 0 0 0 9 6",
        "3,0,0,1,2,0,0,0,9,6",
        "3,,\n0,0,1\n2,0,0\n0,9,6",
        "3\n0, 0, 1,\n2 ,0 ,0\n0 9 6",
        "0 0 1\n2 0 0\n0 9 6",
        "0, 0, 1\n2, 0, 0\n0, 9, 6",
        "0 , 0 , 1\n2 , 0 , 0\n0 , 9 , 6",
        "[[0,0,1],[2,0,0],[0,9,6]]",
        "3\n[[0, 0, 1], [2, 0, 0], [0, 9, 6]]",
        "board = [\n [0, 0, 1],\n [2, 0, 0],\n [0, 9, 6],\n]",
        "[\n[\n0,\n0,\n1\n],\n[\n2,\n0,\n0\n],\n[\n0,\n9,\n6\n]\n]",
        "[0, 0, 1]\n[2, 0, 0]\n[0, 9, 6]",
        "board = [\n [0, 0, 1], # 0: 빈칸\n [2, 0, 0], // [9]\n [0, 9, 6]\n] # 끝",
    ] {
        assert_reads("shark", BOARD, form);
    }
}

#[test]
fn trees_in_every_form() {
    for form in [
        TREE,
        "{\n \"EDGES\": [[2, 1], [0, 2]],\n \"Info\": [0, 0, 1]\n}",
        "{'info': [0,0,1], 'edges': [(2,1),(0,2)]}",
        "[0,0,1]\n[[2,1],[0,2]]",
        "[0,0,1], [[2,1],[0,2]]",
        "[0,0,1,] [[2,1],[0,2],],",
        "info = [0, 0, 1]\nedges = [[2, 1], [0, 2]]",
        "edges = [[2, 1], [0, 2]]\ninfo = [0, 0, 1]",
        "info = [0,0,1]  # 0: 양, 1: 늑대\nedges = [[2,1], /* [1,2] */ [0,2]]  // [부모, 자식]",
        "edges:\n[[2, 1], [0, 2]]\ninfo:\n[0, 0, 1]",
        "print(solution([0,0,1],\n [[2,1],[0,2]]))",
        "{0,0,1}, {{2,1},{0,2}}",
        "int[] info = {0,0,1};\nint[][] edges = new int[][] {new int[]{2,1}, {0,2}};",
        "new Solution().solution(new int[]{0,0,1}, new int[][]{{2,1},{0,2}});",
        "vector<int> info = {0,0,1};\nvector<vector<int>> edges{{2,1},{0,2}};",
        "int info[3] = {0,0,1};\nint edges[][2] = {{2,1},{0,2}};",
        "info\tedges\tresult\n[0,0,1]\t[[2,1],[0,2]]\t1",
    ] {
        assert_reads("sheep", TREE, form);
    }
    let row = find("sheep").space.parse("[0,0]\t[[0,1]]\t5").unwrap();
    assert_eq!(row.notes[0].id, "sheep-last-column");
}

#[test]
fn broken_input_names_cause_line_and_column() {
    let wide = format!("{}\n0", "0 ".repeat(10_001));
    let many = format!("[{}0] []", "0,".repeat(1_000_000));
    for (problem, text, cause, line, column) in [
        ("shark", " \n", "input-empty", 1, 1),
        ("shark", "2\n9\n0 0", "shark-short-row", 2, 2),
        ("shark", "2\r\n9 0\r\n0 0 1", "shark-long-row", 3, 5),
        ("shark", "3\n9 0 0\n0 0 0\n", "shark-few-rows", 3, 6),
        ("shark", "2\n0 0\n0 0", "shark-no-shark", 1, 1),
        ("shark", "2\r9 0\r0 9", "shark-second-shark", 3, 3),
        ("shark", "제목\n2\n9 0\n7 0", "shark-bad-cell", 4, 1),
        ("shark", "2\n9 0\n01 0", "shark-bad-cell", 3, 1),
        ("shark", "2\n9 0\n0 -1", "input-unexpected", 3, 3),
        ("shark", "2\n9 0\n0,,1", "input-unexpected", 3, 3),
        ("shark", "x 0\n9 0", "input-unexpected", 1, 1),
        ("shark", "2\n9 0\n0 0\n2\n9 0\n0 0", "shark-extra", 4, 1),
        ("shark", "```\n1\n9\n```\n1\n9", "shark-extra", 4, 1),
        ("shark", "3 0 0 0 0 0 0 9 0", "shark-short-row", 1, 18),
        ("shark", "[[9,0],[0,0]", "input-unclosed", 1, 13),
        ("shark", "0\n", "shark-side-zero", 1, 1),
        ("shark", "10001\n9", "shark-too-large", 1, 1),
        ("shark", "99999999999999999999999 9", "shark-too-large", 1, 1),
        ("shark", &wide, "shark-too-large", 1, 20_001),
        ("shark", "[[[[[[[[[9]]]]]]]]]", "input-nesting", 1, 9),
        ("sheep", "[1,0] [[0,1]]", "sheep-wolf-root", 1, 2),
        ("sheep", "[0,2] [[0,1]]", "sheep-bad-animal", 1, 4),
        ("sheep", "[0,0] [[0,2]]", "sheep-no-such-node", 1, 11),
        ("sheep", "[0,0] [[0,1,1]]", "sheep-not-a-pair", 1, 8),
        ("sheep", "[0,0] [[1,1]]", "sheep-self-edge", 1, 9),
        ("sheep", "[0,0,0] [[0,1],[0,1]]", "sheep-repeated-edge", 1, 17),
        ("sheep", "[0,0,0]\n[[0,1],[2,1]]", "sheep-reversed-edge", 2, 9),
        ("sheep", "[0,0,0] [[0,1],[1,2],[2,0]]", "sheep-edge-to-root", 1, 23),
        ("sheep", "[0,0,0] [[0,1],[0,2],[1,2]]", "sheep-two-parents", 1, 23),
        ("sheep", "[0,0,0,0] [[0,1],[0,2],[0,3]]", "sheep-three-children", 1, 25),
        ("sheep", "[0,0,0,0] [[1,2],[2,3],[3,1]]", "sheep-cycle", 1, 19),
        ("sheep", "[0,0,0] [[0,1]]", "sheep-unreachable", 1, 6),
        ("sheep", "[0,0]", "sheep-missing", 1, 6),
        ("sheep", "[] []", "sheep-no-nodes", 1, 1),
        ("sheep", "[[0,1]] [0,0]", "sheep-nested-info", 1, 2),
        ("sheep", "[0,0] [[0,1]]\n[0,0] [[0,1]]", "sheep-second-array", 2, 1),
        ("sheep", "{\"info\":[0,0],\"edgs\":[[0,1]]}", "sheep-unknown-word", 1, 16),
        ("sheep", "{\"info\":[0,0],\"edges\":[[0,1]]", "input-unclosed", 1, 30),
        ("sheep", &many, "sheep-too-large", 1, 2_000_002),
    ] {
        let error = find(problem).space.parse(text).err().unwrap_or_else(|| panic!("read {text}"));
        assert_eq!((error.cause.id, error.line, error.column), (cause, line, column), "{text:.80}");
    }
}

/// Whatever is read can be written, read back and solved.
fn assert_sound(bytes: &[u8]) {
    let text = decode(bytes);
    for problem in unshaped() {
        match problem.space.parse(&text) {
            Ok(parsed) => {
                let solve = |input: &_| problem.solve(input, &Options::default());
                assert_eq!(solve(&problem.read(parsed.input.text())), solve(&parsed.input));
            }
            Err(error) => assert!(error.line <= text.len() + 1 && error.column <= text.len() + 1),
        }
    }
}

proptest! {
    #![proptest_config(seeded(2500))]

    #[test]
    fn arbitrary_bytes_never_panic(bytes in prop::collection::vec(any::<u8>(), 0..60)) {
        assert_sound(&bytes);
    }

    #[test]
    fn damaged_inputs_never_panic(
        clean in prop::sample::select(&[BOARD, TREE, "[[9,0],[1,0]]", "int[] info={0}; edges=[]", ""][..]),
        edits in prop::collection::vec((0..60usize, 0..3usize, "[0-9 ,\n\r\\[\\]{}()`=#a양\u{200b}]{0,3}|```|new|\\[{8}"), 1..5),
    ) {
        let mut text: Vec<char> = clean.chars().collect();
        for (at, removed, inserted) in edits {
            let at = at % (text.len() + 1);
            text.splice(at..text.len().min(at + removed), inserted.chars());
        }
        assert_sound(String::from_iter(text).as_bytes());
    }
}
