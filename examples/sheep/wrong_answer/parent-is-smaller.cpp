#include <algorithm>
#include <unordered_set>
#include <vector>

std::vector<int> animal;
int childMask[17], answer;
std::unordered_set<int> seen;

void dfs(int candidates, int sheep, int wolf) {
    answer = std::max(answer, sheep);
    if (!seen.insert(candidates).second) return;
    for (int v = 0; v < 17; v++) {
        if (!(candidates >> v & 1) || (animal[v] && wolf + 1 >= sheep)) continue;
        dfs((candidates ^ 1 << v) | childMask[v], sheep + !animal[v], wolf + animal[v]);
    }
}

int solution(std::vector<int> info, std::vector<std::vector<int>> edges) {
    animal = info;
    for (auto edge : edges) {
        std::sort(edge.begin(), edge.end());
        childMask[edge[0]] |= 1 << edge[1];
    }
    dfs(1, 0, 0);
    return answer;
}
