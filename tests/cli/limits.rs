//! Runaway programs end in a verdict, and leave nothing behind.

use std::time::Duration;

use banrye_runner::{End, Mode, Program, Setup, Style};

use crate::whole_machine;

#[test]
fn each_limit_has_its_verdict_in_each_language() {
    let _machine = whole_machine();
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

    use crate::{Desk, files_in, whole_machine};

    /// The processes that a check on this desk started and that still run.
    fn survivors(desk: &Desk) -> usize {
        let marker = format!("BANRYE_RUN={}", desk.path("").display());
        let environments = files_in("/proc".as_ref())
            .into_iter()
            .filter_map(|process| std::fs::read(process.join("environ")).ok());
        environments.filter(|bytes| String::from_utf8_lossy(bytes).contains(&marker)).count()
    }

    const SPAWNS: &str = "import subprocess\nsubprocess.Popen(['sleep', '99'])\nsubprocess.Popen(['sleep', '99'], start_new_session=True)\n";

    #[test]
    fn children_that_outlive_the_program_are_ended() {
        let desk = Desk::new();
        desk.write(
            "a.py",
            format!("{SPAWNS}{}", desk.read("examples/shark/passed/sort-candidates.py")),
        );
        assert_eq!(desk.run("check shark a.py --cases 10").code, 0);
        assert_eq!(survivors(&desk), 0);
    }

    #[test]
    fn an_interrupt_leaves_no_process_and_no_file() {
        let (desk, _machine) = (Desk::new(), whole_machine());
        desk.write("a.py", format!("{SPAWNS}while True: pass"));
        for signal in ["-INT", "-TERM"] {
            let mut check = desk.command("check shark a.py --jobs 1").spawn().unwrap();
            while survivors(&desk) < 3 {
                assert_eq!(check.try_wait().unwrap(), None);
            }
            let kill = format!("kill {signal} {}", check.id());
            assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
            assert_eq!((check.wait().unwrap().code(), survivors(&desk)), (Some(130), 0));
            desk.assert_tidy();
        }
    }
}
