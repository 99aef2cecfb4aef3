p19237-promise = Each shark from 1 to M must be on the grid once, start beside an empty cell, and always have a cell to move to.
