// Bug: counts the cells that leave the queue.
#include <cstdio>
#include <queue>
using namespace std;
char a[105][105];
int d[105][105];
int dx[4] = {1, -1, 0, 0}, dy[4] = {0, 0, 1, -1};
int main() {
    int n, m, cells = 0;
    scanf("%d %d", &n, &m);
    for (int i = 0; i < n; i++) scanf("%s", a[i]);
    queue<pair<int, int>> q;
    q.push({0, 0});
    d[0][0] = 1;
    while (!q.empty()) {
        int x = q.front().first, y = q.front().second;
        q.pop();
        cells++; // HERE
        if (x == n - 1 && y == m - 1) break;
        for (int i = 0; i < 4; i++) {
            int nx = x + dx[i], ny = y + dy[i];
            if (nx < 0 || ny < 0 || nx >= n || ny >= m) continue;
            if (d[nx][ny] > 0 || a[nx][ny] == '0') continue;
            d[nx][ny] = 1;
            q.push({nx, ny});
        }
    }
    printf("%d\n", cells);
}
