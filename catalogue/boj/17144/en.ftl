p17144-promise = The only -1s are two cells of the first column, one on the other, with at least two rows above and two below.
