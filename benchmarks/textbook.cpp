// A full search and a sort for each meal. For each board on stdin, prints its answer and the CPU
// seconds of one solve.
#include <algorithm>
#include <ctime>
#include <iostream>
#include <queue>
#include <tuple>
#include <vector>

struct Board {
    int n, cell[20][20];
};

int solve(Board sea) {
    const int n = sea.n, dr[] = {-1, 0, 0, 1}, dc[] = {0, -1, 1, 0};
    int row = 0, col = 0, size = 2, eaten = 0, seconds = 0, dist[20][20];
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++)
            if (sea.cell[r][c] == 9) sea.cell[row = r][col = c] = 0;
    while (true) {
        for (auto& line : dist) std::fill(line, line + n, -1);
        std::vector<std::tuple<int, int, int>> food;
        std::queue<std::pair<int, int>> todo;
        dist[row][col] = 0;
        for (todo.push({row, col}); !todo.empty(); todo.pop()) {
            auto [r, c] = todo.front();
            for (int k = 0; k < 4; k++) {
                int nr = r + dr[k], nc = c + dc[k];
                if (nr < 0 || nc < 0 || nr >= n || nc >= n || dist[nr][nc] >= 0 || sea.cell[nr][nc] > size) continue;
                dist[nr][nc] = dist[r][c] + 1;
                todo.push({nr, nc});
                if (sea.cell[nr][nc] && sea.cell[nr][nc] < size) food.push_back({dist[nr][nc], nr, nc});
            }
        }
        if (food.empty()) return seconds;
        std::sort(food.begin(), food.end());
        std::tie(std::ignore, row, col) = food[0];
        seconds += dist[row][col];
        sea.cell[row][col] = 0;
        if (++eaten == size) size++, eaten = 0;
    }
}

int main() {
    for (Board sea; std::cin >> sea.n;) {
        for (int r = 0; r < sea.n; r++)
            for (int c = 0; c < sea.n; c++) std::cin >> sea.cell[r][c];
        std::clock_t start = std::clock();
        int answer = solve(sea);
        std::cout << answer << ' ' << double(std::clock() - start) / CLOCKS_PER_SEC << '\n';
    }
}
