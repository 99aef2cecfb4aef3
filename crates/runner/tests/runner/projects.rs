//! A file that needs others beside it, as in an IDE.

use banrye_runner::{Error, Program, Remark, Style};

use crate::{assert_answers, java, setup};

/// Builds the first of the files, in a folder that holds them all.
fn build(files: &[(&str, &str)]) -> Result<Program, Error> {
    let (folder, mut setup) = (tempfile::tempdir().unwrap(), setup(Style::Program));
    files.iter().for_each(|(name, text)| std::fs::write(folder.path().join(name), text).unwrap());
    setup.folder = Some(folder.path().to_owned());
    Program::build(files[0].0, files[0].1.as_bytes(), &setup)
}

fn beside(remarks: &[Remark]) -> Vec<&str> {
    let names =
        remarks.iter().map(|it| if let Remark::Beside(name) = it { name.as_str() } else { "" });
    names.filter(|name| !name.is_empty()).collect()
}

#[test]
fn java_takes_the_classes_that_it_needs_and_no_others() {
    let program = build(&[
        ("B1.java", "package boj; import java.util.*; public class B1 { public static void main(String[] a) { Stack<Node> all = new Stack<>(); all.push(new Node()); System.out.println(all.pop().value); } }"),
        ("Node.java", "package boj; public class Node { int value = ++Main.count; }"),
        ("Main.java", "package boj; public class Main { static int count = 6; public static void main(String[] a) { System.out.println(0); } }"),
        ("Stack.java", "package boj; public class Stack { broken"),
        ("B2.java", "class Node { also broken"),
    ])
    .unwrap();
    assert_eq!(beside(program.remarks()), ["Node.java", "Main.java"]);
    assert_answers(&program, &[("", "7"), ("", "7")]);
}

#[test]
fn an_error_beside_the_file_has_that_files_name() {
    let built = build(&[
        ("Main.java", &java("new Node();")),
        ("Node.java", "class Node {\nint a = \"\"; }"),
    ]);
    let Err(Error::Compile { output, .. }) = built else { panic!("it was built") };
    assert!(output.starts_with("Node.java:2: error"), "{output}");
}

#[test]
fn cpp_takes_a_local_header_and_the_file_that_defines_it() {
    let program = build(&[
        (
            "main.cpp",
            "#include <cstdio>\n#include \"twice.h\"\nint main() { printf(\"%d\", twice(HALF)); }",
        ),
        ("twice.h", "#include \"half.h\"\nint twice(int n);"),
        ("half.h", "#define HALF 4"),
        ("twice.cpp", "#include \"twice.h\"\nint twice(int n) { return 2 * n; }"),
        ("cstdio", "broken"),
        ("other.cpp", "int main() { broken"),
    ])
    .unwrap();
    assert_eq!(beside(program.remarks()), ["twice.h", "twice.cpp"]);
    assert_answers(&program, &[("", "8")]);
}

#[test]
fn testlib_is_told_that_lines_end_as_on_linux() {
    let header = "#ifdef FOR_LINUX\n#define LINE_END 1\n#else\n#define LINE_END 2\n#endif";
    let source =
        "#include <stdio.h>\n#include \"testlib.h\"\nint main() { printf(\"%d\", LINE_END); }";
    assert_answers(&build(&[("val.c", source), ("testlib.h", header)]).unwrap(), &[("", "1")]);
}
