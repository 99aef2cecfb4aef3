## Inferring a shape

infer-no-samples = There is no sample to infer the input's shape from.
infer-no-shape = No shape fits line { $line } of { $sample }: '{ $text }'
infer-contradiction = { $sample } has { $values }, which contradicts this limit: { $rule }
infer-within-samples = The limits do not cover { $names }, so inputs stay within what the samples show.
infer-regular = Every sample keeps this, so every input does: { $rules }
infer-powers = These numbers were read as powers that lost their superscripts: { $powers }

## A pasted page

statement-two-problems = A second problem starts here. Paste one problem's page at a time.
statement-none = It has neither a statement nor samples.
statement-only-examples = It has samples, but no statement above them.
statement-no-examples = It has a statement, but no samples.
page-lacks = { $name } is not a problem's whole page. { $lack }
page-how = On the problem's page, select all (Ctrl+A), copy, and paste that into the file.
page-known = The page is that of { $title }, which banrye knows.
validate-unassumed = No input like it is made, since banrye assumes this: { $rules }
weak-blind-hint = To have the answers judged, give a right program with --against, or ask a chatbot for one with `banrye prompt`.
report-not-known = (not known)
doubt-unlike = Yours fails only on inputs that lack something which every sample has, and which may be a rule.
doubt-unlike-hint = If the statement allows this input, it is a counterexample. If not, pick the rule that it breaks.

## Rules that a learner can add

offer-heading = If not, which rule does it break? The check then goes on with that rule, and keeps it for this problem.
offer-question = If the input is not allowed, type the rule's number (1 to { $count }). If it is, press Enter.
offer-unknown = This problem has no rule '{ $id }'. A report lists the rules that can be added.
note-chosen-rule = You added this rule, which --forget-rules drops: { $rule }
offer-always = Always { $rule }.
offer-exactly = { $names } has '{ $value }' exactly { $times ->
        [1] once
       *[other] { $times } times
    }.
offer-present = { $names } has '{ $value }' at least once.
offer-first-cell = The first cell of { $names } is '{ $value }'.
offer-last-cell = The last cell of { $names } is '{ $value }'.
offer-not-first = { $names } does not start with '{ $value }'.
offer-distinct = No ({ $names }) comes twice.
offer-each-distinct = Nothing comes twice within one { $names }.
offer-ascending = { $names } is in ascending order.
offer-descending = { $names } is in descending order.
offer-among = Every { $names } is one of { $pool }.
offer-taken-from = { $names } is { $pool } in another order, perhaps less some items.
offer-odd = { $names } is odd.
offer-even = { $names } is even.
offer-balanced = The brackets of { $names } are balanced.
offer-trimmed = { $names } has no space at an end, and no two spaces in a row.
offer-symmetric = { $names } is symmetric.
offer-diagonal = The diagonal of { $names } is all '{ $value }'.
offer-border = The border of { $names } is all '{ $value }'.
offer-path = In { $names }, a way through '{ $value }' leads from the first cell to the last.
offer-tree = The edges form a tree.
offer-rooted = Each edge ({ $names }) goes from a parent to its child, and the first node is the root.
offer-binary = No node has more than two children.
offer-connected = The graph is connected.
offer-acyclic = The graph has no cycle.
offer-no-loops = No edge joins a node to itself.
offer-no-repeats = No edge comes twice.

## A chatbot's reply

prompt-next = Paste that into any chatbot, save its whole reply in a file, and add --reply FILE to `banrye check`.
reply-no-blocks = The reply has no fenced code block. Copy it with the chatbot's own copy button, which keeps the fences.
reply-no-shape = The reply has no block tagged `shape`.
reply-no-program = The reply has no block with a brute force.
reply-unreadable = Line { $line } of { $name } cannot be read: '{ $text }'. { $reason }
reply-send-back = Send the lines above back to the chatbot, followed by: "Correct this, and send the whole reply again in the same form."
help-prompt = Print a request that gets a right program from any chatbot
help-page = The problem's whole page: copied text, saved HTML or Markdown
help-reply = A chatbot's reply to `banrye prompt`, in place of a right program
help-rule = Add a rule from a report's list, and keep it for this problem
help-forget-rules = Drop the rules that were added to this problem
