# Walks up and down the tree, with (node, sheep, wolves) as the visited key.
def solution(info, edges):
    graph = [[] for _ in info]
    for a, b in edges:
        graph[a].append(b)
        graph[b].append(a)
    seen = set()

    def walk(node, sheep, wolves, taken):
        if node not in taken:
            sheep, wolves, taken = sheep + 1 - info[node], wolves + info[node], taken | {node}
        if sheep <= wolves or (node, sheep, wolves) in seen:
            return 0
        seen.add((node, sheep, wolves))
        return max([sheep] + [walk(to, sheep, wolves, taken) for to in graph[node]])

    return walk(0, 0, 0, set())
