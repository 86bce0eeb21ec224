#include <stdio.h>
struct state {
    int x, y, from, jumps;
};
struct state q[80020];
int g[101][101];
char seen[101][101][9];
int way[9][2] = {{0, 0}, {0, 1}, {1, 1}, {1, 0}, {1, -1}, {0, -1}, {-1, -1}, {-1, 0}, {-1, 1}};
int w, h;
int inside(int x, int y) {
    return x >= 1 && x <= h && y >= 1 && y <= w;
}
int main(void) {
    int i, j;
    int front = 1;
    int back = 1;
    int best = -1;
    scanf("%d %d", &w, &h);
    for (i = 1; i <= h; i++)
        for (j = 1; j <= w; j++)
            scanf("%d", &g[i][j]);
    q[1].x = 1;
    q[1].y = 1;
    while (front <= back) {
        struct state s = q[front];
        int len = g[s.x][s.y];
        front++;
        if (s.x == h && s.y == w) {
            best = s.jumps;
            break;
        }
        for (i = 1; i <= 8; i++) {
            int x = s.x + way[i][0] * len;
            int y = s.y + way[i][1] * len;
            if (i != s.from && inside(x, y) && !seen[x][y][i]) {
                seen[x][y][i] = 1;
                back++;
                q[back].x = x;
                q[back].y = y;
                q[back].from = i;
                q[back].jumps = s.jumps + 1;
            }
        }
    }
    if (best == -1)
        printf("NEVER\n");
    else
        printf("%d\n", best);
    return 0;
}
