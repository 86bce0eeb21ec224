#include <cstdio>
#include <cstring>
#include <queue>
using namespace std;
int n, m;
long long spring[105][105];
int dist[105][105];
int dx[4] = {1, -1, 0, 0};
int dy[4] = {0, 0, 1, -1};
void bfs(int sx, int sy) {
    memset(dist, -1, sizeof(dist));
    queue<pair<int, int>> q;
    q.push({sx, sy});
    dist[sx][sy] = 0;
    while (!q.empty()) {
        int x = q.front().first;
        int y = q.front().second;
        q.pop();
        for (int d = 0; d < 4; d++) {
            long long nx = x + dx[d];
            long long ny = y + dy[d];
            if (nx < 1 || nx > n || ny < 1 || ny > m)
                continue;
            while (spring[nx][ny] > 0) {
                long long p = spring[nx][ny];
                nx += dx[d] * p;
                ny += dy[d] * p;
                if (nx < 1)
                    nx = 1;
                if (nx > n)
                    nx = n;
                if (ny < 1)
                    ny = 1;
                if (ny > m)
                    ny = m;
            }
            if (dist[nx][ny] == -1) {
                dist[nx][ny] = dist[x][y] + 1;
                q.push({(int)nx, (int)ny});
            }
        }
    }
}
int main() {
    while (scanf("%d %d", &n, &m) == 2) {
        memset(spring, 0, sizeof(spring));
        int k;
        scanf("%d", &k);
        for (int i = 0; i < k; i++) {
            int x, y;
            long long p;
            scanf("%d %d %lld", &x, &y, &p);
            spring[x][y] = p;
        }
        int sx, sy, tx, ty;
        scanf("%d %d", &sx, &sy);
        scanf("%d %d", &tx, &ty);
        bfs(sx, sy);
        if (dist[tx][ty] == -1)
            printf("impossible\n");
        else
            printf("%d\n", dist[tx][ty]);
    }
    return 0;
}
