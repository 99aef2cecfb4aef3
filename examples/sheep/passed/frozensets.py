answer = 0


def solution(info, edges):
    global answer
    layer = {frozenset([0])}
    while layer:
        bigger = set()
        for nodes in layer:
            wolves = sum(info[v] for v in nodes)
            if len(nodes) > 2 * wolves:
                answer = max(answer, len(nodes) - wolves)
                bigger.update(nodes | {c} for p, c in edges if p in nodes and c not in nodes)
        layer = bigger
    print("answer:", answer)
    return answer


print(solution([0, 0, 0], [[0, 1], [0, 2]]))
