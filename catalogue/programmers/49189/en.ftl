one-way-edges = It stores each edge in one direction only.
    .why = The edges go both ways, and either end may be written first.
    .hint = To how many lists do you add each edge?
start-not-marked = It takes distance 0 to mean "not visited".
    .why = Node 1 has distance 0, so a neighbour enters it again and gives it distance 2.
    .hint = How does your code know that node 1 has been visited?
depth-first = It takes a node's depth in a depth-first search for its distance.
    .why = That search may reach a node the long way round first.
    .hint = Do you take nodes out in the order in which you put them in?
marked-late = It marks a node and writes its distance when it leaves the queue.
    .why = A node can then be queued twice, and the longer distance overwrites the right one.
    .hint = At which moment does a node become visited in your code?
scans-everything = For each node it scans all the edges, a row of an n×n matrix, or a list of visited nodes.
    .why = With 20,000 nodes and 50,000 edges that is up to a billion steps.
    .hint = Can each node keep a list of just its own neighbours?

p49189-returns = enters node 1 again, and gives it distance 2
