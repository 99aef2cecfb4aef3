/* The 9 moves with the shark, so a large shark finds itself at distance 0 for ever. */
#include <stdio.h>

int N, sea[20][20], far[20][20], big = 2;

void spread(int r, int c, int d) {
    if (r < 0 || c < 0 || r >= N || c >= N || far[r][c] <= d) return;
    if (sea[r][c] > big && sea[r][c] != 9) return;
    far[r][c] = d;
    spread(r - 1, c, d + 1);
    spread(r, c - 1, d + 1);
    spread(r, c + 1, d + 1);
    spread(r + 1, c, d + 1);
}

int main(void) {
    int r = 0, c = 0, ate = 0, sum = 0;
    if (scanf("%d", &N) != 1) return 1;
    for (int i = 0; i < N * N; i++)
        if (scanf("%d", &sea[i / N][i % N]) == 1 && sea[i / N][i % N] == 9) r = i / N, c = i % N;
    while (1) {
        int min = 999, tr = 0, tc = 0;
        for (int i = 0; i < 400; i++) far[i / 20][i % 20] = 999;
        spread(r, c, 0);
        for (int i = 0; i < N; i++)
            for (int j = 0; j < N; j++)
                if (sea[i][j] && sea[i][j] < big && far[i][j] < min) min = far[i][j], tr = i, tc = j;
        if (min == 999) break;
        sea[r][c] = 0;
        sea[r = tr][c = tc] = 9;
        sum += min;
        if (++ate == big) big = big < 100 ? big + 1 : big, ate = 0;
    }
    printf("%d", sum);
    return 0;
}
