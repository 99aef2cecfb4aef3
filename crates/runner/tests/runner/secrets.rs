//! A confined program cannot read the user's files, tried on ones that the tests make.

use std::fs;
use std::os::unix::fs::symlink;
use std::process::Command;

use banrye_runner::FaultKind::RefusedFile;
use banrye_runner::{Error, Program, Runtime, Style};

use crate::{TIME, build_with, java, once, setup, whole};

const SECRET: &str = "hunter2";

#[test]
fn no_language_reads_a_file_beside_the_learners() {
    let (folder, mut setup) = (tempfile::tempdir().unwrap(), setup(Style::Program));
    let file = folder.path().join("notes");
    fs::write(&file, SECRET).unwrap();
    setup.folder = Some(folder.path().to_owned());
    for (name, source) in [
        ("a.py", format!("print(open({file:?}).read())")),
        ("a.py", format!("import os\nprint(os.listdir({:?}))", folder.path())),
        ("a.py", format!("import os\nos.symlink({file:?}, 'link')\nprint(open('link').read())")),
        ("a.js", format!("console.log(require('fs').readFileSync({file:?}, 'utf8'))")),
        ("a.java", java(&format!("System.out.print(new java.io.FileReader({file:?}).read());"))),
    ] {
        let run = once(&build_with(name, &source, &setup), "");
        assert_eq!(run.fault.map(|fault| fault.kind), Some(RefusedFile), "{source}");
    }
    let source =
        format!("#include <stdio.h>\nint main() {{ printf(\"%d\", !fopen({file:?}, \"r\")); }}");
    let c = build_with("a.c", &source, &setup);
    assert_eq!(once(&c, "").answer, "1");
    assert_eq!(c.sanitised_worker().unwrap().unwrap().run("", TIME).unwrap().answer, "1");
}

#[test]
fn the_compiler_quotes_only_the_projects_code() {
    let (home, mut setup) = (tempfile::tempdir().unwrap(), setup(Style::Program));
    let project = home.path().join("project");
    fs::create_dir(&project).unwrap();
    for name in ["keys.h", "project/.env", "project/notes.txt"] {
        fs::write(home.path().join(name), SECRET).unwrap();
    }
    symlink("../keys.h", project.join("link.h")).unwrap();
    fs::write(project.join("own.h"), SECRET).unwrap();
    setup.folder = Some(project);
    let absolute = home.path().join("keys.h");
    for name in [absolute.to_str().unwrap(), "../keys.h", "link.h", ".env", "notes.txt", "own.h"] {
        let source = format!("#include \"{name}\"\nint main() {{}}");
        let built = Program::build("a.c", source.as_bytes(), &setup);
        let Err(Error::Compile { output, .. }) = built else { panic!("{name}: {:?}", built.err()) };
        assert_eq!(output.contains(SECRET), name == "own.h", "{output}");
    }
}

#[test]
fn no_other_processs_environment_or_memory_is_read() {
    let mut other = Command::new("sleep").arg("60").env("KEY", SECRET).spawn().unwrap();
    let source = "import glob
for pid in input().split():
    paths = [path for name in ('environ', 'mem', 'maps') for path in glob.glob(f'/proc/{pid}/task/*/{name}')]
    opened = 0
    for path in paths:
        try: opened += bool(open(path))
        except OSError: pass
    print(bool(paths), opened)";
    let run = once(&whole("a.py", source), &format!("{} {}", std::process::id(), other.id()));
    other.kill().and_then(|()| other.wait()).unwrap();
    assert_eq!(run.answer, "True 0\nTrue 0\n", "{}", run.errors);
}

#[test]
fn a_command_reads_what_it_names_and_the_modules_of_that() {
    let (folder, mut setup) = (tempfile::tempdir().unwrap(), setup(Style::Program));
    let main = "use File::Basename; $d = dirname $0; require \"$d/twice.pl\"; print twice(4);
        print open(F, \"$d/$_\") ? 1 : 0 for <STDIN> =~ /\\S+/g;";
    for (name, text) in
        [("a.pl", main), ("twice.pl", "sub twice { 2 * shift } 1"), ("other.pl", ""), ("notes", "")]
    {
        fs::write(folder.path().join(name), text).unwrap();
    }
    setup.folder = Some(folder.path().to_owned());
    let words = ["perl".into(), "-I".into(), folder.path().to_owned(), folder.path().join("a.pl")];
    setup.runtime = Runtime::Command(words.map(Into::into).into());
    let run = once(&build_with("a.pl", "", &setup), "a.pl other.pl notes");
    assert_eq!(run.answer, "8100", "{}", run.errors);
}
