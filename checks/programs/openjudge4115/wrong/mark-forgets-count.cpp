// Bug: one mark a cell, whatever is left to spend.
#include <iostream>
#include <queue>
using namespace std;
struct node {
    int x, y, t, step;
};
char g[205][205];
bool vis[205][205];
int dx[4] = {0, 1, 0, -1}, dy[4] = {1, 0, -1, 0};
int main() {
    int m, n, t;
    cin >> m >> n >> t;
    queue<node> q;
    for (int i = 0; i < m; i++)
        for (int j = 0; j < n; j++) {
            cin >> g[i][j];
            if (g[i][j] == '@') {
                q.push({i, j, t, 0});
                vis[i][j] = true;
            }
        }
    while (!q.empty()) {
        node p = q.front();
        q.pop();
        if (g[p.x][p.y] == '+') {
            cout << p.step << endl;
            return 0;
        }
        for (int i = 0; i < 4; i++) {
            int x = p.x + dx[i], y = p.y + dy[i];
            if (x < 0 || x >= m || y < 0 || y >= n || vis[x][y]) continue;
            int rest = p.t - (g[x][y] == '#');
            if (rest < 0) continue;
            vis[x][y] = true; // HERE
            q.push({x, y, rest, p.step + 1});
        }
    }
    cout << -1 << endl;
    return 0;
}
