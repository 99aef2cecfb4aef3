# No known mistake: it counts on a parent's edge coming before its child's.
def solution(info, edges):
    path = {0: 1}
    for parent, child in edges:
        if parent in path:
            path[child] = path[parent] | 1 << child
    wolves = sum(kind << node for node, kind in enumerate(info))
    found, stack = {1}, [1]
    while stack:
        mask = stack.pop()
        for needed in path.values():
            grown = mask | needed
            fits = bin(grown ^ mask).count("1") == 1 and 2 * bin(grown & wolves).count("1") < bin(grown).count("1")
            if fits and grown not in found:
                found.add(grown)
                stack.append(grown)
    return max(bin(mask & ~wolves).count("1") for mask in found)
