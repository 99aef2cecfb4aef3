## Why there is no verdict

check-missing-tool = { $tool } is needed to run this file, and it was not found.
check-unknown-language = Cannot tell the language of { $name }. Its name should end in one of { $endings }.
check-cannot-run = Cannot run the program: { $reason }
check-no-tests = There is no test in { $path }: no .in file, and none named like input1.txt.
check-test-skipped = { $name } is skipped, as it is not legal in the contest. { $reason }
check-test-disagrees = { $name } says '{ $stated }', but the right answer for its input is { $right }. Correct the file or delete it.
check-test-forms = --tests takes a folder with 1.in and 1.out, or a file into which the statement's samples are pasted with their headings.
check-no-samples = banrye needs a sample (--tests), a shape (--shape) or a generator (--gen) to know what an input looks like.
check-no-right = Nothing gives the right answers. Name a right program with --against, or give --tests whose answers are beside them.
check-two-answers = { $first } and { $second } give different answers to one input. Delete the wrong one.
check-table-row = This row has { $found } values, but the table has { $wanted } columns.
check-test-empty = { $name } is empty, so the program gets no input. If the problem has one, fill it in.
check-sample-illegal = The sample { $name } contradicts the shape. { $reason }
check-correct-the-files = Your program is not at fault. Correct the sample, the limits or the shape.
check-give-a-shape = Describe the input with --shape FILE, or give a generator with --gen FILE.
check-only-samples = { $name } was right on { $count } given tests, but no random case ran, so there is no verdict.
check-none-legal = Not one generated input was both legal and answered. The generator, the shape, the validator or the right program is at fault.
check-generated-illegal = The generator's output does not fit the shape. { $reason }
check-missing-module = { $name } needs a module that this computer lacks ({ $reason }). Install it, or correct its name.
check-old-tool = { $tool } { $version } is too old. banrye needs { $oldest } or later.
check-cannot-start = { $tool } is installed, but it cannot start.
check-cannot-build = { $tool } cannot build on this computer, not even an empty program.
check-tool-hangs = { $tool } does not answer when it is asked for its version.
check-too-busy = This computer is too busy to time the program. Close other programs, and try again.

## Whose fault it is

blame-role-right = The right program
blame-role-generator = The generator
blame-role-validator = The validator
blame-role-checker = The checker
blame-not-yours = This says nothing about your program.
blame-right-file = It was given with --against, as the right program.
blame-unbuilt = { $role }, { $name }, cannot be built.
blame-crashes = { $role }, { $name }, crashes.
blame-hangs = { $role }, { $name }, does not finish in time.
blame-too-much = { $role }, { $name }, passes the limit on memory, or the limit of 64 MiB on output.
blame-silent = { $role }, { $name }, prints nothing.
blame-refuses-input = { $role }, { $name }, refuses the input.
blame-refuses-answer = { $role }, { $name }, rejects the right answer.
blame-disagrees = { $role }, { $name }, disagrees with another right program, and there is no majority.
blame-unsteady = { $role }, { $name }, gives different answers when it is run twice on one input.
blame-fails-sample = The right program, { $right }, fails the sample { $name }. One of the two is wrong.
blame-on-sample = It happened on the sample { $name }.
blame-many-answers = If the problem has several right answers, give a --checker.
blame-c-array = The right program returns an array in C, whose length cannot be known. Use one in another language.
blame-try-no-sandbox = The sandbox allows no network, and no reading or writing outside a program's own folder. If you trust the files, try --no-sandbox.
blame-input = The input:
blame-seed = The seed:
blame-prints = Its output:
blame-says = It says:
blame-stated = The sample's answer:

## Problem folders

folder-none = { $path } is not a problem folder: it has no problem.toml, and none of testcase.ac's files.
folder-how-to-make = To make one: banrye new DIR --against RIGHT --tests SAMPLES
folder-unreadable = { $name } cannot be read: { $reason }
folder-newer = { $name } has format { $format }, from a newer banrye. This one reads format { $known }: please update it.
folder-no-format = { $name } has format { $format }, which does not exist. Write format = { $known }.
folder-outside = { $path } leads outside the problem folder or is no plain file, and is not read.
folder-exists = { $path } already exists, and is not overwritten. Choose another name.
folder-other-language = { $name } is left out, as banrye cannot run its language.
check-answer-empty = { $name } is empty, so the program must print nothing. If that is not the answer, fill it in.
check-test-typeset = Line { $line } of { $name } holds { $code }, which the program gets as it is. If it came from a web page, type it again.
check-test-rewritten = { $name } is not in the judge's own form, so the program gets it in that form.
check-unknown-heading = This line looks like a sample's heading, but not like one that banrye can place. Head each sample with 'Input 1' and 'Output 1'. If the file is one input, name it like 1.in.
check-stray-output = This output has no input above it.
check-which-cph = cph keeps the tests of several programs there, and it is not clear which are yours. Give one of these to --tests: { $names }
blame-spacing = Only the spacing differs. Check that the sample's spaces and empty lines were copied as they are.
blame-missing-tool = { $role }, { $name }, needs { $tool }, which was not found.
check-generated-nothing = The generator gave no input.
note-generator-left-out = { $reason } The check goes on without it.
