import heapq

n, *cells = map(int, open(0).read().split())
grid = {divmod(i, n): v for i, v in enumerate(cells)}
start = divmod(cells.index(9), n)
grid[start] = 0

size, meals, result = 2, 0, 0
heap, seen = [(0, start)], {start}
while heap:
    t, (y, x) = heapq.heappop(heap)
    if 1 <= grid[y, x] <= size:
        grid[y, x] = 0
        result = t
        meals += 1
        if meals == size:
            size, meals = size + 1, 0
        heap, seen = [], {(y, x)}
    for p in (y - 1, x), (y, x - 1), (y, x + 1), (y + 1, x):
        if p not in seen and grid.get(p, 999) <= size:
            seen.add(p)
            heapq.heappush(heap, (t + 1, p))
print(result)
