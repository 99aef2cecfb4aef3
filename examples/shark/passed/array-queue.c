#include <stdio.h>
#include <string.h>

int n, map[400], dist[400], queue[400];

int main(void) {
    int at = 0, size = 2, eaten = 0, time = 0;
    if (scanf("%d", &n) != 1) return 1;
    for (int i = 0; i < n * n; i++) {
        if (scanf("%d", &map[i]) != 1) return 1;
        if (map[i] == 9) at = i;
    }
    for (;;) {
        int head = 0, tail = 0, best = -1;
        memset(dist, -1, sizeof dist);
        map[at] = dist[at] = 0;
        queue[tail++] = at;
        while (head < tail) {
            int p = queue[head++];
            int next[4] = {p - n, p + n, p % n ? p - 1 : -1, (p + 1) % n ? p + 1 : -1};
            for (int k = 0; k < 4; k++) {
                int q = next[k];
                if (q < 0 || q >= n * n || dist[q] >= 0 || map[q] > size) continue;
                dist[q] = dist[p] + 1;
                queue[tail++] = q;
            }
        }
        for (int i = 0; i < n * n; i++)
            if (dist[i] > 0 && map[i] && map[i] < size && (best < 0 || dist[i] < dist[best])) best = i;
        if (best < 0) break;
        time += dist[best];
        at = best;
        if (++eaten == size) size++, eaten = 0;
    }
    printf("%d\n", time);
    return 0;
}
