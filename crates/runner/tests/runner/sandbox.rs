//! What the sandbox refuses, tried on files and listeners that the tests make. They need Landlock.

use std::fs;
use std::net::TcpListener;
use std::os::unix::net::UnixListener;
use std::process::Command;

use banrye_runner::FaultKind::{RefusedFile, RefusedNetwork};
use banrye_runner::{End, Mode, Program, Setup, Style};

use crate::{TIME, build_with, java, once, whole};

fn assert_refused(program: &Program, input: &str, kind: banrye_runner::FaultKind) {
    assert!(program.is_confined(), "this kernel has no Landlock");
    for mode in [Mode::Warm, Mode::Fresh] {
        let run = program.worker(mode).unwrap().run(input, TIME).unwrap();
        assert_eq!(run.fault.map(|fault| fault.kind), Some(kind), "{input}: {}", run.errors);
    }
}

#[test]
fn nothing_outside_the_programs_folder_changes() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("kept");
    fs::write(&file, "kept").unwrap();
    let before = fs::metadata(&file).unwrap();

    let python = whole("a.py", &format!("import os\nf = {file:?}\nexec(input())"));
    for action in [
        "open(f, 'a')",
        "open(f + '2', 'w')",
        "os.remove(f)",
        "os.rename(f, f + '2')",
        "os.mkdir(f + '2')",
        "os.truncate(f, 0)",
        "os.chmod(f, 0)",
        "os.utime(f, (0, 0))",
        "os.symlink(f, 'link'); open('link', 'w')",
        "os.symlink(f, '../expected')",
        "os.remove('../input')",
        "open('../../banrye_source.py', 'w')",
    ] {
        assert_refused(&python, action, RefusedFile);
    }
    assert_refused(
        &whole("a.java", &java(&format!("new java.io.FileWriter({file:?});"))),
        "",
        RefusedFile,
    );
    assert_refused(
        &whole("a.js", &format!("require('fs').writeFileSync({file:?}, '')")),
        "",
        RefusedFile,
    );
    let c = whole(
        "a.c",
        &format!("#include <stdio.h>\nint main() {{ printf(\"%d\", remove({file:?})); }}"),
    );
    assert_eq!(once(&c, "").answer, "-1");
    assert_eq!(c.sanitised_worker().unwrap().unwrap().run("", TIME).unwrap().answer, "-1");

    let after = fs::metadata(&file).unwrap();
    assert_eq!(
        (after.permissions(), after.modified().unwrap()),
        (before.permissions(), before.modified().unwrap())
    );
    assert_eq!(fs::read_to_string(&file).unwrap(), "kept");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}

#[test]
fn no_listener_is_reached() {
    let (listener, folder) =
        (TcpListener::bind("127.0.0.1:0").unwrap(), tempfile::tempdir().unwrap());
    let (port, path) = (listener.local_addr().unwrap().port(), folder.path().join("socket"));
    let local = UnixListener::bind(&path).unwrap();
    let connects = format!("import socket\nsocket.create_connection(('127.0.0.1', {port}))");
    for (name, source) in [
        ("a.py", connects.clone()),
        ("a.py", format!("import socket\nsocket.socket(socket.AF_UNIX).connect({path:?})")),
        ("a.java", java(&format!("new java.net.Socket(\"127.0.0.1\", {port});"))),
        ("a.js", format!("require('net').connect({port}, '127.0.0.1')")),
    ] {
        assert_refused(&whole(name, &source), "", RefusedNetwork);
    }
    listener.set_nonblocking(true).unwrap();
    local.set_nonblocking(true).unwrap();
    assert!(listener.accept().is_err() && local.accept().is_err());

    let free = build_with("a.py", &connects, &Setup::new(Style::Program));
    assert_eq!((free.is_confined(), once(&free, "").end), (false, End::Finished));
    assert!(listener.accept().is_ok());
}

/// Prints the error number of each call, or 0.
const CALLER: &str = "import ctypes, os
c = ctypes.CDLL(None, use_errno=True)
def say(result): print(ctypes.get_errno() if result < 0 else 0, end=' ')
room = ctypes.create_string_buffer(128)
exec(input())";

/// What the calls give in the sandbox, and outside it.
fn errors_of(calls: &str) -> [String; 2] {
    let programs = [whole("a.py", CALLER), build_with("a.py", CALLER, &Setup::new(Style::Program))];
    programs.map(|program| {
        let run = once(&program, calls);
        assert_eq!(run.end, End::Finished, "{}", run.errors);
        run.answer.trim().to_owned()
    })
}

#[test]
fn no_process_is_traced() {
    // A child of its own is one that Landlock would let it trace. 0x4206 is PTRACE_SEIZE.
    let calls = "child = os.fork() or c.pause(); say(c.ptrace(0x4206, child, 0, 0)); \
        [say(call(child, room, 0, room, 0, 0)) for call in (c.process_vm_readv, c.process_vm_writev)]";
    assert_eq!(errors_of(calls), ["13 13 13", "0 0 0"]);
}

#[test]
fn nothing_is_typed_and_no_files_attributes_change() {
    let calls = format!(
        "file = os.open('mine', os.O_CREAT); \
         [say(c.ioctl(file, ctypes.c_ulong(it), room)) for it in ({}, {}, {}, 0x401C5820)]",
        libc::TIOCSTI,
        libc::TIOCLINUX,
        libc::FS_IOC_SETFLAGS
    );
    let [confined, free] = errors_of(&calls);
    assert_eq!(confined, "13 13 13 13");
    assert!(!free.contains("13"), "{free}");
}

#[cfg(target_arch = "x86_64")]
#[test]
fn no_call_is_made_under_an_x32_number() {
    // ioctl, ptrace and process_vm_writev have numbers of their own there. None is given a target.
    let [confined, free] =
        errors_of("[say(c.syscall(1 << 30 | it, -1, -1, 0, 0)) for it in (514, 521, 540)]");
    assert_eq!(confined, "13 13 13");
    assert!(!free.contains("13"), "{free}");
}

/// It needs Linux 6.12 or later.
#[test]
fn no_signal_reaches_another_program() {
    let mut other = Command::new("sleep").arg("60").spawn().unwrap();
    let errors = errors_of(&format!("say(c.kill({}, {}))", other.id(), libc::SIGCONT));
    other.kill().and_then(|()| other.wait()).unwrap();
    assert_eq!(errors, ["1", "0"]);
}

#[test]
fn ordinary_programs_notice_nothing() {
    let source = "import asyncio, os, subprocess, tempfile
with tempfile.TemporaryDirectory() as folder: open(folder + '/a', 'w').close(); os.rename(folder + '/a', folder + '/b')
asyncio.run(asyncio.sleep(0))
subprocess.run(['true'], stdout=subprocess.DEVNULL)
open('/dev/stdout', 'w').write(open('/dev/stdin').read())";
    assert_eq!(once(&whole("a.py", source), "7").answer, "7");
}
