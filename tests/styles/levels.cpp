// Right. Level by level, with a list of candidates for each.
#include <iostream>
#include <queue>
#include <vector>
#include <cstring>
#include <algorithm>
using namespace std;
int n, a[20][20];
bool vis[20][20];
int dy[4] = {-1, 0, 0, 1}, dx[4] = {0, -1, 1, 0};
int sy, sx, sz = 2, cnt, ans;
bool bfs() {
    memset(vis, 0, sizeof(vis));
    queue<pair<int,int>> q;
    q.push({sy, sx});
    vis[sy][sx] = true;
    int d = 0;
    while (!q.empty()) {
        d++;
        vector<pair<int,int>> cand;
        int qs = q.size();
        for (int s = 0; s < qs; s++) {
            int y = q.front().first, x = q.front().second;
            q.pop();
            for (int k = 0; k < 4; k++) {
                int ny = y + dy[k], nx = x + dx[k];
                if (ny < 0 || nx < 0 || ny >= n || nx >= n) continue;
                if (vis[ny][nx] || a[ny][nx] > sz) continue;
                vis[ny][nx] = true;
                q.push({ny, nx});
                if (a[ny][nx] != 0 && a[ny][nx] < sz) cand.push_back({ny, nx});
            }
        }
        if (!cand.empty()) {
            sort(cand.begin(), cand.end());
            sy = cand[0].first; sx = cand[0].second;
            a[sy][sx] = 0;
            ans += d;
            if (++cnt == sz) { sz++; cnt = 0; }
            return true;
        }
    }
    return false;
}
int main() {
    cin >> n;
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++) {
            cin >> a[i][j];
            if (a[i][j] == 9) { sy = i; sx = j; a[i][j] = 0; }
        }
    while (bfs());
    cout << ans;
}
