## What a line of a shape says: the layout

gloss-plain = { $text }
gloss-and = { $first }, { $second }
gloss-line = one line with { $items }
gloss-empty = an empty line
gloss-lines = { $count } lines, each with { $items }
gloss-block = the indented lines, { $count } times over
gloss-cases = { $count } test cases, each as indented below
gloss-commands = { $count } lines, each one of the commands below
gloss-command = the command { $word }, and then { $items }
gloss-bare-command = the command { $word }
gloss-until = { $lines }, ended by the line "{ $last }"
gloss-until-end = { $lines }, until the input ends
gloss-function = solution() takes { $items }, and returns { $result }
gloss-values = { $count } values of { $item }
gloss-rows = { $count } rows of { $row }
gloss-record = ({ $fields })
gloss-form = a text like "{ $form }"

## Comparisons

gloss-range = { $names }: from { $low } to { $high }
gloss-less = { $left } is less than { $right }
gloss-at-most = { $left } is at most { $right }
gloss-equal = { $left } is { $right }
gloss-unequal = { $left } is never { $right }
gloss-at-least = { $left } is at least { $right }
gloss-greater = { $left } is greater than { $right }
gloss-assumed = { $rule } (a guess: widen or delete it if the statement allows more)
gloss-tolerance = a number in an answer may be off by { $error }

## Properties

gloss-all = { $names }: { $properties }
gloss-each = within each { $names }: { $properties }
gloss-word = a word made of "{ $letters }"
gloss-letters = a word of { $count } letters from "{ $letters }"
gloss-decimals = a number with { $places } decimals
gloss-one-of = only { $values }
gloss-odd = odd
gloss-multiple = a multiple of { $step }
gloss-distinct = no value comes twice
gloss-increasing = each above the last
gloss-decreasing = each below the last
gloss-ascending = in ascending order
gloss-descending = in descending order
gloss-permutation = each of { $first } to { $last } exactly once
gloss-in = only values that { $pool } has
gloss-not-in = no value that { $pool } has
gloss-taken-from = { $pool } in any order, perhaps less some items
gloss-parts = { $count } parts like "{ $form }"
gloss-either = one of the forms { $forms }
gloss-balanced = balanced brackets
gloss-trimmed = no space at an end or beside another
gloss-symmetric = the same with rows and columns exchanged
gloss-border = the border is all { $value }
gloss-diagonal = the diagonal is all { $value }
gloss-region = the cells with { $values } are all joined
gloss-path = cells with { $values } lead from the first corner to the last
gloss-tree = the edges of a tree on the nodes { $first } to { $last }
gloss-graph = the edges of a graph on the nodes { $first } to { $last }
gloss-connected = all nodes are joined
gloss-directed = each edge has a direction
gloss-acyclic = no cycle
gloss-no-loops = no edge from a node to itself
gloss-no-repeats = no edge comes twice
gloss-root = each edge goes from parent to child, from the root { $node }
gloss-children = at most { $most } children each
