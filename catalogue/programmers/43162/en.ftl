parents-not-roots = It counts the different entries of the parent array.
    .why = After the last union an entry may still point at a node that is no longer a root.
    .hint = Do you call find on every computer before you count?
joins-nodes-not-roots = Its union sets the parent of the computer itself, not of its root.
    .why = That cuts the computer off from the group that it had joined before.
    .hint = Whose parent do you change in a union?
higher-numbers-only = Its search goes only to computers with higher numbers.
    .why = A chain of links may go up and then down again.
    .hint = Where does your loop over the neighbours start?
direct-links-only = It marks the direct neighbours of a computer, and does not go on from them.
    .why = A chain of any length joins two computers.
    .hint = What happens to the neighbours of a neighbour?
n-minus-links = It starts from n, and subtracts 1 for each link.
    .why = A link inside a network joins nothing new.
    .hint = Were the two computers already connected?

p43162-subtracts = subtracts 1 for the link from { $from } to { $to }
p43162-joins = sets the parent of { $child } to { $parent }
