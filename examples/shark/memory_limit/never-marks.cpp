// Nothing is marked visited, so the queue grows for ever.
#include <iostream>
#include <queue>

int main() {
    int n;
    std::cin >> n;
    std::queue<long long> cells;
    cells.push(0);
    while (cells.front() != -1) {
        for (int step : {0, 1, n, n + 1}) cells.push((cells.front() + step) % (n * n));
        cells.pop();
    }
    std::cout << cells.size();
}
