#include <iostream>
#include <queue>
#include <tuple>
#include <vector>
using namespace std;
using State = tuple<int, int, int>;  // distance, x, y

int main() {
    int n, sx = 0, sy = 0, body = 2, need = 2, sec = 0;
    cin >> n;
    vector<vector<int>> grid(n, vector<int>(n));
    for (int y = 0; y < n; y++)
        for (int x = 0; x < n; x++)
            if (cin >> grid[y][x] && grid[y][x] == 9) sx = x, sy = y, grid[y][x] = 0;

    priority_queue<State, vector<State>, greater<State>> pq;
    vector<bool> done(n * n);
    pq.emplace(0, sx, sy);
    while (!pq.empty()) {
        auto [d, x, y] = pq.top();
        pq.pop();
        if (x < 0 || y < 0 || x == n || y == n || done[y * n + x] || grid[y][x] > body) continue;
        if (grid[y][x] && grid[y][x] < body) {
            grid[y][x] = 0;
            sec = d;
            if (--need == 0) need = ++body;
            pq = {};
            done.assign(n * n, false);
        }
        done[y * n + x] = true;
        for (int s : {-1, 1}) pq.emplace(d + 1, x + s, y), pq.emplace(d + 1, x, y + s);
    }
    cout << sec << endl;
}
