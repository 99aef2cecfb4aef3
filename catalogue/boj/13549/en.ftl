first-visit-final = It fixes the time of a point when it first queues it.
    .why = Moves differ in cost, so a cheaper way to the same point can turn up later.
    .hint = What does your code do when it finds a faster way to a visited point?
jump-costs-one = It charges 1 second for a jump.
    .why = In this problem, unlike in 1697, a jump takes 0 seconds.
    .hint = What do you add to the time for 2×X?
no-overshoot = It never goes beyond the larger of N and K.
    .why = Jumping past K and walking back can be faster.
    .hint = Up to which point may your search go?
zero-excluded = It never steps on 0.
    .why = 0 belongs to the line, and K may be 0. The search then never finds it.
    .hint = Is the lower bound in your range test < or <=?
doubles-zero-forever = It keeps doubling 0.
    .why = Twice 0 is 0, so a loop that doubles until the limit, or a jump with no visited test, never ends there.
    .hint = What stops your jumps when X is 0?
