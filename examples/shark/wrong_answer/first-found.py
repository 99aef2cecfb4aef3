from collections import deque

N = int(input())
board = [list(map(int, input().split())) for _ in range(N)]
# 위, 왼쪽, 오른쪽, 아래 순서로 보면 우선순위가 맞겠지?
dr = [-1, 0, 0, 1]
dc = [0, -1, 1, 0]


def bfs(r, c):
    visited = {(r, c)}
    q = deque([(r, c, 0)])
    while q:
        r, c, t = q.popleft()
        if 0 < board[r][c] < size:
            return r, c, t
        for k in range(4):
            nr, nc = r + dr[k], c + dc[k]
            if 0 <= nr < N and 0 <= nc < N and (nr, nc) not in visited and board[nr][nc] <= size:
                visited.add((nr, nc))
                q.append((nr, nc, t + 1))
    return None


for i in range(N):
    if 9 in board[i]:
        r, c = i, board[i].index(9)
        board[r][c] = 0

size, count, answer = 2, 0, 0
while found := bfs(r, c):
    r, c, t = found
    board[r][c] = 0
    answer += t
    count += 1
    if count == size:
        size += 1
        count = 0
print(answer)
