from functools import lru_cache


def solution(info, edges):
    records = [0]

    @lru_cache(None)
    def explore(todo, sheep, wolf):
        if sheep and sheep == wolf:
            records.append(sheep)
            return
        for v in todo:
            rest = [u for u in todo if u != v] + [c for p, c in edges if p == v]
            explore(tuple(sorted(rest)), sheep + (not info[v]), wolf + info[v])

    explore((0,), 0, 0)
    return max(records)
