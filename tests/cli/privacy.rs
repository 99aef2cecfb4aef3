//! Toolchains in a home folder work, while the rest of it, the environment and the page's token stay private.

use std::fs::{self, Permissions};
use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::os::unix::fs::{PermissionsExt, symlink};
use std::process::Command;
use std::time::{Duration, Instant};

use crate::daily::Running;
use crate::{Workdir, assert_has, finish};

fn script(dir: &Workdir, name: &str, body: &str) {
    dir.write(name, format!("#!/bin/sh\n{body}\n"));
    fs::set_permissions(dir.path(name), Permissions::from_mode(0o755)).unwrap();
}

/// With `home` as the home folder, and `bin` within that first on the path.
fn at_home(dir: &Workdir, bin: &str, line: &str) -> Command {
    let (mut command, home) = (dir.command(line), dir.path("home"));
    let path = format!("{}:{}", home.join(bin).display(), std::env::var("PATH").unwrap());
    command.env("HOME", home).env("PATH", path).env("API_KEY", "hunter2");
    command
}

fn printed_by(command: &mut Command) -> String {
    let output = command.output().unwrap();
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap().trim().to_owned()
}

#[test]
fn python_works_from_anywhere_in_a_home_that_stays_closed() {
    let dir = Workdir::new();
    let python = |code| printed_by(Command::new("python3").args(["-c", code]));
    let real = python("import sys; print(sys.executable)");
    let version = python("import sys; print('python%d.%d' % sys.version_info[:2])");
    let venv = ["-m", "venv", "--without-pip", "--copies"];
    printed_by(Command::new(&real).args(venv).arg(dir.path("home/work")));
    for root in ["work", ".local"] {
        dir.write(&format!("home/{root}/lib/{version}/site-packages/mine.py"), "seven = 7");
    }
    // As a version manager does, it reads a setting from somewhere else.
    dir.write("home/.config/chosen", &real);
    script(&dir, "home/.manager/shims/python3", r#"exec "$(cat ~/.config/chosen)" "$@""#);
    fs::create_dir(dir.path("home/.local/bin")).unwrap();
    symlink(&real, dir.path("home/.local/bin/python3")).unwrap();

    let secrets = ["key", "work/key", ".local/share/key", ".local/bin/key", ".config/key"];
    secrets.iter().for_each(|name| dir.write(&format!("home/{name}"), "hunter2"));
    let source = "import mine, os
print(mine.seven, os.getenv('API_KEY'))
for name in input().split():
    try: print(open(os.path.expanduser('~/' + name)).read())
    except PermissionError: pass";
    dir.write("a.py", source);
    let run = |bin, line| finish(&mut at_home(&dir, bin, line), secrets.join(" ").as_bytes());
    for bin in ["work/bin", ".manager/shims", ".local/bin"] {
        let ran = run(bin, "run a.py");
        assert_eq!(ran.out, "7 None\n", "{bin}: {}", ran.err);
    }
    assert_eq!(run("work/bin", "run a.py --no-sandbox").out.matches("hunter2").count(), 6);
}

#[test]
fn a_wrapper_leads_to_a_toolchain_whose_credentials_stay_closed() {
    let dir = Workdir::new();
    script(&dir, "home/bin/tool", r#"exec "$HOME/.tool/bin/tool" "$@""#);
    script(
        &dir,
        "home/.tool/bin/tool",
        r#"cat ~/.tool/lib/seven "$1" ~/.tool/credentials ~/bin/key; true"#,
    );
    for (name, text) in
        [(".tool/lib/seven", "7"), (".tool/credentials", "hunter2"), ("bin/key", "hunter2")]
    {
        dir.write(&format!("home/{name}"), text);
    }
    dir.write("a.src", "8\n");
    let ran = finish(&mut at_home(&dir, "bin", "run a.src --run tool"), b"");
    assert_eq!(ran.out, "78\n", "{}", ran.err);
}

#[test]
fn the_browser_gets_the_token_in_a_private_file_that_goes_when_it_is_used() {
    let dir = Workdir::new();
    script(&dir, "home/bin/xdg-open", r#"printf %s "$*" >~/draft && mv ~/draft ~/opened"#);
    for is_visited in [true, false] {
        let mut banrye = Running(at_home(&dir, "bin", "web --port 0").spawn().unwrap());
        let url = BufReader::new(banrye.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let start = Instant::now();
        while !dir.path("home/opened").exists() && start.elapsed() < Duration::from_secs(30) {
            std::thread::sleep(Duration::from_millis(10));
        }
        let file = std::path::PathBuf::from(dir.read("home/opened"));
        fs::remove_file(dir.path("home/opened")).unwrap();
        assert_eq!(file.parent().unwrap(), dir.path("home"));
        assert_eq!(file.metadata().unwrap().permissions().mode() & 0o777, 0o600);
        assert_has(&fs::read_to_string(&file).unwrap(), &[&format!("content=\"0; url={url}\"")]);
        if is_visited {
            let (address, query) = url.strip_prefix("http://").unwrap().split_once('/').unwrap();
            let (mut stream, mut page) = (TcpStream::connect(address).unwrap(), String::new());
            write!(stream, "GET /{query} HTTP/1.0\r\nHost: {address}\r\n\r\n").unwrap();
            stream.read_to_string(&mut page).unwrap();
        } else {
            assert_eq!(banrye.interrupt(), Some(130));
        }
        assert!(!file.exists());
    }
}
