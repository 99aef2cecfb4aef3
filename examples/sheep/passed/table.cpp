#include <vector>
using namespace std;

int solution(vector<int> info, vector<vector<int>> edges) {
    int wolves = 0, answer = 0;
    for (size_t i = 0; i < info.size(); i++) wolves |= info[i] << i;
    vector<char> reached(1 << info.size());
    reached[1] = 1;
    for (int s = 1; s < 1 << info.size(); s++) {
        int sheep = __builtin_popcount(s & ~wolves);
        if (!reached[s] || sheep <= __builtin_popcount(s & wolves)) continue;
        answer = max(answer, sheep);
        for (auto &e : edges)
            if (s & 1 << e[0]) reached[s | 1 << e[1]] = 1;
    }
    return answer;
}
