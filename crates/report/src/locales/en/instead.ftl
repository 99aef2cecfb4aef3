## What the page says in place of a message that names a flag

note-cut-short = Only { $count } random cases, over all sizes, fitted in the time.
note-correct-assumptions = To correct it, edit the box "Input shape" and check again.
check-test-forms = Paste the problem's whole page into the box "Problem".
check-no-samples = The samples are needed, to show what an input looks like.
check-no-right = Nothing says what the right answers are. Paste a right program, or the samples with their outputs.
check-give-a-shape = Describe the input in the box "Input shape".
blame-many-answers = A problem with several right answers needs a program in the box "Checker".
blame-try-no-sandbox = The sandbox refuses the network, and reading or writing outside the program's own folder.
report-repair = One small change to line { $line } of { $name } makes it pass:
report-repair-several = Small changes to lines { $lines } of { $name } make it pass:
report-repair-missing = Something is missing next to line { $line } of { $name }. Adding it makes it pass:
report-passed-hint = Submit it. A pass here is no proof, so if the judge still says no, try inputs of your own.
report-tests-hint = To search for a counterexample, paste the whole page, and a right program or a chatbot's reply.
fault-refused-hint = Remove that code.
report-inferred-hint = The inputs were inferred, and the statement may allow others. To try those too, edit the box "Input shape".
weak-unbounded-hint = Put the bounds into the box "Limits", as in 1 ≤ N ≤ 100,000. They may stand in the story.
weak-dropped-hint = The inputs probably break a rule of the statement. Write that rule into the box "Input shape".
weak-slow-hint = Time ran out. Check against a faster right program.
weak-few-hint = Widen the bounds in the box "Input shape".
weak-alike-hint = Narrow the box "Input shape" to inputs that have other answers, or add such samples.
doubt-inferred-hint = If the statement allows this input, work it out by hand, or check against another right program. If not, rule it out in the box "Input shape".
doubt-many-hint = Only a checker can tell. Paste one into the box "Checker", or use a chatbot's reply, which brings one.
collection-offer = testcase.ac has about 8,000 more Baekjoon problems, which need to be downloaded only once.
collection-how-to-trust = None of the programs in { $name } runs until you agree.
note-chosen-rule = You added this rule: { $rule }
weak-blind-hint = To have the answers judged, paste a right program or a chatbot's reply too.
