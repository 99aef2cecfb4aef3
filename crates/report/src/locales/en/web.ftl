help-web = Open a page to paste your code into, served from this computer
help-web-port = The port on this computer (default: 16236, or any free one)
help-web-no-open = Print the page's address, and open no browser
web-serving = banrye is serving its page at the address above. Keep this window open; Ctrl-C quits.
web-no-browser = No browser could be opened. Copy the address above into one.
web-cannot-listen = Cannot serve the page on port { $port }: { $reason }
web-refused = This address is not that of the banrye that is running. Open the one that it printed in its window.

## The form

web-tagline = Paste your code, and get the smallest input on which it fails. Nothing leaves this computer.
web-needs-script = This page needs JavaScript.
web-problem = Problem
web-search = Number, title or URL
web-another = Another problem
web-another-how = For a problem that is not in the list, paste a right program and two parts of the statement.
web-right = Right program
web-right-how = Any accepted solution, in any of the languages
web-samples = Samples
web-samples-how = Paste the problem's whole page, or only its samples with their headings
web-limits = Limits
web-limits-how = Copy the input section or the constraints, as in: 1 ≤ N ≤ 100,000
web-shape = Input shape
web-shape-corrected = (using your correction)
web-shape-how = A check fills this in with what it inferred. Where it differs from the statement, correct it and check again.
web-shape-reset = Drop my correction
web-code = Your code
web-code-how = Paste your code here, or drop its file.
web-language = Language
web-detect = Automatic
web-check = Find a counterexample
web-own = Run an input of my own
web-own-how = The input, or the arguments of solution()
web-run = Run

## The result

web-cancel = Cancel
web-cancelled = Cancelled.
web-result = Result
web-edit = Edit the code
web-try = Run this input
web-show-fix = Show the fix
web-save = Save the report
web-printed = Output
web-errors = Error output
web-silent = It finished, and printed nothing.

## Why there is none

web-choose-problem = Choose a problem first. If it is not in the list, choose "Another problem".
web-empty = The box "{ $field }" is empty. Paste the code into it.
web-which-language = The language of "{ $field }" is not clear from its text. Choose it from the list above that box.
web-gone = banrye does not answer. Start it again; what you typed is kept.
web-busy = Another tab is running a check. Wait for it, or cancel it there.
web-too-large = That is more than the page takes: 8 MiB in all.
web-not-text = That file is not text. Drop the source file, such as Main.java.
web-collect = Download testcase.ac's problems
web-trust = Trust this collection, and go on
