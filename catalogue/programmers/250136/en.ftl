pool-counted-twice = It counts a pool again when the pipe enters it again.
    .why = A pool counts once for a column, even with another pool in between.
    .hint = How do you remember which pools this column has met?
same-size-merged = It tells pools apart by their sizes.
    .why = Two different pools of one size then count as one.
    .hint = What identifies a pool in your code?
visited-not-reset = It counts a pool only for its leftmost column.
    .why = The marks from one column hide the pool from the next, though a pipe there would tap it too.
    .hint = To which columns do you add a pool's size?
deep-recursion = It recurses once for each cell of a pool, and the stack runs out.
    .why = Python allows 1,000 calls by default, and other languages have a limit too.
    .hint = How deep does the recursion go on the largest input? Use a loop, or raise the limit.
search-per-column = It searches the pools afresh for every column.
    .why = One large pool is then searched 500 times, which passes the accuracy tests and fails the efficiency tests.
    .hint = Can you find each pool once, and remember its columns?

p250136-oil = oil
p250136-drills = drills column { $column }, and gets { $oil }
