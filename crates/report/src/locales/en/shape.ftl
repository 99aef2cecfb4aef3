## Errors in a shape

shape-too-long = The shape is longer than the limit of { $limit } KiB.
shape-nesting = This is nested deeper than the limit of { $limit }.
shape-many-names = The shape has more names or lists than the limit of { $limit }.
shape-many-rules = The shape has more rules than the limit of { $limit }.
shape-long-term = This has more operands in a row than the limit of { $limit }.
shape-long-number = This number has too many digits.
shape-line-ends = The line ends too soon.
shape-no-layout = The shape names no input. Start with its first line, such as `N M`.
shape-two-layouts = A shape has either lines of input or one solution(), and not both.
shape-no-body = Nothing follows the colon. Write what repeats after it, or indented below.
shape-inner-end = Only the outermost lines can run until the end.
shape-repeated-name = '{ $name }' is declared twice. Give each its own name.
shape-unknown-name = The input has no '{ $name }' that can be used here.
shape-bad-count = A count must be made of whole numbers that are read before it, outside other lists.
shape-bad-call = This is not a way to use '{ $name }'. There are length(A), sum(A), min(A), max(A), count(A, 1), abs(x), min(a, b) and max(a, b).
shape-bad-alphabet = The letters of '{ $name }' must include a visible one, and no blank but the space.
shape-two-kinds = This does not fit the kind of value that '{ $name }' already is.
shape-mixed-kinds = These values are of different kinds, or a constant is not one that the name can have.
shape-apart = These names are in different lists, so their values do not pair up.
shape-not-a-list = '{ $name }' is not a list, or not so deep a one.
shape-not-a-grid = '{ $name }' is not a grid.
shape-spaces = '{ $name }' may hold spaces or be empty, so it must end its line, and a listed word must start and end with a letter.
shape-run-together = Nothing shows where the field before '{ $name }' ends. Give it a width, or put a mark between them.
shape-two-ends = A graph needs two names, as in `u v: graph on 1..N`.
shape-graph-first = Write `graph on 1..N` or `tree on 1..N` first on this line.
shape-root-first = `root` comes after `tree on`, and a limit on children comes after `root`.
shape-no-upper = '{ $name }' has no upper bound.
shape-no-lower = '{ $name }' has no lower bound.
shape-too-wide = The bounds of '{ $name }' do not fit in { $bits } bits. Use a wider type, or describe its digits as letters.
shape-no-value = No value of '{ $name }' meets all its bounds.
shape-unmet = No input was found that meets this along with the other rules: { $rule }
shape-too-large = Even the smallest input would pass the limit of 64 MiB.

## Errors in an input

shape-ends-early = The input ends where '{ $name }' is needed.
shape-left-over = The input should have ended before '{ $found }'.
shape-not-integer = '{ $name }' must be a whole number of at most 64 bits, not '{ $found }'.
shape-not-decimal = '{ $name }' must be a number with at most { $places } decimals, not '{ $found }'.
shape-negative-count = { $count } is not a possible count here.
shape-too-many = A count is far larger than this input can hold.
shape-no-mark = '{ $mark }' is missing from this value.
shape-no-sentinel = The input ends before its last line, '{ $sentinel }'.
shape-no-command = There is no command '{ $found }'.
shape-no-argument = The argument '{ $name }' is missing.
shape-extra-argument = This is one argument too many.
shape-unknown-word = '{ $found }' was not expected here. The parameters are { $names }, and a string needs quotes.
shape-bad-string = This string is not closed, or has an escape that JSON does not know.
shape-wrong-type = This does not fit the type of '{ $name }', which is { $kind }.
shape-last-column = The last column is taken for the example's answer, and ignored.

## Why an input is not legal

shape-wrong-length = A length that should be { $count } is { $found }.
shape-broken = This does not hold: { $rule }
shape-broken-by = This does not hold: { $rule } ({ $values })

## Measures

shape-fact-value = { $name }
shape-fact-greatest = the greatest { $name }
shape-fact-least = the least { $name }
shape-fact-sum = the sum of { $name }
shape-fact-negatives = the number of negative values of { $name }
shape-fact-copies = the number of '{ $value }' in { $name }
shape-fact-repeats = the number of repeats in { $name }
shape-fact-falls = the number of times that { $name } falls
shape-fact-loops = the number of edges from a node to itself
shape-fact-repeated-edges = the number of repeated edges
shape-fact-components = the number of connected components
shape-fact-degree = the most edges at one node
shape-no-family = The shape has no family '{ $name }'. It has: { $names }
shape-no-size = [size] names '{ $names }', from { $from } to { $to }. It must name numbers of the shape, and not end before it starts.
shape-inner-either = { $name } has several forms, so it must be a whole word or string, not a field of one.
shape-no-form = "{ $found }" has none of the forms of { $name }.
