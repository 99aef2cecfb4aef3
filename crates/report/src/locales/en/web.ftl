help-web = Open a page to paste your code into, served from this computer
help-web-port = The port on this computer (default: 16236, or any free one)
help-web-no-open = Print the page's address, and open no browser
web-serving = banrye is serving its page at the address above. Keep this window open; Ctrl-C quits.
web-no-browser = No browser could be opened. Copy the address above into one.
web-cannot-listen = Cannot serve the page on port { $port }: { $reason }
web-refused = This address is not that of the banrye that is running. Open the one that it printed in its window.
web-tagline = Paste a problem and your code, and get the smallest input on which it fails. Nothing leaves this computer.
web-needs-script = This page needs JavaScript.
web-theme = Light / dark

## The boxes, whose labels also name what was pasted into them

web-box-problem = Problem
web-box-samples = Sample
web-box-code = Your code
web-box-right = Right program, or a chatbot's reply
web-box-limits = Limits
web-box-shape = Input shape
web-box-checker = Checker
web-box-input = Input

## The problem

web-problem-how = A number, a title or a URL, or the problem's whole page (Ctrl+A, Ctrl+C there)
web-known = { $title }. banrye knows its inputs and its answers.
web-known-unanswered = { $title }, from a collection that has no right program for it.
web-untitled = A pasted problem
web-page = { $title }: a whole page. Samples found: { $count }.
web-only-samples = Samples found: { $count }, but no statement. Paste the whole page, so that banrye can read the limits.
web-how-to-paste = On the problem's page, select all (Ctrl+A), copy, and paste that here.
web-choose = Which of these is it? If none, paste the problem's whole page.
web-unknown = banrye knows no problem of this name. Paste its whole page instead.
web-collect-offer = testcase.ac has about 8,000 more Baekjoon problems, which need to be downloaded only once.
web-collect = Download testcase.ac's problems
web-trust = Trust this collection, and go on
web-recent = Recent problems
web-no-problem-yet = No problem yet
web-delete = Delete
web-delete-question = Delete the code and the results that are kept for this problem?

## What a pasted problem may need

web-right-why = To judge more than the samples, banrye needs one of these: any accepted solution, or a chatbot's reply to its request.
web-right-how = An accepted solution in any of the languages, or the chatbot's whole reply
web-copy-request = Copy the request for a chatbot
web-request-copied = Copied. Paste it into any chatbot, and its whole reply into this box.
web-reply = a chatbot's reply
web-limits-how = Bounds that the page lacks, or that banrye missed, as in: 1 ≤ N ≤ 100,000
web-shape-corrected = (using your correction)
web-shape-how = A check fills this in with what it inferred: first the input's lines, then their rules. Where it differs from the statement, correct it and check again.
web-shape-reset = Drop my correction
web-checker-why = Where several answers are right, a checker says whether yours is one. It gets three paths: of the input, of your output and of a right one. It exits with 0 to accept, and 1 to reject. A chatbot's reply brings its own.

## The code

web-code-how = Paste your code here, or drop its file.
web-language = Language
web-detect = Automatic
web-check = Find a counterexample
web-keys = Ctrl+Enter checks. Esc and then Tab leaves the editor.
web-own = Run an input of my own
web-own-how = The input, or the arguments of solution()
web-running = Running
web-run = Run
web-printed = Output
web-errors = Error output
web-silent = It finished, and printed nothing.

## The result

web-starting = Building
web-waiting = Waiting for another tab's check
web-cancel = Cancel
web-cancelled = Cancelled.
web-result = Result
web-no-result = The result comes here.
web-stale = This result is from before your last edit. Check again.
web-edit = Edit the code
web-try = Run this input
web-show-fix = Show the fix
web-apply-fix = Apply the fix
web-save = Save the report
web-not-allowed = This input is not allowed
web-which-rule = Which rule does it break? The check then goes on with that rule, and keeps it for this problem.
web-forget-rules = Drop the rules that I added
web-saved = Saved counterexamples
web-saved-passes = Passes now
web-saved-fails = Still fails
web-saved-new = Just found
web-saved-untried = Not judged
web-weak-samples = Only the samples ran, and they say nothing of any other input.

## Why there is none

web-choose-problem = Say which problem it is first: its number, its title, or its whole page.
web-empty = The box "{ $field }" is empty. Paste the code into it.
web-which-language = The language of "{ $field }" is not clear from its text. Choose it from the list above that box.
web-restart = Run that in a terminal. Then close banrye's window and start it again; what you typed is kept.
web-gone = banrye does not answer. Start it again; what you typed is kept.
web-too-large = That is more than the page takes: 8 MiB in all.
web-not-text = That file is not text. Drop the source file, such as Main.java.
web-not-kept = The browser does not let the page store anything, or is full. Copy your code before you close this tab.
