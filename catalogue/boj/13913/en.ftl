zero-as-no-parent = It uses 0 to mean "no parent" when it traces the route back.
    .why = 0 is also a point, so a route through 0 is cut short there.
    .hint = How do you know that the trace has reached the start?
route-reversed = It prints the route from K back to N.
    .why = The parents lead backwards, but the route must start at N.
    .hint = In which order does your trace meet the points?
same-point-twice = It prints both N and K even where they are the same point.
    .why = A route of T seconds has T + 1 points, so for N = K it has one.
    .hint = What do you print when N equals K?
recursive-trace = It recurses once for each point of the route, and the stack runs out.
    .why = Python allows 1,000 calls by default, and other languages have a limit too.
    .hint = How deep does the recursion go on the largest input? Use a loop, or raise the limit.
copies-routes = It keeps a copy of the whole route in each entry of the queue.
    .why = A route can have 100,001 points, so the copies add up to billions.
    .hint = Is it enough to remember one earlier point for each point?
