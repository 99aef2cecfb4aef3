p1991-promise = The first N letters must each have one line, and together make one tree whose root is A.
