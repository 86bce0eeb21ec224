// Bug: depth-first search prints the first route it finds, not the shortest.
#include <cstdio>

int mv[2][8] = {{1, 1, 0, -1, 1, -1, 0, -1}, {1, 0, 1, 1, -1, 0, -1, -1}};
int w, h, g[100][100], ans = -1;
bool mark[100][100][8];

void dfs(int y, int x, int from, int depth) {
    if (y == h - 1 && x == w - 1) ans = depth;
    for (int t = 0; t < 8 && ans < 0; t++) {
        int yy = y + mv[0][t] * g[y][x], xx = x + mv[1][t] * g[y][x];
        if (t == from || yy < 0 || yy >= h || xx < 0 || xx >= w || mark[yy][xx][t]) continue;
        mark[yy][xx][t] = true;
        dfs(yy, xx, t, depth + 1);
    }
}

int main() {
    scanf("%d %d", &w, &h);
    for (int i = 0; i < w * h; i++) scanf("%d", &g[i / w][i % w]);
    dfs(0, 0, -1, 0);
    if (ans < 0) puts("NEVER");
    else printf("%d\n", ans);
}
