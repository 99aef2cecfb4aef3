unsorted = It prints the sizes in the order in which it found the estates.
    .why = They must be in ascending order.
    .hint = What happens to the sizes between the search and the printing?
sorted-as-text = It sorts the sizes as text.
    .why = As text, "10" comes before "2". JavaScript sorts that way unless it is given a comparison.
    .hint = Does your sort compare numbers?
start-not-marked = It neither marks nor counts the first house of an estate.
    .why = A neighbour steps back and counts it, so only a lone house goes wrong, as 0.
    .hint = What do you do with the house that a search starts from?
diagonals-join = It looks in eight directions.
    .why = Houses that only touch at a corner are not joined.
    .hint = How many directions are in your list?
wraps-round = It has no lower bound on an index, so opposite edges are joined.
    .why = In Python, index -1 is no error: it reads the last row or column.
    .hint = Does your range test refuse negative indices?

p2667-house = house
