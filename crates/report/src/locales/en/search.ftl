## The replay of any search. A deed is words that follow "It".

search-wall = wall
search-origin = start
search-goal = goal
search-seen = visited
search-frontier = reached just now
search-missed = reached only in the other run
search-noted = what this step is about
search-route = route
search-distance = distance { $cost }
search-cost = cost { $cost }
search-start = { $count ->
        [one] starts at { $at }
       *[other] starts at { $count } places at once, such as { $at }
    }
search-layer = { $count ->
        [one] reaches 1 new state at { $far }
       *[other] reaches { $count } new states at { $far }
    }
search-take = goes to { $at }, at { $far }
search-arrive = arrives at { $at }, at { $far }
search-region = finds region { $number }, of size { $count }, from { $at }
search-spot = { $at }
search-spot-on = { $at } [{ $title }]
search-reach = reaches { $at }
search-miss = does not reach { $at }
search-reach-at = reaches { $at } at a cost of { $cost }
search-miss-at = never gets there in that state so cheaply
search-skip = takes { $count } more steps, which are left out here
search-answer = answers { $answer }
search-loop = goes on and does not finish in time
search-crash = crashes
search-caption = It { $deed }.
search-status = { $hidden ->
        [0] states visited: { $visited }
       *[other] states visited: { $visited } ({ $hidden } not drawn)
    }
search-too-wide = This board is too large to draw: a side may have { $limit } cells. Use a smaller input.
search-too-many-nodes = This graph is too large to draw: it may have { $limit } nodes. Use a smaller input.
search-too-many-edges = This graph is too large to draw: it may have { $limit } edges. Use a smaller input.
search-too-long = This search is too long to draw: it may take { $limit } steps. Use a smaller input.
