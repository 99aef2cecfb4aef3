#include <stdio.h>

int g[22][22], d[22][22];

int main(void) {
    int n, y = 0, x = 0, size = 2, count = 0, ans = 0;
    if (scanf("%d", &n) != 1) return 1;
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= n; j++)
            if (scanf("%d", g[i] + j) == 1 && g[i][j] == 9) y = i, x = j;
again:
    for (int i = 0; i < 22; i++)
        for (int j = 0; j < 22; j++) d[i][j] = 0;
    g[y][x] = 0;
    d[y][x] = 1;
    for (int t = 1; t <= n * n; t++)
        for (int i = 1; i <= n; i++)
            for (int j = 1; j <= n; j++) {
                if (d[i][j] || g[i][j] > size) continue;
                if (d[i - 1][j] != t && d[i + 1][j] != t && d[i][j - 1] != t && d[i][j + 1] != t) continue;
                d[i][j] = t + 1;
                if (g[i][j] && g[i][j] < size) {
                    y = i, x = j, ans += t;
                    if (++count == size) size++;
                    goto again;
                }
            }
    printf("%d\n", ans);
    return 0;
}
