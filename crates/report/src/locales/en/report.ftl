## The report

verdict-passed = Passed.
verdict-wrong = Wrong answer.
verdict-crash = Runtime error.
verdict-time = Time limit exceeded.
verdict-memory = Memory limit exceeded.
verdict-output = Output limit exceeded.
verdict-compile = Compile error.
report-passed = { $name } was right on all { $cases } cases, { $random } of them random.
report-wrong = { $name } fails on this input:
report-crash = { $name } crashes on this input:
report-time = { $name } does not finish within { $seconds } s on this input:
report-memory = { $name } uses more than { $megabytes } MB on this input:
report-output = { $name } prints far too much on this input:
report-compile = { $name } could not be built as { $language }.
report-compiler-says = The compiler says:
report-program-says = Its error output:
report-expected = Right answer
report-actual = Your answer
report-nothing = (nothing)
report-stopped = it was stopped
report-exit-code = it ended with exit code { $code }
report-bad-access = it touched memory that is not its own
report-arithmetic = it divided by zero
report-signal = it was ended by signal { $signal }
report-mistake = Mistake: { $id }
report-no-mistake = No known mistake fits.
report-cause = Cause
report-shared-exactly = It failed exactly when { $conditions } ({ $failing } such inputs were run).
report-shared = It failed only when { $conditions }. Of such inputs, { $failing } failed and { $passing } passed.
report-at-least = { $fact } is { $value } or more
report-at-most = { $fact } is { $value } or less
report-both = { $first } and { $second }
report-nearly-all = It fails on nearly every input.
report-right-run = The right run goes like this:
report-general-hint = Follow your program through this input, and compare each step with the right run.
report-watch = To watch it step by step:
report-against = against { $right }
report-tests-passed = { $name } was right on all { $cases } tests. No random case ran.
report-no-answer = (none: { $end })
report-and-then = (and then { $end })
report-difference = Line { $line }, token { $token }, should be { $right }, not { $yours }.
report-difference-ends = Your answer ends before line { $line }, token { $token }, which should be { $right }.
report-difference-extra = Line { $line }, token { $token }, is one too many: { $yours }
report-item = item { $position }
report-item-within = item { $position } of { $outer }
report-item-differs = In the array, { $item } should be { $right }, not { $yours }.
report-item-lacks = Your array lacks { $item }, which should be { $right }.
report-item-extra = In your array, { $item } is one too many: { $yours }
report-seen = What the runs show
report-line = Look at { $name }, line { $line }:
report-error = { $error }
report-sanitiser-error = A checked build reports { $error }
report-warning = It changed no answer here, but it may on the judge. It happens on this input:
report-other-answers = { $count ->
        [0] It finished no other case.
       *[other] Every answer that it did give was right: { $count } cases, up to size { $largest }.
    }
report-test-call = The top-level call of solution on line { $line } runs before the judge's. Without it, this input passes.
report-test-call-global = It leaves its value in the global { $global }.
report-test-call-hint = Remove that call, and reset your globals at the start of solution.
report-by-hand-hint = Work this input out by hand, and then follow your program through it step by step.
report-crash-hint = Run your program on this input, and read its error from the line that it names.
report-output-hint = Look for a print inside a loop that does not end on this input.
report-stuck-hint = Look for a loop that never ends on this input, or for a state that is visited again and again.
report-slow-hint = Count the steps that your method takes on an input of this size, and look for work that it repeats.
report-memory-hint = Work out how large your arrays and queues grow on an input of this size.
report-crash-at = { $name } crashes at line { $line }:
report-crash-input = It happens on this input:
report-printed = It printed:
report-repair = One small change to line { $line } of { $name } makes it pass (--show-fix shows it):
report-repair-shown = This change to line { $line } of { $name } makes it pass:
report-repair-several = Small changes to lines { $lines } of { $name } make it pass (--show-fix shows them):
report-repair-several-shown = These changes to lines { $lines } of { $name } make it pass:
report-repair-missing = Something is missing next to line { $line } of { $name }. Adding it makes it pass (--show-fix shows it):
report-repair-missing-shown = Adding this next to line { $line } of { $name } makes it pass:
report-fails-samples = It also fails { $count } of the samples, so try those first.
report-no-one-mistake = No known mistake explains every run.
report-resembles = On this input it behaves like { $id }: { $summary }
report-second-bug = Other inputs go wrong in another way, so there may be a second bug.
report-passed-hint = Submit it. If the judge still says no, try --cases 20000 or another --seed.
report-notes-hint = The answers are right. Read the note on what the judge needs before you submit.
report-tests-hint = To search for a counterexample, add --against and a right program.
report-warning-hint = Mend the line in the warning, and check again.
report-compile-hint = Mend the first error, and check again. Later ones often follow from it.
report-no-solution-hint = This problem calls a function named solution. Give yours exactly that name.
report-no-main-hint = This problem runs a whole program. Write a main that reads standard input.

## What an error means

fault-file = It reads a local file, which the judge does not have.
fault-file-hint = Remove that line, and read standard input.
fault-module = It imports a module that is not in the standard library.
fault-module-hint = Check the module's spelling, or do without it.
fault-network = It tried to use the network, which the sandbox refuses, as the judge does.
fault-write = It tried to read or write outside its own folder, which the sandbox refuses, as the judge does.
fault-refused-hint = Remove that code. If it is meant and you trust the file, add --no-sandbox.
fault-bounds = An index is outside its array.
fault-bounds-hint = Compare the index with the array's length, at the first and the last element and at the largest size.
fault-overflow = A number does not fit its type.
fault-overflow-hint = Work out the largest value there. A 32-bit int ends at about 2.1 billion.
fault-recursion = The recursion went too deep, and the stack ran out.
fault-recursion-hint = Check that the recursion ends on this input. If it does, use a loop, or in Python sys.setrecursionlimit.
fault-null = It used null, None or undefined as if it were a value.
fault-null-hint = Find where that value comes from, and the case in which nothing is put there.
fault-number = It read text as a number that is not one.
fault-number-hint = Check how that line is split, and that the number fits the type that it is read into.
fault-element = It asked for an element that is not there: of an empty collection, a missing key, or past the input's end.
fault-element-hint = Find the case in which there is nothing left to take, and test for it first.
fault-division = It divided by zero.
fault-division-hint = Find the case in which the divisor is 0, and handle it first.
fault-name = It used a name that has no value there.
fault-name-hint = Check its spelling, and that it is given a value on every path.
fault-exit = The judge takes any exit code but 0 for a runtime error, even after a right answer.
fault-exit-hint = End with exit code 0: write int main and return 0, or exit(0). A solution() must return.

## Plain slips

slip-prints = It prints the right answer, but does not return it.
slip-prints-hint = The judge reads only what solution returns. Write return where you print.
slip-text = It returns the text of the right value, and not the value itself.
slip-text-hint = Return the value itself, in the type that the problem's own signature has.
slip-extra = The right answer is there, but it prints other things too.
slip-extra-hint = Print the answer alone and once: remove debug prints and prompts.
slip-unflushed = Nothing is ever printed. A BufferedWriter or PrintWriter keeps its text until it is flushed.
slip-unflushed-hint = Call flush() or close() on it before the program ends.
slip-silent = It prints nothing, whatever the input.
slip-silent-hint = This problem reads the answer from standard output. Check that your code is called, and that it prints.
slip-character = It prints the character whose code is the answer, as write(int) does.
slip-character-hint = Turn the number into text first, as in write(String.valueOf(answer)).
slip-overflow = The answer is the right one cut to 32 bits: an int has overflowed.
slip-carries-over = Each of these cases is right when it stands alone, so something carries over from one to the next.
slip-carries-over-hint = Reset every array, queue and counter for each case, read all of its input, and end its line.
report-likely = No run proves the cause. On this problem, it is often one of these:
report-one-of = Each of these mistakes predicts every run, so no run tells which it is:

## Verdicts that are not certain

verdict-differs = Differs.
verdict-inconclusive = Inconclusive.
report-question = The input's rules were inferred. Does the statement allow this input?
report-differs-hint = Check that the statement allows this input. If it does:
report-smaller = The two also differ on this smaller input, which the statement may not allow:
report-is-sample = This input is one of the samples or of your own tests.
report-weak = No failure of { $name } was found, but this check could have missed one.
report-disputed = No failure of { $name } was found, but it cannot be judged on this input:
report-one-answer = Another answer
report-no-input = (an empty input)
report-why-open = Why
report-tried = What was tried
report-unreached = No input reached these lines of { $name }, so they were not tested:
report-all-reached = The inputs reached every line of { $name }.
report-inferred-hint = The inputs were inferred, and the statement may allow others. To try those too, describe the input with --shape.
report-small-hint = The largest inputs may not have been tried, so it could still be too slow or overflow on those.

## Spaces and digits

report-difference-spacing = Only the spacing differs, first on line { $line }. Each space is shown as a dot (·).
slip-spacing = Only the spacing differs: every other character is in its place.
slip-spacing-hint = The judge counts indents, runs of spaces and empty lines. Print them exactly as the statement shows.
slip-digits = The numbers differ only in their last digits, and no tolerance was stated.
slip-digits-hint = If the statement allows an error, put that sentence among the limits.
report-judge-gentle = The judge's own tests are gentler than the statement allows, and it is known to accept programs that are too slow here.
report-no-input-hint = The problem has no input, so there is nothing more to try.
