p1197-promise = The weight of the minimum spanning tree must be from -2,147,483,648 to 2,147,483,647.
