p14888-promise = In every order of the operators, each value on the way must stay between minus and plus one billion.
