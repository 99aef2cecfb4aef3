#include <algorithm>
#include <array>
#include <cstdio>
#include <deque>
#include <vector>

const int DY[] = {-1, 0, 1, 0}, DX[] = {0, -1, 0, 1};
int N, field[20][20];

int main() {
    std::array<int, 3> shark{};
    if (scanf("%d", &N) != 1) return 1;
    for (int k = 0; k < N * N; k++) {
        if (scanf("%d", &field[k / N][k % N]) == 1 && field[k / N][k % N] == 9) shark = {0, k / N, k % N};
    }
    for (int size = 2, fed = 0;;) {
        bool been[20][20] = {};
        been[shark[1]][shark[2]] = true;
        field[shark[1]][shark[2]] = 0;
        std::deque<std::array<int, 3>> line{shark};
        std::vector<std::array<int, 3>> prey;
        // There are four directions, so four candidates should be enough.
        while (!line.empty() && prey.size() < 4) {
            auto [t, y, x] = line.front();
            if (field[y][x] > 0 && field[y][x] < size) prey.push_back(line.front());
            line.pop_front();
            for (int k = 0; k < 4; k++) {
                int ny = y + DY[k], nx = x + DX[k];
                if (ny < 0 || ny >= N || nx < 0 || nx >= N || been[ny][nx] || field[ny][nx] > size) continue;
                been[ny][nx] = true;
                line.push_back({t + 1, ny, nx});
            }
        }
        if (prey.empty()) break;
        shark = *std::min_element(prey.begin(), prey.end());
        if (++fed == size) ++size, fed = 0;
    }
    printf("%d\n", shark[0]);
}
