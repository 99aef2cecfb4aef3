"""Searches afresh from each gate."""

import heapq


def solution(n: int, paths: "list[list[int]]", gates: "list[int]", summits: "list[int]") -> "list[int]":
    near: list[list[tuple[int, int]]] = [[] for _ in range(n + 1)]
    for a, b, time in paths:
        near[a].append((time, b))
        near[b].append((time, a))
    tops, best = set(summits), (10**9, 0)
    for gate in gates:
        seen, waiting = set(), [(0, gate)]
        while waiting:
            peak, here = heapq.heappop(waiting)
            if here in tops:
                best = min(best, (peak, here))
            elif here not in seen:
                seen.add(here)
                for time, there in near[here]:
                    heapq.heappush(waiting, (max(peak, time), there))
    return [best[1], best[0]]
