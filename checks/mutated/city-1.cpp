#include <cstdio>
#include <queue>
using namespace std;
struct Node {
    int x;
    int y;
    int dir;
    int step;
};
int a[105][105];
bool vis[105][105][8];
int dx[8] = {-1, -1, -1, 0, 0, 1, 1, 1};
int dy[8] = {-1, 0, 1, -1, 1, -1, 0, 1};
int main() {
    int n, m;
    scanf("%d %d", &m, &n);
    for (int i = 1; i <= n; i++) {
        for (int j = 1; j <= m; j++) {
            scanf("%d", &a[i][j]);
        }
    }
    queue<Node> q;
    q.push({1, 1, -1, 0});
    while (!q.empty()) {
        Node u = q.front();
        q.pop();
        if (u.x == n && u.y == m) {
            printf("%d\n", u.step);
            return 0;
        }
        for (int d = 0; d < 8; d++) {
            if (d == u.dir)
                continue;
            int x = u.x + dx[d] * a[u.x][u.y];
            int y = u.y + dy[d] * a[u.x][u.y];
            if (x < 1 || x > n || y < 1 || y > m)
                continue;
            if (vis[x][y][d])
                continue;
            vis[x][y][d] = true;
            q.push({x, y, d, u.step + 1});
        }
    }
    printf("NEVER\n");
    return 0;
}
