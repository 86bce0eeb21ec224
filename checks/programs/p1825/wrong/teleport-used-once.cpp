// Bug: using a teleport marks both cells of its pair, so it is never taken back.
#include <iostream>
#include <queue>
using namespace std;
struct node {
    int x, y, s;
};
char a[310][310];
bool vis[310][310];
int sx[128], sy[128];
int dx[4] = {1, 0, -1, 0}, dy[4] = {0, 1, 0, -1};
int main() {
    int n, m;
    cin >> n >> m;
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= m; j++) {
            cin >> a[i][j];
            sx[a[i][j]] += i, sy[a[i][j]] += j;
        }
    queue<node> q;
    q.push({sx['@'], sy['@'], 0});
    vis[sx['@']][sy['@']] = true;
    while (!q.empty()) {
        node u = q.front();
        q.pop();
        if (a[u.x][u.y] == '=') {
            cout << u.s << endl;
            return 0;
        }
        for (int i = 0; i < 4; i++) {
            int x = u.x + dx[i], y = u.y + dy[i];
            char c = a[x][y];
            if (c == '#' || vis[x][y]) continue;
            vis[x][y] = true;
            if (c >= 'A' && c <= 'Z') {
                x = sx[c] - x, y = sy[c] - y;
                vis[x][y] = true; // HERE
            }
            q.push({x, y, u.s + 1});
        }
    }
    cout << -1 << endl;
    return 0;
}
