## Help

help-banrye = Finds the smallest input on which your coding-test solution fails, and names the mistake.
help-examples = Examples:
      banrye check Main.java --page page.txt --against blog.py
      banrye check shark Main.java
      banrye solve sheep input.txt

    Exit codes: 0 done, 1 the program failed or the input is not legal, 2 banrye could not do its job, 3 not proven.
help-heading-usage = Usage
help-heading-commands = Commands
help-heading-arguments = Arguments
help-heading-options = Options
help-check = Test your file, and shrink and explain a failure
help-solve = Print the right answer for an input
help-validate = Say whether an input is legal in the contest
help-replay = Show the solution step by step, alone or beside a mistake
help-gen = Print a random input, or write test pairs
help-mistakes = List the known mistakes, or explain one
help-doctor = List the compilers and runtimes found
help-completions = Print a shell completion script
help-man = Print the man page
help-help = Print help
help-help-command = The command to describe
help-version = Print the version
help-lang = The language of messages (default: the system's)
help-problem = A built-in problem, such as shark, 16236, 아기상어 or its URL; or a problem folder
help-file = The input file (default: standard input)
help-input = The input itself, in place of a file
help-json = Print JSON
help-seed = The seed of the random inputs (default: 0)
help-html = Write one HTML file that plays the replay
help-shell = bash, zsh, fish, powershell or elvish
help-solve-method = fast (the default), or bfs for plain breadth-first search
help-solve-time-limit = Stop after this many seconds with the best answer so far
help-solve-max-states = The most states that a search may keep (default: about 1 GiB of them)
help-solve-json = Print JSON with every meal, or the route
help-check-source = Your .java, .py, .cpp, .c, .js or .kt file, as it is; or several
help-check-cases = Random cases to run after the fixed ones (default: up to 2000, fewer if they are slow)
help-check-jobs = Cases to run at once (default: the cores, up to 8)
help-check-time-limit = Seconds for one run (default: the problem's, with the language's allowance)
help-check-memory-limit = Memory for one run (default: the problem's, with the language's allowance)
help-check-save = Write the counterexample there as an .in and .out pair
help-check-html = Write the report and the replay as one HTML file
help-replay-mistake = Show this mistake's run beside the right one
help-replay-variant = Which way of making the mistake (default: the first that fails here)
help-gen-size = The size, such as a board's side (default: the contest's largest)
help-gen-family = The kind of input (default: random)
help-gen-families = List the families
help-gen-count = How many inputs, from seeds S, S+1, ... (default: 1)
help-gen-out = Write .in and .out pairs there
help-mistakes-id = The mistake to explain
help-new = Write a problem as a folder to edit, keep and share
help-new-dir = The folder to make
help-against = A right program for the same problem; may be given twice
help-tests = Samples: a folder of .in and .out files, or a file of pasted ones
help-limits = The statement's input section or limits, pasted into a file
help-shape = A description of the input, in place of an inferred one
help-generator = A program that prints an input; its argument is a seed
help-validator = A program that exits with 0 if its input is legal
help-checker = A program that judges an output: CHECKER INPUT OUTPUT ANSWER
help-no-sandbox = Run programs with your full rights
help-locate-time = Seconds to look for the faulty line (default: 10, or 60 for Kotlin; 0 turns it off)
help-check-show-fix = Show the edit that mends the line, and not only the line

## Usage and files

label-error = error:
label-note = note:
label-hint = Hint:
label-warning = warning:
error-place = at { $name }, line { $line }, column { $column }
usage-unknown-command = There is no command '{ $name }'.
usage-unknown-problem = '{ $name }' is neither a built-in problem nor a problem folder, and is in no collection.
usage-unknown-mistake = This problem has no mistake '{ $name }'.
usage-unknown-family = This problem has no family '{ $name }'.
usage-unknown-argument = '{ $argument }' was not expected here.
usage-did-you-mean = Did you mean '{ $name }'?
usage-choices = Choose from: { $names }
usage-missing = This is missing: { $argument }
usage-no-value = '{ $argument }' needs a value.
usage-bad-value = '{ $value }' is not a valid value for '{ $argument }'.
usage-conflict = '{ $argument }' cannot be used with '{ $other }'.
usage-unreadable = The command line could not be read.
usage-seconds = Give a positive number of seconds, such as 2 or 0.5.
usage-number = Give a whole number from { $least } to { $most }.
usage-see-help = Add --help to see how it is used.
usage-no-problem = Which problem is { $source } for? Name one before it: banrye check <PROBLEM> <SOURCE>
usage-any-problem = For any other problem: banrye check SOURCE --page FILE --against RIGHT
usage-swapped = The problem comes first, and then your file: banrye check { $problem } { $source }
io-read = Cannot read { $path }.
io-write = Cannot write { $path }.
io-not-found = There is no such file or folder.
io-denied = Permission was denied.
io-is-folder = It is a folder, and a file is needed.
io-not-folder = It is a file, and a folder is needed.
io-other = The system says: { $reason }
io-output = Cannot write the output: { $reason }
io-would-overwrite = { $path } exists and is not one of banrye's reports, so it is not overwritten. Choose another name, such as report.html.

## Input

input-stdin = standard input
input-paste = Paste an input for { $title }. Then, on a new line, press { $end }.
input-too-large = { $name } is larger than the limit of { $limit } MiB.
input-empty = The input is empty.
input-unexpected = '{ $found }' was not expected here.
input-unclosed = The input ends before its closing '{ $bracket }'.
input-ends = The input ends where a number is needed.
input-nesting = The brackets are nested deeper than the limit of { $limit }.

## solve, validate, gen, doctor, mistakes

solve-out-of-time = The time limit came first, so this answer is not proven.
solve-out-of-states = The state limit (--max-states) came first, so this answer is not proven.
solve-between = The true answer is at least { $answer } and at most { $upper_bound }.
solve-at-least = The true answer is at least { $answer }.
solve-illegal = This input is not legal in the contest, so the answer may mean nothing. { $reason }
validate-legal = This input is legal in the contest.
validate-illegal = This input is not legal in the contest.
gen-bad-size = The size must be from { $least } to { $most }, not { $size }.
gen-unproven = No pair was written for seed { $seed }: its answer could not be proven within the state limit.
doctor-found = found
doctor-missing = missing
doctor-install = Install it with: { $command }
doctor-footer = Only `banrye check` needs these, and only those for your language.
doctor-unfit = unfit
mistakes-more = For a counterexample and a hint: banrye mistakes { $problem } ID
mistakes-counterexample = Its smallest known counterexample:
mistakes-answers = The right answer is { $expected }; with this mistake it is { $actual }.
mistakes-no-answer = The right answer is { $expected }; with this mistake the program does not finish in time.
help-problems = List or search the problems, built in and in collections
help-problems-word = Part of a title or a number, a level (lv2, gold), or a judge (boj, programmers)
problems-boj = Baekjoon
problems-programmers = Programmers
problems-row = (named mistakes: { $count })
problems-more = To check a file: banrye check NUMBER FILE
problems-none = No problem matches '{ $word }'.
usage-see-problems = To list the built-in problems: banrye problems
solve-only-legal = This problem is solved only within its limits, and this input breaks them:
mistakes-slow = These only cost time, so no input proves them:
mistakes-crashes = The right answer is { $expected }; with this mistake the program crashes.
mistakes-only-time = It changes no answer, so it has no counterexample of its own.
mistakes-whole-input = The whole input is in: banrye mistakes { $problem } { $id } --json
mistakes-none = No mistakes are known for { $problem }. `banrye problems` lists the problems that have some.
usage-offer = - { $id }: { $title } ({ $level })
usage-several-problems = Several problems are called '{ $name }'. Name yours as one of these:
note-problem-found = Taking { $source } for { $title }. If that is wrong, name the problem before the file.
note-folder-hidden = '{ $name }' is a built-in problem. For your folder of that name, write ./{ $name }
