#include <stddef.h>

static int above[17], memo[1 << 17];

static int more(const int *info, int n, int taken, int lead) {
    if (memo[taken]) return memo[taken] - 1;
    int most = 0;
    for (int v = 1; v < n; v++) {
        if (taken >> v & 1 || !(taken >> above[v] & 1) || (info[v] && lead == 1)) continue;
        int got = !info[v] + more(info, n, taken | 1 << v, info[v] ? lead - 1 : lead + 1);
        if (got > most) most = got;
    }
    memo[taken] = most + 1;
    return most;
}

int solution(int info[], size_t info_len, int **edges, size_t edges_rows, size_t edges_cols) {
    for (size_t i = 0; i < edges_rows; i++) above[edges[i][edges_cols - 1]] = edges[i][0];
    return 1 + more(info, (int)info_len, 1, 1);
}
