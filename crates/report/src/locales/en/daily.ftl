## run

help-run = Run your file once on an input, and show what it prints
help-run-problem = The problem, if you want the right answer too
help-run-source = Your file, as it is
help-run-case = The file that holds the input (default: standard input)
help-run-time-limit = Seconds for the run (default: the problem's, or 5, with the language's allowance)
progress-running = Running
run-paste = Paste the input. Then, on a new line, press { $end }.
run-right = Right on this input.
run-illegal = This input is not legal in the contest, so it has no right answer. { $reason }
run-arguments = This file defines solution(), so { $name } must hold its arguments, as in: [1, 2], 3
run-c-array = An array that C returns has no length. Name the problem, and give an input that is legal in it.
run-needs-case = The input's file goes after --case: banrye run { $source } --case { $case }

## Several files, and --watch

help-check-watch = Check again each time that the file is saved
group-file = File
group-verdict = Verdict
group-mistake = Mistake
group-size = Input size
group-line = Line
group-unchecked = Not checked
group-one-file = { $flag } takes one file, and { $count } were given.
group-same-command = The command after --run would run the same program for every file. Write {"{}"} where the file goes.
watch-waiting = Save { $name } to check it again. Ctrl-C quits.
watch-again = Check { $round }
watch-mended = The last counterexample now passes.
watch-unmended = The last counterexample still fails.

## Projects and other languages

help-pypy = Run a Python file with PyPy
help-run-with = Run a program in any other language with this command; {"{}"} is the file
progress-kotlin = Compiling Kotlin, which takes about 10 s after each change
note-beside = This code needs { $file }, which is beside it. The judge takes one file, so copy that code in before you submit.
note-command = The command crashed on nearly every input. Check that it works by itself.
command-unreadable = --run needs a command, with every quote closed: '{ $command }'
command-no-shell = --run starts one program and no shell, so it cannot use '{ $word }'. Build first, and give the command that runs the result.
command-missing = --run names '{ $name }', but there is no such command or program.
command-needs-program = This problem calls solution(), and --run can only run a program that reads standard input.
command-fails = The command after --run could not run the program.
command-advice = For another language, give the command that runs it, as in: --run "ruby {"{}"}"
doctor-optional = optional
doctor-absent = Not installed. To get it: { $command }
