p1916-promise = The buses must lead from the starting city to the destination.
