p1068-promise = Exactly one node must have the parent -1, and every node's parents must lead up to it.
