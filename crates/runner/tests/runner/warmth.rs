//! A warm worker gives what fresh processes give, and the usual idioms leave it warm.

use banrye_runner::{End, Mode, Program, Runtime, Style};

use crate::{TIME, assert_answers, build_with, function, java, setup, whole};

/// Each program does its deed on 1, and must give the first answer on 0 and the second on 1.
#[track_caller]
fn assert_alike(program: &Program, answers: [&str; 2], source: &str) -> bool {
    let mut is_warm = false;
    for (mode, inputs) in [(Mode::Fresh, &[0, 1][..]), (Mode::Warm, &[0, 1, 0, 1, 0])] {
        let mut worker = program.worker(mode).unwrap();
        for &input in inputs {
            let run = worker.run(&format!("{input}\n"), TIME).unwrap();
            let words = Vec::from_iter(run.answer.split_whitespace()).join(" ");
            let answer = if run.end == End::Finished { &words } else { "crash" };
            assert_eq!(answer, answers[input], "{mode:?}, {input}:\n{source}\n{}", run.errors);
        }
        is_warm = worker.is_warm();
    }
    is_warm
}

/// What to import, the deed, what to print, and the answers.
type Deed = (&'static str, &'static str, &'static str, [&'static str; 2]);

fn python(runtime: &Runtime, (imports, deed, shown, answers): Deed) -> bool {
    let source = format!("{imports}\nif input() == '1':\n    {deed}\nprint({shown})");
    let mut setup = setup(Style::Program);
    setup.runtime = runtime.clone();
    assert_alike(&build_with("a.py", &source, &setup), answers, &source)
}

#[test]
fn python_resets_the_usual_settings_and_stays_warm() {
    for deed in [
        ("import sys", "sys.setrecursionlimit(5000)", "sys.getrecursionlimit()", ["1000", "5000"]),
        ("from sys import *", "setrecursionlimit(5000)", "getrecursionlimit()", ["1000", "5000"]),
        ("import sys", "sys.set_int_max_str_digits(0)", "len(str(10**5000))", ["crash", "5001"]),
        ("from decimal import *", "getcontext().prec = 2", "len(str(Decimal(1) / 3))", ["30", "4"]),
        (
            "import random as r\nsame = r.Random(1).random() == r.random()",
            "r.seed(1)",
            "same",
            ["False"; 2],
        ),
        ("import gc", "gc.disable()", "gc.isenabled()", ["True", "False"]),
        (
            "import threading as t",
            "t.stack_size(1 << 20)",
            "t.stack_size(1 << 21) in (0, 64 << 20)",
            ["True", "False"],
        ),
        (
            "from threading import Thread",
            "t = Thread(target=lambda: print(5)); t.start(); t.join()",
            "6",
            ["6", "5 6"],
        ),
        ("import io, sys", "sys.stdout = io.StringIO()", "7", ["7", ""]),
        ("import io, sys", "sys.stdout = io.TextIOWrapper(sys.stdout.buffer)", "7", ["7", "7"]),
        ("import heapq", "heapq.nlargest.k = 1", "hasattr(heapq.nlargest, 'k')", ["False", "True"]),
        ("import math as m", "m.gcd = max", "m.gcd(4, 6)", ["2", "6"]),
        ("input = lambda: __import__('sys').stdin.readline()[0]", "exit()", "7", ["7", ""]),
        (
            "from __future__ import annotations\nfrom typing import *\nimport os",
            "os.write(1, b'5 ')",
            "os.path.exists('a')",
            ["False", "5 False"],
        ),
        ("from datetime import datetime", "datetime.strptime('7', '%d')", "7", ["7", "7"]),
    ] {
        assert!(python(&Runtime::Usual, deed), "{deed:?}");
    }
}

#[test]
fn python_that_leaves_other_traces_or_acts_at_its_end_runs_as_if_fresh() {
    let bye = ["7", "7 bye"];
    for deed in [
        ("import atexit", "atexit.register(print, 'bye')", "7", bye),
        ("class A:\n    def __del__(self): print(word)\nword = 'bye'", "a = A()", "7", bye),
        ("def g():\n    try: yield\n    finally: print('bye')", "a = g(); next(a)", "7", bye),
        ("import weakref", "weakref.finalize(int, print, 'bye')", "7", bye),
        ("import sys", "sys.path.append('k')", "'k' in sys.path", ["False", "True"]),
        ("import sys", "import fractions", "'fractions' in sys.modules", ["False", "True"]),
        ("import os", "os.environ['K'] = '1'", "os.getenv('K')", ["None", "1"]),
        ("import builtins", "builtins.k = 1", "k", ["crash", "1"]),
        ("import gc", "gc.set_threshold(5)", "gc.get_threshold()[0] == 5", ["False", "True"]),
        ("import decimal as d", "d.DefaultContext.prec = 2", "d.Context().prec", ["28", "2"]),
        (
            "import numbers as n",
            "n.Number.register(str)",
            "isinstance('', n.Number)",
            ["False", "True"],
        ),
        ("import xml", "import xml.dom", "hasattr(xml, 'dom')", ["False", "True"]),
        (
            "import threading, time",
            "threading.Thread(target=lambda: time.sleep(9) or print(1), daemon=True).start()",
            "7",
            ["7"; 2],
        ),
    ] {
        python(&Runtime::Usual, deed);
    }
}

#[test]
fn pypy_is_held_to_the_same() {
    let decimal =
        ("from decimal import *", "getcontext().prec = 2", "len(str(Decimal(1) / 3))", ["30", "4"]);
    assert!(python(&Runtime::PyPy, decimal));
    python(&Runtime::PyPy, ("import atexit", "atexit.register(print, 'bye')", "7", ["7", "7 bye"]));
}

#[test]
fn python_recurses_exactly_as_deep_and_reads_the_same_bytes() {
    let source = "import sys
def f(n):
    try: return f(n + 1)
    except RecursionError: return n
first = f(1)
sys.setrecursionlimit(2000)
print(first, f(1), len(sys.stdin.read()))";
    let answer = if cfg!(windows) { "999 1999 2" } else { "999 1999 3" };
    assert_answers(&whole("a.py", source), &[("1\r\n", answer); 2]);
}

fn javascript(deed: &str, shown: &str, answers: [&str; 2]) -> bool {
    let source = format!(
        "const fs = require('fs');\nif (+fs.readFileSync(0)) {{ {deed} }}\nconsole.log({shown});"
    );
    assert_alike(&whole("a.js", &source), answers, &source)
}

#[test]
fn javascript_resets_what_it_can_name_and_stays_warm() {
    for (deed, shown, answers) in [
        ("k = 1", "typeof k", ["undefined", "number"]),
        (
            "parseInt = () => 1; Buffer = 2",
            "parseInt('7'), typeof Buffer",
            ["7 function", "1 number"],
        ),
        ("Array.prototype.at = () => 1", "[7].at(0)", ["7", "1"]),
        (
            "Object.defineProperty(String.prototype, 'k', { value: 1, configurable: true })",
            "''.k",
            ["undefined", "1"],
        ),
        (
            "Math.max.k = fs.readSync.k = process.env.K = 1",
            "Math.max.k, fs.readSync.k, process.env.K",
            ["undefined undefined undefined", "1 1 1"],
        ),
        ("process.exitCode = 3", "7", ["7", "crash"]),
        ("try { process.exit() } catch { fs.writeSync(1, 'late') }", "7", ["7", ""]),
    ] {
        assert!(javascript(deed, shown, answers), "{deed}");
    }
    let source = "const { stdin: input, stdout: output } = process, lines = [];
        require('readline').createInterface({ input, output }).on('line', (line) => lines.push(line))
            .on('close', () => { console.log(lines[0]); process.exit(); });";
    assert_answers(&whole("a.js", source), &[("1\n", "1"), ("2", "2")]);
}

#[test]
fn javascript_that_leaves_other_traces_or_acts_at_its_end_runs_as_if_fresh() {
    let bye = ["7", "7 bye"];
    for (deed, shown, answers) in [
        ("process.on('exit', () => console.log('bye'))", "7", bye),
        ("require('node:process').once('beforeExit', () => console.log('bye'))", "7", bye),
        (
            "process.on('uncaughtException', () => console.log('bye')); process.nextTick(() => k)",
            "7",
            bye,
        ),
        ("setTimeout(() => console.log('late'), 1e3).unref()", "7", ["7"; 2]),
        ("[].__proto__.k = 1", "[].k", ["undefined", "1"]),
        ("Object.freeze(Math)", "Object.isFrozen(Math)", ["false", "true"]),
        ("/(a)/.test('a')", "RegExp.$1 === 'a'", ["false", "true"]),
    ] {
        javascript(deed, shown, answers);
    }
}

#[test]
fn javascript_gets_its_input_later_and_in_pieces() {
    let source =
        "let first; process.stdin.once('data', (piece) => console.log(first = piece.length));
        process.nextTick(async () => { await 0; console.log(first); });";
    assert_answers(&whole("a.js", source), &[(&"1".repeat(70_000), "undefined\n65536")]);
}

#[test]
fn a_solution_that_catches_its_exit_has_no_answer() {
    for (name, source) in [
        ("a.js", "function solution(n) { try { process.exit() } catch {} return n }"),
        (
            "a.java",
            "class Solution { int solution(int n) { try { System.exit(0); } catch (Throwable t) {} return n; } }",
        ),
    ] {
        let program = function(name, source, "int -> int");
        let run = program.worker(Mode::Warm).unwrap().run("[7]", TIME).unwrap();
        assert_eq!((run.end, run.answer.as_str()), (End::Finished, ""), "{name}");
    }
}

#[test]
fn java_stays_warm_unless_it_reaches_into_the_jvm() {
    let (cache, mut setup) = (tempfile::tempdir().unwrap(), setup(Style::Program));
    setup.cache = Some(cache.path().to_owned());
    for (deed, shown, answers, stays_warm) in [
        (
            "System.setIn(null); System.setOut(System.err); new Thread(null, () -> {}, \"\", 1 << 26).start()",
            "String.format(\"%d\", java.util.stream.Stream.of(new java.awt.Point(7, 0).x).map(java.math.BigInteger::valueOf).toArray())",
            ["7", ""],
            true,
        ),
        (
            "Runtime.getRuntime().addShutdownHook(new Thread(() -> System.out.print(\"bye\")))",
            "7",
            ["7", "7 bye"],
            false,
        ),
        (
            "Thread.currentThread().setName(\"k\")",
            "Thread.currentThread().getName()",
            ["main", "k"],
            false,
        ),
        ("System.setProperty(\"k\", \"1\")", "Integer.getInteger(\"k\")", ["null", "1"], false),
        (
            "java.util.Locale.setDefault(java.util.Locale.GERMANY)",
            "String.format(\"%.1f\", .5)",
            ["0.5", "0,5"],
            false,
        ),
    ] {
        let source = java(&format!(
            "if (System.in.read() == '1') {{ {deed}; }} System.out.println({shown});"
        ));
        let is_warm = assert_alike(&build_with("a.java", &source, &setup), answers, &source);
        assert_eq!(is_warm, stays_warm, "{deed}");
    }
}

#[test]
fn a_forked_copy_ends_as_a_process_does() {
    let source = "#include <cstdio>\n#include <cstdlib>
        struct Last { bool is_set; ~Last() { if (is_set) puts(\"last\"); } } last;
        int main() { if (getchar() == '1') { last.is_set = true; atexit([] { puts(\"bye\"); }); putenv((char *) \"K=1\"); }
            printf(\"%d\\n\", !!getenv(\"K\") + !!getenv(\"BANRYE_SERVE\")); }";
    assert_eq!(assert_alike(&whole("a.cpp", source), ["0", "1 bye last"], source), cfg!(unix));
}

/// Each deed leaves a trace in another part of the process, which the next case would print.
#[cfg(target_os = "linux")]
#[test]
fn a_c_program_finds_nothing_that_the_last_case_left() {
    for (globals, deed, shown, answers) in [
        ("int data = 7, zeros[9999];", "data++; zeros[9998]++", "data + zeros[9998]", ["7", "9"]),
        ("int large[1 << 20];", "large[99999]++", "large[99999]", ["0", "1"]),
        ("__thread int own;", "own++", "own", ["0", "1"]),
        ("", "rand()", "({ int next = rand(); srand(1); next == rand(); })", ["1", "0"]),
        (
            "char *first;",
            "for (int i = 0; i < 99; i++) first = malloc(9999)",
            "(char *) sbrk(0) - start > 500000",
            ["0", "1"],
        ),
        ("char *kept;", "memset(kept = malloc(1 << 22), 1, 1 << 22)", "kept != 0", ["0", "1"]),
        (
            "int f(int n) { volatile int pad[99] = {n}; return n ? f(n - 1) + !pad[1] : 0; } int deep;",
            "deep = f(9999)",
            "deep",
            ["0", "9999"],
        ),
        ("", "signal(SIGUSR1, SIG_IGN)", "signal(SIGUSR1, SIG_DFL) == SIG_IGN", ["0", "1"]),
        ("", "chdir(\"..\")", "!access(\"cwd\", 0)", ["0", "1"]),
        ("int data = 7;", "data++; abort()", "data", ["7", "crash"]),
        ("int data = 7;", "data++; signal(SIGALRM, SIG_IGN); usleep(60000)", "data", ["7", "8"]),
    ] {
        let headers = ["signal", "stdio", "stdlib", "string", "unistd"]
            .map(|it| format!("#include <{it}.h>\n"));
        let source = format!(
            "{}{globals}\nint main(void) {{ char *start = sbrk(0);
                if (getchar() == '1') {{ {deed}; }} printf(\"%d\", (int) ({shown})); }}",
            headers.concat()
        );
        assert!(assert_alike(&whole("a.c", &source), answers, &source));
    }
}
