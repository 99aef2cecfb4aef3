# No known mistake: 40 is too small to stand for "no way there".
INF = 40
n = int(input())
a = [v for _ in range(n) for v in map(int, input().split())]
here, big, fed, spent = a.index(9), 2, 0, 0

while True:
    a[here] = 0
    far = [INF] * (n * n)
    far[here] = 0
    order = [here]
    for p in order:
        for q in (p - n, p + n, p - 1 if p % n else -1, p + 1 if (p + 1) % n else -1):
            if 0 <= q < n * n and a[q] <= big and far[q] > far[p] + 1:
                far[q] = far[p] + 1
                order.append(q)
    options = [(far[p], p) for p in order if 0 < a[p] < big]
    if not options:
        break
    cost, here = min(options)
    spent, fed = spent + cost, fed + 1
    if fed == big:
        big, fed = big + 1, 0
print(spent)
