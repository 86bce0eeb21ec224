// Bug: the move count is a byte and wraps after 255.
#include <cstdio>
#include <cstring>

int dx[4] = {0, 1, 0, -1};
int dy[4] = {1, 0, -1, 0};
int n, m, k, sx, sy, tx, ty;
int sp[105][105];
bool vis[105][105];
int qx[10005], qy[10005];
unsigned char qs[10005];

int bfs() {
    memset(vis, 0, sizeof vis);
    int head = 0, tail = 1;
    qx[0] = sx, qy[0] = sy, qs[0] = 0;
    vis[sx][sy] = true;
    for (; head < tail; head++) {
        if (qx[head] == tx && qy[head] == ty) return qs[head];
        for (int d = 0; d < 4; d++) {
            long long x = qx[head] + dx[d], y = qy[head] + dy[d];
            if (x < 1 || x > n || y < 1 || y > m) continue;
            while (x > 1 && x < n && y > 1 && y < m && sp[x][y]) {
                long long p = sp[x][y];
                x += dx[d] * p;
                y += dy[d] * p;
            }
            if (x < 1) x = 1;
            if (x > n) x = n;
            if (y < 1) y = 1;
            if (y > m) y = m;
            if (vis[x][y]) continue;
            vis[x][y] = true;
            qx[tail] = x, qy[tail] = y, qs[tail] = qs[head] + 1;
            tail++;
        }
    }
    return -1;
}

int main() {
    while (scanf("%d%d%d", &n, &m, &k) == 3) {
        memset(sp, 0, sizeof sp);
        while (k--) {
            int x, y, p;
            scanf("%d%d%d", &x, &y, &p);
            sp[x][y] = p;
        }
        scanf("%d%d%d%d", &sx, &sy, &tx, &ty);
        int ans = bfs();
        if (ans < 0) puts("impossible");
        else printf("%d\n", ans);
    }
    return 0;
}
