N = int(input())
space = [[int(v) for v in input().split()] for _ in range(N)]
pos = [(i, row.index(9)) for i, row in enumerate(space) if 9 in row][0]
space[pos[0]][pos[1]] = 0
weight, stomach, clock = 2, 0, 0

while any(0 < v < weight for row in space for v in row):
    wave, known, steps = {pos}, {pos}, 0
    while wave:
        steps += 1
        wave = {(i + a, j + b) for i, j in wave for a, b in ((0, 1), (0, -1), (1, 0), (-1, 0))}
        wave = {(i, j) for i, j in wave - known if 0 <= i < N and 0 <= j < N and space[i][j] <= weight}
        known |= wave
        prey = [(i, j) for i, j in wave if 0 < space[i][j] < weight]
        if prey:
            pos = min(prey)
            space[pos[0]][pos[1]] = 0
            clock += steps
            stomach = (stomach + 1) % weight
            weight += stomach == 0
            break
print(clock)
