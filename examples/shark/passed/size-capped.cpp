// Capping the size at 7 looks like a mistake, and is none.
#include <bits/stdc++.h>
using namespace std;

int n, a[22][22], sx, sy, sz = 2, cnt, ans;

bool eat() {
    set<pair<int, int>> layer{{sx, sy}}, seen = layer;
    for (int d = 0; !layer.empty(); d++) {
        set<pair<int, int>> next;
        for (auto [x, y] : layer) {
            if (a[x][y] && a[x][y] < sz) {
                a[x][y] = 0, sx = x, sy = y, ans += d;
                return true;
            }
            for (auto p : {pair{x - 1, y}, {x + 1, y}, {x, y - 1}, {x, y + 1}})
                if (a[p.first][p.second] <= sz && seen.insert(p).second) next.insert(p);
        }
        layer = next;
    }
    return false;
}

int main() {
    cin >> n;
    for (auto &row : a) fill(begin(row), end(row), 99);
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= n; j++) {
            cin >> a[i][j];
            if (a[i][j] == 9) sx = i, sy = j, a[i][j] = 0;
        }
    while (eat())
        if (++cnt == sz) sz = min(sz + 1, 7), cnt = 0;
    cout << ans << '\n';
}
