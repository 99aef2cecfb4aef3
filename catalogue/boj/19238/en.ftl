first-found = It takes the first passenger that its queue meets.
    .why = No order of the four directions meets the top-left passenger first every time.
    .hint = When you find a passenger, what about the other cells at the same distance?
own-cell-skipped = It misses a passenger on the taxi's own cell.
    .why = That passenger is 0 steps away. It also happens where one fare ends at the start of another.
    .hint = Do you look at the cell that the search starts from?
empty-tank-fails = It fails when the fuel is exactly 0 at the destination.
    .why = Arriving with 0 is a success, and the refill comes next.
    .hint = Is your test on the fuel < or <=?
unreachable-destination = It never checks that the destination was reached.
    .why = Walls can cut it off. The search's -1 is then used as the length of the ride.
    .hint = What does your second search give when it finds nothing?
destination-overwritten = It writes destinations on a grid, where a later one erases an earlier one.
    .why = Starts all differ, but several passengers may share a destination.
    .hint = Where do you keep each passenger's destination?
search-per-passenger = It searches once for each waiting passenger in each round.
    .why = That is about 80,000 searches in place of 800.
    .hint = How many distances does one search from the taxi give you?

p19238-taxi = taxi
p19238-passenger = passenger
p19238-destination = destination
p19238-runs-dry = gives up, with { $fuel } fuel for a drive of { $needed }
p19238-refuels = drops the passenger off, and has { $fuel } fuel
