same-point = It never tests whether the start is K.
    .why = For N = K the answer is 0, but a test made only after a move leaves and comes back.
    .hint = What does your code do when N equals K?
no-overshoot = It never goes beyond the larger of N and K.
    .why = Jumping past K and walking back can be faster.
    .hint = Up to which point may your search go?
end-point-excluded = It never stands on 0, or never on 100,000.
    .why = Both ends belong to the line, and K may be either. The search then never finds it.
    .hint = Is each comparison in your range test < or <=?
index-before-bounds = It reads the visited array before it checks that the index is in range.
    .why = 2×X can pass the end of the array, and X-1 can be negative.
    .hint = In which order are the two halves of your condition evaluated?
no-visited = It never remembers where it has been.
    .why = The queue then triples with every second.
    .hint = How often can the same point enter your queue?
