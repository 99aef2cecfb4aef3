## Baby Shark

shark-side-zero = The board's size must be at least 1.
shark-too-large = The board is wider than the limit of { $limit } cells.
shark-short-row = Row { $row } is too short: it has { $count } of { $side } cells.
shark-long-row = Row { $row } is too long: a row has { $side } cells.
shark-few-rows = Rows are missing: the board ends after { $rows } of { $side }.
shark-extra = There is more after the last row of the { $side }×{ $side } board. Give one board at a time.
shark-bad-cell = '{ $found }' is not a valid cell. A cell is 0, a fish from 1 to 6, or the shark, 9.
shark-no-shark = There is no shark (9) on the board.
shark-second-shark = This is a second shark (9). There must be exactly one.
shark-illegal-side = N is { $side }; the contest allows { $least } to { $most }.
shark-too-large-to-draw = A board of side { $side } is too large to draw; the limit is { $limit }. Use `banrye solve --json` to list every meal.
shark-legend-shark = shark
shark-legend-food = edible
shark-legend-equal = passable
shark-legend-larger = too large
shark-legend-seen = searched
shark-legend-frontier = just reached
shark-legend-blocked = blocks the way
shark-legend-candidate = nearest food
shark-legend-path = path
shark-status = size { $size } ({ $eaten }/{ $size }), meals { $meals }, time { $time }
shark-step-start = The shark starts at { $at }. Places are (row, column), from 0.
shark-step-layer = The search reaches { $cells } { $cells ->
        [one] cell
       *[other] cells
    } at distance { $distance }.
shark-step-only = The only edible fish at distance { $distance } is at { $at }.
shark-step-top = { $count } fish tie at distance { $distance }. { $at } wins: it is in the top row.
shark-step-left = { $count } fish tie at distance { $distance }. { $at } wins: it is the leftmost in the top row.
shark-step-wrong-tie = { $count } fish tie at distance { $distance }. It takes { $at }, which is not the top-left one.
shark-step-eat = It swims { $distance } s and eats the fish at { $at }.
shark-step-grow = It swims { $distance } s, eats the fish at { $at } and grows to size { $size }.
shark-step-end = It finds no more food. The answer is { $time }.
shark-step-endless = From here on the program repeats the same search for ever.
shark-decides-eat = swims { $distance } s to eat { $at } and has size { $size }
shark-decides-stop = stops at { $time } s
shark-decides-loop = loops for ever
shark-fact-side = the board's width
shark-fact-answer = the right answer
shark-fact-hop = the longest swim to one fish
shark-fact-size = the shark's final size
shark-fact-meals = the number of meals
shark-fact-fish = the number of fish
shark-fact-tied = the most fish in one tie
shark-fact-searched = the most cells in one search
shark-fact-out-of-reach = the number of edible fish out of reach
shark-fact-last-row = the number of meals in the last row
shark-fact-last-column = the number of meals in the last column
