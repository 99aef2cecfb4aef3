p15685-promise = Every point of a dragon curve must have x and y from 0 to 100.
