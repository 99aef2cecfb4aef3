//! Values of every type go into `solution` and come back the same, in every language.

use banrye_runner::{End, Error, Fault, FaultKind, Mode, Program};

use crate::{TIME, assert_answers, function, once, setup, typed};

const CPP: &str = "#include <string>\n#include <vector>\nusing namespace std;\n";
const C: &str = "#include <stdbool.h>\n#include <stdlib.h>\n#include <string.h>\n";

/// A type in banrye, Java, C++ and C, and values of it.
const SCALARS: [([&str; 4], [&str; 2]); 5] = [
    (["int", "int", "int", "int"], ["-2147483648", "7"]),
    (["long", "long", "long long", "long long"], ["-9007199254740991", "4000000000"]),
    (["double", "double", "double", "double"], ["0.1", "-1.2345678901234567e-20"]),
    (["boolean", "boolean", "bool", "bool"], ["true", "false"]),
    (["string", "String", "string", "const char*"], [r#""양 😀 \"a\",[b]\\\n\u0001""#, r#""""#]),
];

/// For each scalar, a function takes it at every depth, and returns it at this one.
fn assert_round_trips(depth: usize, write: impl Fn([&str; 4]) -> (&'static str, String)) {
    for (names, [a, b]) in SCALARS {
        let values = [
            a.to_owned(),
            format!("[{a},{b}]"),
            format!("[[{b},{a}],[{a}]]"),
            format!("[[[{a}],[]],[[{b},{b}]]]"),
        ];
        let empty = [b, "[]", "[]", "[[[]]]"];
        let types = format!("{0} {0}[] {0}[][] {0}[][][] -> {0}{1}", names[0], "[]".repeat(depth));
        let (name, source) = write(names);
        let inputs = [values.join(","), empty.join(",")].map(|list| format!("[{list}]"));
        let cases = [(&*inputs[0], &*values[depth]), (&*inputs[1], empty[depth])];
        assert_answers(&function(name, &source, &types), &cases);
    }
}

#[test]
fn python_and_javascript_round_trip() {
    for depth in [0, 3] {
        assert_round_trips(depth, |_| {
            ("a.py", format!("def solution(a0, a1, a2, a3): return a{depth}"))
        });
        assert_round_trips(depth, |_| ("a.js", format!("solution = (a0, a1, a2, a3) => a{depth}")));
    }
}

#[test]
fn java_round_trips() {
    assert_round_trips(3, |[_, t, ..]| {
        let method = format!("public {t}[][][] solution({t} a, {t}[] b, {t}[][] c, {t}[][][] d)");
        ("a.java", format!("class Solution {{ {method} {{ return d; }} }}"))
    });
}

#[test]
fn cpp_round_trips() {
    assert_round_trips(3, |[_, _, t, _]| {
        let aliases = format!("using A = vector<{t}>; using B = vector<A>; using C = vector<B>;");
        (
            "a.cpp",
            format!("{CPP}{aliases} C solution({t} a, A b, const B &c, C &d) {{ return d; }}"),
        )
    });
}

#[test]
fn c_round_trips() {
    for depth in 0..4 {
        assert_round_trips(depth, |[.., t]| {
            let parameters = format!(
                "{t} a0, {t} a1[], size_t a1_len, {t}** a2, size_t a2_rows, size_t a2_cols, \
                 {t}*** a3, size_t x, size_t y, size_t z"
            );
            (
                "a.c",
                format!(
                    "{C}{t}{} solution({parameters}) {{ return a{depth}; }}",
                    "*".repeat(depth)
                ),
            )
        });
    }
}

#[test]
fn escapes_and_the_widest_numbers_are_read() {
    let escaped = (
        r#"["\ud55c\u00e9\ud83d\ude00\/\t",9223372036854775807]"#,
        r#""한é😀/\t9223372036854775807""#,
    );
    for (name, source) in [
        ("a.py", "def solution(s, n): return s + str(n)".to_owned()),
        (
            "a.java",
            "class Solution { String solution(String s, long n) { return s + n; } }".to_owned(),
        ),
        (
            "a.cpp",
            format!("{CPP}string solution(string s, long long n) {{ return s + to_string(n); }}"),
        ),
        (
            "a.c",
            format!(
                "{C}char* solution(const char* s, long long n) {{ char* r = malloc(99); sprintf(r, \"%s%lld\", s, n); return r; }}"
            ),
        ),
    ] {
        assert_answers(&function(name, &source, "string long -> string"), &[escaped]);
    }
}

#[test]
fn what_passes_on_programmers_passes() {
    for (name, source) in [
        ("a.py", "def solution(n, t): return (n, t[1][0] == 3 or 0, 8 / 2)".to_owned()),
        ("a.py", "from collections import deque\ndef solution(n, t): return deque([n, 1, 4])".to_owned()),
        ("a.js", "function solution(n, t) { return Int32Array.of(n, t[0][0], t[1][1]) }".to_owned()),
        ("a.js", "function solution(n, t) { return [BigInt(n), 1n, 4] }".to_owned()),
        ("a.java", "import java.util.*; class Solution { public List<Long> solution(Long n, List<int[]> t) { return Arrays.asList(n, 1L, (long) t.get(1)[1]); } }".to_owned()),
        ("a.java", "import java.util.*; class Solution { public double[] solution(long n, ArrayList<List<Integer>> t) { return new double[] {n, 1, t.get(1).get(1)}; } }".to_owned()),
        ("a.cpp", format!("{CPP}#define int long long\nvector<int> solution(int n, const vector<vector<int>> &t) {{ return {{n, t[0][0], t[1][1]}}; }}")),
        ("a.cpp", format!("{CPP}int solution(int a, int b) {{ return a * b; }}\nauto solution(long n, vector<vector<int>> t) {{ return vector<long>{{n, 1, solution(2, 2)}}; }}")),
        ("a.c", format!("{C}typedef long long ll;\nll* solution(ll n, ll** t, size_t t_rows, size_t t_cols) {{ static ll r[9]; r[0] = n; r[1] = t[0][0]; r[2] = t[t_rows - 1][t_cols - 1]; return r; }}")),
        ("a.c", format!("{C}int* solution(int n, int t[][2], size_t t_len) {{ int* r = malloc(12); r[0] = n; r[1] = t[0][0]; r[2] = t[t_len - 1][1]; return r; }}")),
    ] {
        assert_answers(&function(name, &source, "int int[][] -> int[]"), &[("[5,[[1,2],[3,4]]]", "[5,1,4]")]);
    }
    let is_float = function("a.py", "def solution(x): return str(x[0])", "double[] -> string");
    assert_answers(&is_float, &[("[[2]]", r#""2.0""#)]);
    assert_answers(
        &function("a.c", "int solution(int n) { return n > 1; }", "int -> boolean"),
        &[("[2]", "true")],
    );
}

#[test]
fn a_result_keeps_its_type() {
    for (name, source, answer) in [
        ("a.cpp", "double solution(int n) { return n + 0.5; }", "1.5"),
        ("a.c", "double solution(int n) { return n + 0.5; }", "1.5"),
        ("a.c", "char *solution(int n) { return \"1\"; }", "\"1\""),
        ("a.java", "class Solution { String solution(int n) { return \"\" + n; } }", "\"1\""),
        ("a.java", "class Solution { boolean solution(int n) { return true; } }", "true"),
        ("a.py", "def solution(n): return str(n)", "\"1\""),
        ("a.py", "def solution(n): return {n}", "{1}"),
        ("a.py", "def solution(n): n", "null"),
        ("a.js", "function solution(n) { return [n] }", "[1]"),
        ("a.js", "function solution(n) { return n / 0 }", "Infinity"),
        ("a.js", "function solution(n) { }", "undefined"),
    ] {
        let program = function(name, source, "int -> int");
        assert_answers(&program, &[("[1]", answer)]);
    }
}

#[test]
fn an_array_from_c_needs_the_right_answers_length() {
    let program = function("a.c", "int *solution(int n) { return 0; }", "int -> int[]");
    assert!(program.needs_expected_answer());
    let mut worker = program.worker(Mode::Fresh).unwrap();
    assert!(matches!(worker.run("[1]", TIME), Err(Error::UnknownLength)));
    worker.expect("[1, 2]");
    assert_eq!(worker.run("[1]", TIME).unwrap().answer, "[null]");
}

#[test]
fn what_a_function_prints_is_not_its_answer() {
    let run =
        once(&function("a.py", "def solution(n):\n print(n + 1)\n exit()", "int -> int"), "[1]");
    let exit = Some(Fault::new(FaultKind::Exit, None));
    assert_eq!(
        (run.end, &*run.answer, run.printed.trim(), run.fault),
        (End::Finished, "", "2", exit)
    );
}

#[test]
fn other_parameters_than_the_problems_do_not_compile() {
    let source = format!("{CPP}int solution(vector<int> t) {{ return 0; }}");
    let built = Program::build("a.cpp", source.as_bytes(), &setup(typed("int[][] -> int")));
    let Err(Error::Compile { output, .. }) = built else { panic!("it compiled") };
    assert!(output.contains("solution") && !output.contains("banrye"), "{output}");
}
