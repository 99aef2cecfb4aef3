"""The peer for the sheep solver: the same reduction as an integer program, solved by HiGHS.

Usage: sheep_highs.py INPUT SECONDS. Prints the answer, 1 if it is proven, and HiGHS's own seconds.
It shares no code with banrye, so the benchmark also checks the answers.
"""

import heapq
import json
import sys
import time

import highspy

NEVER = 10**9


def needs(info: list[int], children: list[list[int]]) -> list[int]:
    """For each wolf, the least slack at which it is paid back; 0 for a sheep."""
    order = [0]
    for node in order:
        order += children[node]
    need = [0] * len(info)
    keys: dict[int, list[int]] = {}
    for node in reversed(order):
        own = sorted(key for child in children[node] for key in keys.pop(child))
        if not info[node]:
            keys[node] = [0, *own]
            continue
        need[node] = own[0] + 1 if own else NEVER
        keys[node] = [max(key, need[node]) for key in own[1:]]
    return need


def take_free(info: list[int], children: list[list[int]], need: list[int]) -> tuple[int, int, list[int]]:
    """Gives the sheep collected, the slack left and the open wolves."""
    sheep, slack, heap = 0, -1, [(-1, 0)]
    while heap and heap[0][0] <= slack:
        node = heapq.heappop(heap)[1]
        sheep += 1 - info[node]
        slack += 1 - 2 * info[node]
        for child in children[node]:
            heapq.heappush(heap, (need[child], child))
    return sheep, slack, [node for _, node in heap]


def main() -> None:
    with open(sys.argv[1], encoding="utf-8") as file:
        tree = json.load(file)
    info: list[int] = tree["info"]
    children: list[list[int]] = [[] for _ in info]
    for parent, child in tree["edges"]:
        children[parent].append(child)
    need = needs(info, children)
    sheep, slack, roots = take_free(info, children, need)

    # Each wolf within reach: its node, the wolf above it, and the most slack on arrival.
    wolves: list[tuple[int, int, int]] = []
    pending = [(node, -1, slack) for node in roots]
    while pending:
        node, above, ceiling = pending.pop()
        if info[node]:
            wolves.append((node, above, ceiling))
            above, ceiling = node, ceiling - (need[node] > ceiling)
        if ceiling > 0 or not info[node]:
            pending += [(child, above, ceiling) for child in children[node]]
    # The levels that matter to a wolf are the needs that can be met at it or below it.
    levels: dict[int, set[int]] = {node: set() for node, _, _ in wolves}
    for node, above, ceiling in reversed(wolves):
        levels[node] |= {need[node]} if need[node] <= ceiling else set()
        if above >= 0:
            levels[above] |= levels[node]

    model = highspy.Highs()  # type: ignore[no-untyped-call]
    model.setOptionValue("output_flag", False)
    model.setOptionValue("time_limit", float(sys.argv[2]))
    model.setOptionValue("mip_rel_gap", 0.0)
    # done[wolf, level] is 1 if the wolf is passed with at least that much slack left.
    done: dict[tuple[int, int], int] = {}

    def row(terms: dict[int, int], most: int) -> None:
        model.addRow(-highspy.kHighsInf, most, len(terms), list(terms), list(terms.values()))

    for node, above, _ in wolves:
        lower = None
        for level in sorted(levels[node]):
            column = done[node, level] = len(done)
            model.addCol(-float(level == need[node]), 0, 1, 0, [], [])
            model.changeColIntegrality(column, highspy.HighsVarType.kInteger)
            for other in (lower, done.get((above, level))):
                if other is not None:
                    row({column: 1, other: -1}, 0)
            lower = column
    for level in sorted({level for _, level in done}):
        paid: dict[int, int] = {}
        for node, _, _ in wolves:
            least = min((own for own in levels[node] if own >= level), default=NEVER)
            if least < need[node]:
                paid[done[node, least]] = 1
                if (node, need[node]) in done:
                    paid[done[node, need[node]]] = -1
        row(paid, slack - level)

    start = time.perf_counter()
    model.run()
    seconds = time.perf_counter() - start
    proven = not done or model.getModelStatus() == highspy.HighsModelStatus.kOptimal
    gain = -model.getObjectiveValue() if done else 0
    print(sheep + round(max(gain, 0)), int(proven), seconds)


if __name__ == "__main__":
    main()
