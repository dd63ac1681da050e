// Right. The best fish so far is kept during the search, and the board is counted from 1.
#include <iostream>
#include <queue>
using namespace std;
struct Cell { int y, x, d; };
int N, sea[22][22], dy[4] = {1, -1, 0, 0}, dx[4] = {0, 0, 1, -1};
int level = 2, meals, answer;
Cell shark;
bool inside(int y, int x) { return y >= 1 && y <= N && x >= 1 && x <= N; }
Cell hunt() {
    bool seen[22][22] = {};
    Cell best = {0, 0, 999};
    queue<Cell> q;
    q.push({shark.y, shark.x, 0});
    seen[shark.y][shark.x] = true;
    while (!q.empty()) {
        Cell cur = q.front();
        q.pop();
        for (int i = 0; i < 4; i++) {
            int ny = cur.y + dy[i];
            int nx = cur.x + dx[i];
            if (!inside(ny, nx) || seen[ny][nx]) continue;
            if (sea[ny][nx] > level) continue;
            seen[ny][nx] = true;
            q.push({ny, nx, cur.d + 1});
            if (sea[ny][nx] == 0 || sea[ny][nx] == level) continue;
            if (cur.d + 1 < best.d) best = {ny, nx, cur.d + 1};
            else if (cur.d + 1 == best.d) {
                if (ny < best.y || (ny == best.y && nx < best.x)) best = {ny, nx, cur.d + 1};
            }
        }
    }
    return best;
}
int main() {
    cin >> N;
    for (int i = 1; i <= N; i++)
        for (int j = 1; j <= N; j++) {
            cin >> sea[i][j];
            if (sea[i][j] == 9) {
                shark.y = i;
                shark.x = j;
                sea[i][j] = 0;
            }
        }
    while (true) {
        Cell fish = hunt();
        if (fish.d == 999) break;
        answer += fish.d;
        shark.y = fish.y;
        shark.x = fish.x;
        sea[fish.y][fish.x] = 0;
        meals++;
        if (meals == level) {
            level++;
            meals = 0;
        }
    }
    cout << answer << endl;
}
