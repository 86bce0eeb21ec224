// Bug: one visited mark per cell, whatever the heading it was reached with.
#include <cstdio>

const int dx[8] = {-1, -1, 0, 1, 1, 1, 0, -1};
const int dy[8] = {0, 1, 1, 1, 0, -1, -1, -1};
struct Node {
    int x, y, last, step;
};
int n, m, a[105][105];
bool vis[105][105];
Node q[80010];

int main() {
    scanf("%d%d", &m, &n);
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= m; j++) scanf("%d", &a[i][j]);
    int head = 0, tail = 0;
    q[tail++] = {1, 1, 8, 0};
    vis[1][1] = true;
    while (head != tail) {
        Node u = q[head++];
        if (u.x == n && u.y == m) {
            printf("%d\n", u.step);
            return 0;
        }
        for (int d = 0; d < 8; d++) {
            if (d == u.last) continue;
            int x = u.x + dx[d] * a[u.x][u.y];
            int y = u.y + dy[d] * a[u.x][u.y];
            if (x < 1 || x > n || y < 1 || y > m) continue;
            if (vis[x][y]) continue;
            vis[x][y] = true; // HERE
            q[tail++] = {x, y, d, u.step + 1};
        }
    }
    puts("NEVER");
    return 0;
}
