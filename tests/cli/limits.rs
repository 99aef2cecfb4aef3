//! Runaway programs end in a verdict, and leave nothing behind.

use std::time::Duration;

use banrye_runner::{End, Mode, Program, Setup, Style};

#[test]
fn each_limit_has_its_verdict_in_each_language() {
    let java = |body| format!("class Main {{ public static void main(String[] a) {{ {body} }} }}");
    let c = |body| {
        format!(
            "#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\nchar *volatile p;\nint main() {{ for (;;) {{ {body} }} }}"
        )
    };
    let languages = [
        ("a.java", ["for (;;) {}", "java.util.List<long[]> l = new java.util.ArrayList<>(); for (;;) l.add(new long[9999]);", "for (;;) System.out.println(\"0123456789\");"].map(java)),
        ("a.py", ["while 1: pass", "l = []\nwhile 1: l.append([0] * 9999)", "while 1: print(1)"].map(String::from)),
        ("a.js", ["for (;;);", "for (const l = [];;) l.push(Array(9999).fill(0));", "for (;;) console.log('0123456789');"].map(String::from)),
        ("a.c", ["p = 0;", "memset(p = malloc(99999), 1, 99999);", "puts(\"1\");"].map(c)),
    ];
    let mut setup = Setup::new(Style::Program);
    setup.memory_mb = 64;
    for (name, sources) in languages {
        for (source, end) in
            sources.iter().zip([End::TimeLimit, End::MemoryLimit, End::OutputLimit])
        {
            let program = Program::build(name, source.as_bytes(), &setup).unwrap();
            let time = Duration::from_millis(if end == End::TimeLimit { 300 } else { 60_000 });
            for mode in [Mode::Warm, Mode::Fresh] {
                assert_eq!(
                    program.worker(mode).unwrap().run("", time).unwrap().end,
                    end,
                    "{mode:?}: {source}"
                );
            }
        }
    }
}

#[cfg(target_os = "linux")]
mod leftovers {
    use std::process::Command;

    use crate::{Workdir, files_in};

    /// The processes that a check on this dir started and that still run.
    fn survivors(dir: &Workdir) -> usize {
        let marker = format!("BANRYE_RUN={}", dir.path("").display());
        let environments = files_in("/proc".as_ref())
            .into_iter()
            .filter_map(|process| std::fs::read(process.join("environ")).ok());
        environments.filter(|bytes| String::from_utf8_lossy(bytes).contains(&marker)).count()
    }

    const SPAWNS: &str = "import subprocess\nsubprocess.Popen(['sleep', '99'])\nsubprocess.Popen(['sleep', '99'], start_new_session=True)\n";

    #[test]
    fn children_that_outlive_the_program_are_ended() {
        let dir = Workdir::new();
        dir.write(
            "a.py",
            format!("{SPAWNS}{}", dir.read("examples/shark/passed/sort-candidates.py")),
        );
        assert_eq!(dir.run("check shark a.py --cases 10").code, 0);
        assert_eq!(survivors(&dir), 0);
    }

    #[test]
    fn an_interrupt_leaves_no_process_and_no_file() {
        let dir = Workdir::new();
        dir.write("a.py", format!("{SPAWNS}while True: pass"));
        for signal in ["-INT", "-TERM"] {
            let mut check = dir.command("check shark a.py --jobs 1").spawn().unwrap();
            while survivors(&dir) < 3 {
                assert_eq!(check.try_wait().unwrap(), None);
            }
            let kill = format!("kill {signal} {}", check.id());
            assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
            assert_eq!((check.wait().unwrap().code(), survivors(&dir)), (Some(130), 0));
            dir.assert_tidy();
        }
    }

    #[test]
    fn nothing_outlives_a_kill_either() {
        let dir = Workdir::new();
        dir.write("a.py", format!("{SPAWNS}while True: pass"));
        let mut check = dir.command("check shark a.py --jobs 1").spawn().unwrap();
        while survivors(&dir) < 3 {
            assert_eq!(check.try_wait().unwrap(), None);
        }
        check.kill().unwrap();
        check.wait().unwrap();
        // The folder goes last. The wait is bounded only so that a failure ends.
        let is_tidy = || files_in(&dir.path("임시 tmp")).is_empty() && survivors(&dir) == 0;
        let becomes_tidy = (0..3000).any(|_| {
            std::thread::sleep(std::time::Duration::from_millis(10));
            is_tidy()
        });
        assert!(becomes_tidy, "{} processes are left", survivors(&dir));
    }
}

/// What the machine lacks or refuses is exit 2 with its cause, and never the learner's error.
#[cfg(unix)]
mod machine {
    use std::fs::{Permissions, set_permissions};
    use std::os::unix::fs::PermissionsExt;
    use std::process::Command;

    use crate::{Ran, Workdir, assert_has, finish};

    /// Checks a right program when the only tool is this script.
    fn check_with_tool(tool: &str, script: &str, example: &str) -> Ran {
        let (dir, path) = (Workdir::new(), format!("bin/{tool}"));
        dir.write(&path, format!("#!/bin/sh\n{script}\n"));
        set_permissions(dir.path(&path), Permissions::from_mode(0o755)).unwrap();
        let mut command = dir.command(&format!("check shark examples/shark/passed/{example}"));
        finish(command.env("PATH", dir.path("bin")), b"")
    }

    fn check_under(ulimit: &str, dir: &Workdir, file: &str) -> Ran {
        let check = dir.command(&format!("check shark {file} --cases 3"));
        let mut shell = Command::new("sh");
        shell.args(["-c", &format!("ulimit {ulimit} && exec \"$0\" \"$@\"")]);
        shell.arg(check.get_program()).args(check.get_args()).current_dir(dir.path(""));
        let output = shell.env("LC_ALL", "C").output().unwrap();
        let [out, err] =
            [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Ran { code: output.status.code().unwrap(), out, err }
    }

    #[test]
    fn an_unfit_toolchain_is_refused_by_name() {
        let no_assembler = "[ \"$1\" = --version ] && echo 'g++ (X 4.1) 13.2.0' && exit; echo 'no assembler'; exit 1";
        for (tool, script, example, words) in [
            ("node", "echo v10.24.1", "readline.js", &["node", "10.24.1", "12.17"][..]),
            ("g++", "echo 'g++.exe (tdm64-1) 4.9.2'", "size-capped.cpp", &["g++", "4.9.2"]),
            ("javac", "echo javac 1.7.0_80", "priority-queue.java", &["javac", "7.0"]),
            (
                "javac",
                "echo 'no room for a heap'; exit 1",
                "priority-queue.java",
                &["javac", "no room for a heap"],
            ),
            ("g++-15", no_assembler, "size-capped.cpp", &["g++", "no assembler"]),
            ("node", "exec /bin/sleep 999", "readline.js", &["node"]),
        ] {
            let ran = check_with_tool(tool, script, example);
            assert_eq!(ran.code, 2, "{script}: {}", ran.out);
            assert_has(&ran.err, words);
        }
    }

    #[test]
    fn a_limit_on_files_is_not_a_compile_error() {
        for blocks in [8, 200] {
            let ran = check_under(
                &format!("-f {blocks}"),
                &Workdir::new(),
                "examples/shark/passed/size-capped.cpp",
            );
            assert_eq!(ran.code, 2, "{}", ran.out);
            assert_has(&ran.err, &["File "]);
        }
    }

    /// As on Windows, where a runtime's main thread has 1 MiB.
    #[test]
    fn a_small_stack_does_not_limit_recursion() {
        let dir = Workdir::new();
        let python = "import sys\nsys.setrecursionlimit(10**6)\ndef f(n): return n and sum(map(f, [n - 1]))\nf(9000)\n";
        for (file, deep, example) in [
            ("a.js", "(function f(n) { return n && 1 + f(n - 1) })(100000);\n", "readline.js"),
            ("a.py", python, "sort-candidates.py"),
        ] {
            dir.write(
                file,
                deep.to_owned() + &dir.read(&format!("examples/shark/passed/{example}")),
            );
            let ran = check_under("-s 1024", &dir, file);
            assert_eq!(ran.code, 0, "{}{}", ran.out, ran.err);
        }
    }
}
