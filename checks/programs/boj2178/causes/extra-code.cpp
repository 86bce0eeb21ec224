// Bugs: a print is left in, the walls are never looked at, and the columns end one too soon.
#include <cstdio>
#include <queue>
using namespace std;
char a[105][105];
int d[105][105];
int dx[4] = {1, -1, 0, 0}, dy[4] = {0, 0, 1, -1};
int main() {
    int n, m;
    scanf("%d %d", &n, &m);
    for (int i = 0; i < n; i++) scanf("%s", a[i]);
    queue<pair<int, int>> q;
    q.push({0, 0});
    d[0][0] = 1;
    while (!q.empty()) {
        int x = q.front().first, y = q.front().second;
        q.pop();
        printf("%d %d\n", x, y); // HERE
        for (int i = 0; i < 4; i++) {
            int nx = x + dx[i], ny = y + dy[i];
            if (nx < 0 || ny < 0 || nx >= n || ny >= m - 1) continue;
            if (d[nx][ny] > 0) continue;
            d[nx][ny] = d[x][y] + 1;
            q.push({nx, ny});
        }
    }
    printf("%d\n", d[n - 1][m - 1]);
}
