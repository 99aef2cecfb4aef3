p21611-promise = The shark's cell must be 0, and the marbles must fill the spiral from its first cell with no gap and no four alike in a row.
