def main():
    n = int(input())
    fish = []
    for i in range(n):
        for j, v in enumerate(map(int, input().split())):
            if v == 9:
                x, y = i, j
            elif v:
                fish.append((i, j, v))

    size, ate, total = 2, 0, 0
    while small := [(abs(i - x) + abs(j - y), i, j, v) for i, j, v in fish if v < size]:
        d, x, y, v = min(small)
        fish.remove((x, y, v))
        total += d
        ate += 1
        if ate == size:
            size, ate = size + 1, 0
    print(total)


if __name__ == "__main__":
    main()
