p1929-promise = There must be at least one prime from M to N.
