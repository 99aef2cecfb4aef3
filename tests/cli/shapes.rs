//! Files as learners really save them. Each program here adds up its input.

use std::time::Duration;

use banrye_runner::{End, Error, Mode, Program, Remark, Setup, Style};

use crate::assert_has;

fn function() -> Style {
    let sheep = crate::built_in("sheep").problem;
    Style::Typed(sheep.signature.unwrap())
}

fn build(name: &str, source: &[u8], style: Style) -> Result<Program, Error> {
    Program::build(name, source, &Setup::new(style))
}

/// Several cases on one worker, so that state left from one would spoil the next.
fn assert_adds(name: &str, source: impl AsRef<[u8]>, style: Style, remarks: &[Remark]) {
    let cases = match style {
        Style::Program => [("3 4\n", "7"), ("10 1\n", "11"), ("0 0\n", "0")],
        _ => [("[[1,2],[[3,4]]]", "5"), ("[[7],[[0,1],[5,6]]]", "8"), ("[[0],[[0,0]]]", "0")],
    };
    let program =
        build(name, source.as_ref(), style).unwrap_or_else(|error| panic!("{name}: {error}"));
    assert_eq!(program.remarks(), remarks, "{name}");
    for mode in [Mode::Warm, Mode::Fresh] {
        let mut worker = program.worker(mode).unwrap();
        for (input, sum) in cases {
            let run = worker.run(input, Duration::from_secs(20)).unwrap();
            assert_eq!(
                (run.end, run.answer.trim()),
                (End::Finished, sum),
                "{name}, {mode:?}: {}",
                run.errors
            );
        }
    }
}

fn cp949(text: &str) -> Vec<u8> {
    encoding_rs::EUC_KR.encode(&text.replace('\n', "\r\n")).0.into_owned()
}

#[test]
fn java() {
    let korean = "package boj.골드;\nimport java.io.*;\n// 똠방각하\nclass List {}\npublic class 아기상어 {
        static int sum; static long big = 1L << 40;
        public static void main(String[] a) throws Exception {
            for (String word : new BufferedReader(new FileReader(FileDescriptor.in)).readLine().split(\" \")) sum += Integer.parseInt(word);
            try (PrintWriter out = new PrintWriter(new FileOutputStream(FileDescriptor.out))) { out.print(sum); }
        } }";
    let remarks = [Remark::Package(1), Remark::ClassName("아기상어".into(), "Main")];
    assert_adds("아기\u{2005}상어 (1).java", cp949(korean), Style::Program, &remarks);

    let exits =
        "\u{feff}public class Main { public static void main(String[] a) { new Thread(null, () -> {
        java.util.Scanner in = new java.util.Scanner(System.in);
        try { System.out.println(in.nextInt() + in.nextInt()); System.exit(0); }
        catch (Throwable t) { System.out.println(-1); } finally { System.out.println(-2); }
    }, \"deep\", 1 << 26).start(); } }";
    assert_adds("B16236.JAVA", exits, Style::Program, &[]);

    let helper = "public class Sheep { static int sum;
        public static void main(String[] a) { System.out.println(solution(new int[] {9}, new int[][] {{9, 9}})); }
        static int solution(int a, int b) { return sum += a + b; }
        static int solution(int[] info, int[][] edges) { System.out.println(99); return solution(info[0], edges[0][1]); } }";
    assert_adds("x.java", helper, function(), &[Remark::ClassName("Sheep".into(), "Solution")]);
}

#[test]
fn python() {
    let cookie = "# -*- coding: cp949 -*-\nimport sys\ndef main():\n    이름 = open(0)\n    print(sum(map(int, 이름.read().split())))\n    sys.exit(0)\nif __name__ == '__main__':\n    main()\n";
    assert_adds("풀이.py", cp949(cookie), Style::Program, &[]);
    for source in [
        "import sys, threading\nthreading.Thread(target=lambda: print(sum(map(int, sys.stdin.buffer.readline().split())))).start()",
        "import os\nos.write(1, b'%d' % sum(map(int, os.read(0, 99).split())))\nos._exit(0)",
        "import os\nif hasattr(os, 'fork') and os.fork() == 0: exit()\nprint(sum(map(int, input().split())))",
        "import builtins\nbuiltins.total = getattr(builtins, 'total', 0) + sum(map(int, input().split()))\nout = open(1, 'w')\nout.write(str(total))",
        "import atexit, io, sys\nsys.stdout = kept = io.StringIO()\natexit.register(lambda: sys.__stdout__.write(kept.getvalue()))\nprint(sum(map(int, input().split())))\nexit()",
    ] {
        assert_adds("a.py", source, Style::Program, &[]);
    }
    let twice = "total = 0\ndef solution(info, edges):\n    return -1\ndef solution(info, edges):\n    global total\n    total += info.pop(0) + edges[0][1]\n    print('debug')\n    return total\nprint(solution([1],\n  [[1, 1]]))\nif __name__ == '__main__':\n    solution([5], [[5, 5]])\n";
    assert_adds("code.txt", twice, function(), &[Remark::TestCall(9)]);
}

#[test]
fn javascript() {
    let add = ".toString().trim().split(' ').reduce((a, b) => a + +b, 0)";
    for source in [
        format!(
            "total = (globalThis.total ?? 0) + require('fs').readFileSync(process.platform === 'linux' ? '/dev/stdin' : 'in.txt'){add}; console.log(total)"
        ),
        format!(
            "const process = require('node:process'); if (require.main === module) console.log(require('fs').readFileSync('dev/stdin'){add})"
        ),
        format!(
            "let text = ''; process.stdin.on('data', (part) => text += part).on('end', () => setTimeout(() => process.stdout.write('' + text{add}), 1))"
        ),
        format!(
            "(async () => {{ for await (const line of require('readline').createInterface({{ input: process.stdin }})) console.log(line{add}) }})()"
        ),
        format!(
            "import {{ readFileSync }} from 'fs';\nconsole.log(readFileSync('/dev/stdin'){add})"
        ),
    ] {
        assert_adds("a.js", source, Style::Program, &[]);
    }
    let arrow = "let total = 0;\nexport const solution = (info, edges) => total += info[0] + edges[0][1]\nconsole.log(solution([1], [[1, 1]]));";
    assert_adds("a.js", arrow, function(), &[Remark::TestCall(3)]);
}

#[test]
fn c_and_cpp() {
    let cpp = "#include <bits/stdc++.h>\nint main() {\n#ifndef ONLINE_JUDGE\nreturn 1;\n#endif\nint a, b; std::cin >> a >> b; std::cout << a + b; exit(0); } // 끝";
    assert_adds("a.c", cp949(cpp), Style::Program, &[Remark::WrongExtension]);
    assert_adds(
        "a.c",
        "main(a, b) { scanf(\"%d %d\", &a, &b); printf(\"%d\", a + b); }",
        Style::Program,
        &[],
    );

    let modern = "#include <set>\n#include <vector>\n#define int long long\nint solution(std::vector<int> &info, const std::vector<std::vector<int>> &edges) {
        return info[0] + edges[0][1] + std::set<int>().contains(0); }\nsigned main() { }";
    assert_adds("a.cpp", modern, function(), &[Remark::LeftoverMain(6)]);
    let c = "#include <stdio.h>\nint sum;\nint solution(int info[], size_t n, int** edges, size_t rows, size_t columns) {
        puts(\"debug\"); return sum += info[0] + edges[0][columns - 1]; }\nint main() { return 1; }";
    assert_adds("a.c", c, function(), &[Remark::LeftoverMain(5)]);
}

#[test]
fn messages_show_the_learners_own_file_and_line() {
    for (name, source, place) in [
        (
            "내 풀이.java",
            "class Solution {\n int solution(int[] a, int[][] b) { return x; } }",
            "내 풀이.java:2",
        ),
        (
            "내 풀이.java",
            "class Solution {\n int solution(int[] a, int[][] b) { return a[9]; } }",
            "(내 풀이.java:2)",
        ),
        ("내 풀이.py", "def solution(a, b):\n  return a[", "\"내 풀이.py\", line 2"),
        ("내 풀이.py", "def solution(a, b):\n  return a[9]", "\"내 풀이.py\", line 2"),
        ("내 풀이.js", "function solution(a, b) {\n return a[; }", "내 풀이.js:2"),
        ("내 풀이.js", "function solution(a, b) {\n return b[9][0]; }", "내 풀이.js:2"),
        (
            "내 풀이.cpp",
            "#include <vector>\nint solution(std::vector<int>, std::vector<std::vector<int>>) { return x; }",
            "내 풀이.cpp:2",
        ),
        ("내 풀이.c", "\nint solution() { return x; }", "내 풀이.c:2"),
    ] {
        let messages = match build(name, source.as_bytes(), function()) {
            Ok(program) => {
                program
                    .worker(Mode::Fresh)
                    .unwrap()
                    .run("[[0],[[0,1]]]", Duration::from_secs(20))
                    .unwrap()
                    .errors
            }
            Err(Error::Compile { output, .. }) => output,
            Err(error) => panic!("{error}"),
        };
        assert_has(&messages, &[place]);
        assert!(!messages.contains("banrye"), "{messages}");
    }
}

#[test]
fn every_line_of_every_built_in_shape_is_explained_in_both_languages() {
    use banrye_report::{Lang, Texts};
    let texts = [Lang::Ko, Lang::En].map(Texts::new);
    let words = |shape: &str, texts: &Texts| {
        Vec::from_iter(banrye_shape::glosses(shape).iter().map(|(_, it)| texts.say(it)))
    };
    let inputs = banrye_problem::ENTRIES.iter().map(|it| crate::built_in(it.id).spec.inputs);
    let shapes = Vec::from_iter(inputs.filter_map(|inputs| inputs?.shape));
    assert!(shapes.len() > 390);
    for (shape, texts) in shapes.iter().flat_map(|it| texts.iter().map(move |texts| (it, texts))) {
        let lines =
            shape.lines().map(str::trim).filter(|it| !it.is_empty() && !it.starts_with('#'));
        let said = words(shape, texts);
        assert_eq!(said.len(), lines.count(), "{shape}");
        assert!(said.iter().all(|it| !it.contains("gloss-")), "{said:?}");
    }
    let shape = "Q commands:\r\n  push x\r\n  pop\r\nN - 1 lines: u v\r\n-10^9 <= x < 2 * (N + 1)\r\n\
                 assume u v: tree on 1..N, root 1";
    assert_eq!(
        words(shape, &texts[1]),
        [
            "Q lines, each one of the commands below",
            "the command push, and then x",
            "the command pop",
            "N - 1 lines, each with u, v",
            "-10^9 is at most x, x is less than 2 × (N + 1)",
            "u, v: the edges of a tree on the nodes 1 to N, each edge goes from parent to child, from the \
             root 1 (a guess: widen or delete it if the statement allows more)",
        ]
    );
}
