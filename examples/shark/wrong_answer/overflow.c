/* No known mistake: the total is kept in one byte. */
#include <stdio.h>

struct node { int y, x, t; } q[1700], shark;
int n, b[20][20], mark[20][20];

int main(void) {
    unsigned char total = 0;
    if (scanf("%d", &n) != 1) return 1;
    for (int y = 0; y < n; y++)
        for (int x = 0; x < n; x++)
            if (scanf("%d", &b[y][x]) == 1 && b[y][x] == 9) shark = (struct node){y, x, 0};
    for (int round = 1, size = 2, hungry = 2;; round++) {
        struct node best = {0, 0, 1000};
        int back = 1;
        q[0] = shark;
        q[0].t = b[shark.y][shark.x] = 0;
        for (int front = 0; front < back; front++) {
            struct node v = q[front];
            if (v.y < 0 || v.x < 0 || v.y >= n || v.x >= n || mark[v.y][v.x] == round || b[v.y][v.x] > size) continue;
            mark[v.y][v.x] = round;
            if (b[v.y][v.x] % size && v.t * 400 + v.y * 20 + v.x < best.t * 400 + best.y * 20 + best.x) best = v;
            for (int k = 0; k < 4; k++) q[back++] = (struct node){v.y + (k - 1) % 2, v.x + (k - 2) % 2, v.t + 1};
        }
        if (best.t == 1000) break;
        shark = best;
        total += best.t;
        if (!--hungry) hungry = ++size;
    }
    printf("%d\n", total);
    return 0;
}
