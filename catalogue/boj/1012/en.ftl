field-not-cleared = It keeps the cabbages or the visited marks of the earlier fields.
    .why = The fields of one input have nothing to do with each other.
    .hint = Which arrays do you reset for each test case, and how much of them?
count-not-reset = It does not set the count back to 0 for the next field.
    .why = Each answer then includes all the answers before it.
    .hint = Where is your counter set to 0?
xy-swapped = It stores a cabbage at row X and column Y.
    .why = X is the column and comes first, while the field has N rows of M columns.
    .hint = Do you index the field in the same order when you write it and when you scan it?
wraps-round = It has no lower bound on an index, so opposite edges are joined.
    .why = In Python, index -1 is no error: it reads the last row or column.
    .hint = Does your range test refuse negative indices?
recursion-limit = It recurses once for each cabbage, and the stack runs out.
    .why = Python allows 1,000 calls by default, and other languages have a limit too.
    .hint = How deep does the recursion go on the largest input? Use a loop, or raise the limit.

p1012-cabbage = cabbage
p1012-field = field { $number }
