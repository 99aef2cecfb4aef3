#include <stddef.h>

int kids[17][2], kid_count[17], best;

void down(const int *info, int node, int sheep, int wolf) {
    if (info[node]) wolf++;
    else sheep++;
    if (wolf >= sheep) return;
    if (sheep > best) best = sheep;
    for (int k = 0; k < kid_count[node]; k++) down(info, kids[node][k], sheep, wolf);
}

int solution(int info[], size_t info_len, int **edges, size_t edges_rows, size_t edges_cols) {
    (void)info_len, (void)edges_cols;
    while (edges_rows--) {
        int parent = edges[edges_rows][0];
        kids[parent][kid_count[parent]++] = edges[edges_rows][1];
    }
    down(info, 0, 0, 0);
    return best;
}
