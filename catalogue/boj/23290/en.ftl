p23290-promise = There must never be more than 1,000,000 fish on the grid.
