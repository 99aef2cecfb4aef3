//! What is worth telling a learner about a file, whatever its verdict.

/// Something in the file that a learner should know about. Lines count from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Remark {
    /// A `package` line, which the judges refuse.
    Package(usize),
    /// The class has the first name, and the judge wants the second. A whole program is held
    /// against Baekjoon's `Main`, so `("Solution", "Main")` is no fault on SWEA.
    ClassName(String, &'static str),
    /// A `main` beside `solution`, which clashes with the judge's own.
    LeftoverMain(usize),
    /// A test call of `solution` at the top level, which was skipped.
    TestCall(usize),
    /// The extension names another language than the one that the file is in.
    WrongExtension,
    /// There is no function of this name to call.
    NoEntry(&'static str),
    /// This line, with this text, seems to read a local file. It may never run: only
    /// [`FaultKind::MissingFile`](crate::FaultKind::MissingFile) shows that it did.
    LocalFile(usize, String),
    /// This line imports this module, which is not in the standard library.
    OutsideModule(usize, String),
    /// The Java `main` on this line is not `public static void main(String[])`. It is run here, but
    /// the judge's Java cannot start it.
    UnstartableMain(usize),
    /// This line needs a Java newer than the judge's 11. The text is `javac`'s, and names the feature.
    NewerJava(usize, String),
    /// C's `void main` is on this line. Its exit code is left to chance, and a judge takes any but 0
    /// for a runtime error.
    VoidMain(usize),
    /// The file compiles as C++14 but not as C++17, whose library took a name such as `size` or
    /// `data`. It was built as C++14.
    OnlyCpp14,
    /// A top-level statement calls `solution` and was not skipped, so it runs before every case, as
    /// on the judge. It is the cause of a failure if the case passes with
    /// [`Setup::skip_all_test_calls`](crate::Setup::skip_all_test_calls).
    KeptTestCall {
        /// The statement's line.
        line: usize,
        /// A global that the file's functions change, if there is one.
        global: Option<String>,
    },
    /// The file did not compile, and the tool of this name and version is older than the judge's, so
    /// the judge may take it.
    OlderThanJudge(&'static str, String),
    /// It was built with the file of this name in [`Setup::folder`](crate::Setup::folder). A judge
    /// takes only one file.
    Beside(String),
}
