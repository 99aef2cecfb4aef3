import sys
from collections import deque

n = int(sys.stdin.readline())
sea = [list(map(int, sys.stdin.readline().split())) for _ in range(n)]


def find_food(sx, sy, size):
    dist = [[-1] * n for _ in range(n)]
    dist[sx][sy] = 0
    queue = deque([(sx, sy)])
    food = []
    while queue:
        x, y = queue.popleft()
        for nx, ny in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)):
            if 0 <= nx < n and 0 <= ny < n and dist[nx][ny] < 0 and sea[nx][ny] <= size:
                dist[nx][ny] = dist[x][y] + 1
                queue.append((nx, ny))
                if 0 < sea[nx][ny] < size:
                    food.append((dist[nx][ny], nx, ny))
    return sorted(food)


x, y = next((i, j) for i in range(n) for j in range(n) if sea[i][j] == 9)
size, eaten, time = 2, 0, 0
while True:
    sea[x][y] = 0
    food = find_food(x, y, size)
    if not food:
        print(time)
        sys.exit()
    d, x, y = food[0]
    time += d
    eaten += 1
    if eaten == size:
        size, eaten = size + 1, 0
