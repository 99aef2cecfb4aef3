"""Lists every route, and takes the first."""

import sys

sys.setrecursionlimit(10**5)


def solution(tickets: "list[list[str]]") -> "list[str]":
    routes, used = [], [False] * len(tickets)

    def fly(route: "list[str]") -> None:
        if len(route) > len(tickets):
            routes.append(route)
        for number, (start, end) in enumerate(tickets):
            if start == route[-1] and not used[number]:
                used[number] = True
                fly([*route, end])
                used[number] = False

    fly(["ICN"])
    return min(routes)
