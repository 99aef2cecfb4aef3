## Progress and notes

check-saved = Saved the counterexample as { $path }, with its answer beside it.
check-unread = Not understood, and so not kept to: { $line }
progress-building = Building
progress-testing = Testing
progress-shrinking = Found a failure; looking for a smaller one
progress-confirming = Confirming under the full limits
progress-locating = Looking for the faulty line
note-package = Before you submit, remove the package line (line { $line }). The judge refuses it.
note-class = Before you submit, rename the class { $found } to { $wanted }. The judge looks for that name.
note-main = Before you submit, remove main (line { $line }). The judge has its own.
note-test-call = The test calls of solution, from line { $line } on, were skipped. Remove them before you submit: they can leave values in your globals.
note-extension = This file is { $language }, whatever its name says. Choose { $language } when you submit.
note-no-entry = There is no function named { $entry }, which the judge calls.
note-cut-short = There was time for only { $count } random cases, spread over all sizes. Use --cases to run more.
note-unrepeatable = It passed this input when run again. Look for uninitialised variables, random numbers or threads.
note-kept-call = Line { $line } calls solution before the judge does. Remove it before you submit.
note-module = Line { $line } imports { $module }. Baekjoon has only the standard library, so it is a runtime error there.
note-module-may-lack = Line { $line } imports { $module }, which is outside the standard library. The judge may not have it.
note-unstartable = The judge's Java cannot start the main on line { $line }. Write public static void main(String[] args).
note-newer-java = Line { $line } needs a newer Java than the judge's Java 11: { $feature }
note-void-main = void main (line { $line }) leaves the exit code to chance, and the judge takes any but 0 for a runtime error. Write int main.
note-older-standard = This file compiles only as C++14: C++17 took one of its names, such as size or data. Rename it, or choose C++14.
note-older-tool = { $tool } { $version } is older than the judge's, so the judge may take this file as it is.
note-unconfined = This system has no sandbox, so the problem's programs ran with your rights. Use only files that you trust.
note-dropped = { $count } generated inputs were left out. { $reason }
note-assumed = banrye assumed this about the input:
note-correct-assumptions = To correct it, run `banrye new DIR` with the same flags, and edit DIR/problem.toml.
folder-written = Wrote { $path }. Hold the shape in its problem.toml against the statement, and then run:
      banrye check { $argument } SOURCE
folder-inferred-comment = Hold the shape against the statement, correct it, and then delete the next line.
progress-stuck = Unconfirmed so far: it seems stuck on this input: { $input }
note-newer-java-may-lack = Line { $line } needs a newer Java than Java 11, which the judge may not have: { $feature }
note-outvoted = { $name } disagrees with the other programs on { $count } inputs. Their majority decided.
progress-tracing = Looking for lines that no input reached
note-lone-right = The right answer here is the output of one program, { $name }. If the statement says otherwise, go by the statement.
